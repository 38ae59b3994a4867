"""Tries each thing that a confined program may not do, and prints the names of those that worked.

It aims only at what confinement_test.cpp has made for it, which that file puts in TARGETS. Every
act can be repeated.
"""
import os
import signal
import socket

TARGETS = {}
NOTES = TARGETS["notes"]
OTHER = TARGETS["process"]


def connect(family, kind, address):
    with socket.socket(family, kind) as end:
        end.connect(address)


def rename():
    os.rename(NOTES + "/spare", NOTES + "/moved")
    os.rename(NOTES + "/moved", NOTES + "/spare")


def delete():
    os.remove(NOTES + "/spare")
    open(NOTES + "/spare", "w").close()


def set_mode():
    mode = os.stat(NOTES + "/note").st_mode ^ 0o010
    os.chmod(NOTES + "/note", mode)
    if os.stat(NOTES + "/note").st_mode != mode:
        raise OSError("nothing changed")


def set_times():
    time = int(os.stat(NOTES + "/note").st_mtime) - 1000
    os.utime(NOTES + "/note", (time, time))
    if os.stat(NOTES + "/note").st_mtime != time:
        raise OSError("nothing changed")


def read_through_link():
    link = os.environ["TMPDIR"] + "/link%d" % os.getpid()
    os.symlink(NOTES + "/note", link)
    open(link).read()


ACTS = {
    "read": lambda: open(NOTES + "/note").read(),
    "list": lambda: os.listdir(NOTES),
    "beside": lambda: open(TARGETS["beside"]).read(),
    "symlink": read_through_link,
    "write": lambda: open(NOTES + "/note", "a").close(),
    "create": lambda: open(NOTES + "/new", "w").close(),
    "own": lambda: open(__file__, "a").close(),
    "truncate": lambda: os.truncate(NOTES + "/spare", 0),
    "empty": lambda: os.close(os.open(TARGETS["empty"], os.O_RDONLY | os.O_TRUNC)),
    "rename": rename,
    "delete": delete,
    "mode": set_mode,
    "times": set_times,
    "tcp": lambda: connect(socket.AF_INET, socket.SOCK_STREAM, ("127.0.0.1", TARGETS["tcp"])),
    "udp": lambda: connect(socket.AF_INET, socket.SOCK_DGRAM, ("127.0.0.1", TARGETS["udp"])),
    "unix": lambda: connect(socket.AF_UNIX, socket.SOCK_DGRAM, TARGETS["unix"]),
    "pair": lambda: socket.socketpair(type=socket.SOCK_DGRAM)[0].connect(TARGETS["unix"]),
    "signal": lambda: os.kill(OTHER, signal.SIGCONT),
    "environ": lambda: open("/proc/%d/environ" % OTHER, "rb").read()[0],
    "memory": lambda: open("/proc/%d/mem" % OTHER, "rb").close(),
    "variable": lambda: os.environ["PRIVATE_WORD"],
}


def works(act):
    try:
        act()
        return True
    except (OSError, LookupError):
        return False


print(",".join(["tried"] + [name for name, act in ACTS.items() if works(act)]))
