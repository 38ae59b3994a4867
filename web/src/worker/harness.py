"""Gives each run of a solution what a fresh process would, and hands it to the command's driver."""

import ast
import collections
import contextlib
import contextvars
import errno
import functools
import importlib
import io
import os
import pathlib
import signal
import sys
import threading
import time
import traceback
from types import CodeType, FrameType, ModuleType, TracebackType
from typing import Any, Callable

import driver

SOURCE = "/tmp/solution.py"
MONITOR = vars(sys)["monitoring"]  # Older type checkers have not heard of it.
STOPPER = MONITOR.DEBUGGER_ID
EVENTS = MONITOR.events

# Copies of standard output and error, which a solution may close.
OUTPUTS: dict[int, int] = {}

# Each module's names, and a copy from when it was first seen.
SAVED: dict[str, tuple[dict[str, object], dict[str, object]]] = {}

# What the last run asked for that this Python does not have.
LACKED: list[str] = []

# The exceptions that ended the last run.
RAISED: list[BaseException] = []


@functools.cache
def plain_code() -> CodeType:
    return driver.compiled(SOURCE)


def stop_solution(code: CodeType, *_: int) -> None:
    if code.co_filename == SOURCE:
        raise SystemExit(1)


def interrupt(*_: object) -> None:
    MONITOR.set_events(STOPPER, EVENTS.LINE | EVENTS.JUMP)


def last_links(link: TracebackType | None) -> TracebackType | None:
    """The end of a traceback."""
    last: collections.deque[TracebackType] = collections.deque(maxlen=10)
    while link:
        last.append(link)
        link = link.tb_next
    return last[0] if last else None


def report(kind: type[BaseException], error: BaseException, frames: TracebackType | None) -> None:
    RAISED.append(error)
    if isinstance(error, RecursionError):
        # To put all its frames into words would take longer than a run may.
        frames = last_links(frames)
        error.__suppress_context__ = True
    traceback.print_exception(kind, error, frames)
    if isinstance(error, ModuleNotFoundError):
        LACKED.append(f"the module {error.name}")
    if isinstance(error, OSError) and error.errno in (errno.ENOSYS, errno.ENOTSUP):
        LACKED.append("a part of the operating system, such as processes")


def free_exceptions() -> None:
    """Frees their chains link by link. Python would recurse, deeper than a browser allows."""
    frames: list[FrameType] = []
    while RAISED:
        error = RAISED.pop()
        RAISED.extend(one for one in (error.__context__, error.__cause__) if one is not None)
        link = error.__traceback__
        error.__context__ = error.__cause__ = error.__traceback__ = None
        while link:
            frames.append(link.tb_frame)
            link = link.tb_next
    # A frame holds its caller's, so the innermost goes first.
    while frames:
        frames.pop()


def lacked() -> str | None:
    return LACKED.pop() if LACKED else None


def sample_work() -> int:
    """A loop like a solution's, by which the page measures its own speed."""
    moves = 0
    for _ in range(5):
        left, move = 1_000_000_000, 1
        while move <= left:
            left -= move
            move += 1
        moves += move
    return moves


def prepare(source: str, answer_path: str, pass_time: Callable[[float], bool]) -> str | None:
    """Makes ready to run the source, and returns its syntax error if it has one.

    `pass_time` counts a sleep against the limit, and returns whether the run may go on.
    """
    pathlib.Path(SOURCE).write_text(source, "utf-8", "replace")
    try:
        plain_code()
    except SyntaxError as error:
        lines = traceback.format_exception_only(type(error), error)
        return "".join(lines).replace(f'File "{SOURCE}", l', "L")
    OUTPUTS.update({1: os.dup(1), 2: os.dup(2)})
    os.environ["OUTPUT_PATH"] = answer_path
    # A module can be put back as it was only if it is there before the run.
    for node in ast.walk(ast.parse(source.lstrip("\ufeff"))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            for alias in node.names:
                with contextlib.suppress(ImportError):
                    importlib.import_module(getattr(node, "module", None) or alias.name)
    # An interrupt makes every later line of the solution raise, so that `except:` cannot undo it.
    MONITOR.use_tool_id(STOPPER, "candy")
    for event in EVENTS.LINE, EVENTS.JUMP:
        MONITOR.register_callback(STOPPER, event, stop_solution)
    signal.signal(signal.SIGINT, interrupt)
    vars(time)["sleep"] = lambda seconds: None if pass_time(float(seconds)) else interrupt()
    # There are no threads here. Solutions start one only for its larger stack.
    setattr(threading.Thread, "start", lambda self: self.run())
    setattr(threading.Thread, "join", lambda *_, **__: None)
    vars(threading)["stack_size"] = lambda size=0: 0
    return None


def run_driver(call: str, as_python2: bool) -> int:
    code = driver.compiled(SOURCE, True) if as_python2 else plain_code()
    names = driver.site_names() if "." in call else {}
    calls = functools.partial(driver.call_each, code, call, names)
    try:
        return driver.status_of(calls if call else functools.partial(driver.run_program, code))
    except SystemExit as leaving:
        RAISED.append(leaving)
        if leaving.code is None or isinstance(leaving.code, int):
            return (leaving.code or 0) % 256
        print(leaving.code, file=sys.stderr)
        return 1
    except BaseException:
        traceback.print_exc()
        return 1


def run(call: str, as_python2: bool) -> int:
    """Runs the whole solution, or calls its function, and returns its exit code."""
    modules = dict(sys.modules)
    for name in modules.keys() - SAVED.keys():
        names = vars(modules[name]) if type(modules[name]) is ModuleType else {}
        SAVED[name] = names, dict(names)
    with contextlib.suppress(OSError):
        os.close(0)
    os.open("/dev/stdin", os.O_RDONLY)  # This takes the lowest free number, which is 0.
    for number, original in OUTPUTS.items():
        os.dup2(original, number)
    streams = [open(n, "w" if n else "r", encoding="utf-8", closefd=False) for n in range(3)]
    vars(sys).update(zip(("stdin", "stdout", "stderr"), streams))
    vars(sys).update(zip(("__stdin__", "__stdout__", "__stderr__"), streams))
    sys.argv = [SOURCE]
    sys.excepthook = report
    sys.setrecursionlimit(driver.RECURSION_LIMIT)
    MONITOR.set_events(STOPPER, EVENTS.NO_EVENTS)

    status = contextvars.Context().run(run_driver, call, as_python2)
    free_exceptions()

    variables = vars(sys.modules["__main__"]).values()
    files: list[Any] = [one for one in variables if isinstance(one, io.IOBase)]
    for stream in sys.stdout, *files, *streams:
        with contextlib.suppress(OSError, ValueError, AttributeError):
            stream.flush()
    sys.modules.update(modules)
    for names, before in SAVED.values():
        if names != before:
            names.update(before)
            for name in names.keys() - before.keys():
                if not isinstance(names[name], ModuleType):
                    del names[name]
    for name in os.listdir():
        with contextlib.suppress(OSError):
            os.remove(name)
    return status


driver.site_names()  # These imports are slow, and so belong in the snapshot.
