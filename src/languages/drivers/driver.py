"""Runs a Python solution, as a whole program or through one function.

    driver.py [--as-python2] [--warm] SOURCE [[CLASS.]FUNCTION]
    driver.py --syntax SOURCE

docs/judge.md describes what a driver reads and writes. This one also runs on Python 2, so its
types are comments. It imports little, since every fresh run pays for that.
"""
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, FrameType, ModuleType
    from typing import Any, Callable

RECURSION_LIMIT = 550000  # LeetCode's.

# What LeetCode imports for a solution. Later names replace earlier ones.
SITE_MODULES = (
    "string re datetime collections heapq bisect copy math random statistics itertools "
    "functools operator io sys json array typing"
).split()

# A notebook that plots would otherwise spend about a second on these in every run.
HEAVY_MODULES = ["numpy", "pandas", "matplotlib.pyplot"]

# A solution takes the name __main__, and Python 2 empties a module that nothing refers to.
THIS_MODULE = sys.modules[__name__]


def as_python2(source, path):
    # type: (bytes, str) -> CodeType
    """Compiles with a / that rounds whole numbers down, and an input() that reads a number."""
    import ast
    import builtins

    def divide(a, b):
        # type: (Any, Any) -> Any
        return a // b if isinstance(a, int) and isinstance(b, int) else a / b

    def read(*prompt):
        # type: (str) -> Any
        line = input(*prompt)
        return int(line) if line.strip().isdigit() else line

    def call(name, *arguments):
        # type: (str, Any) -> Any
        return ast.Call(ast.Name(name, ast.Load()), list(arguments), [])

    class Rewriter(ast.NodeTransformer):
        def visit(self, node):
            # type: (Any) -> Any
            self.generic_visit(node)
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "input":
                return call("_candy_read", *node.args)
            if not isinstance(getattr(node, "op", None), ast.Div):
                return node
            if isinstance(node, ast.BinOp):
                return call("_candy_divide", node.left, node.right)
            value = ast.parse(ast.unparse(node.target), mode="eval").body
            return ast.Assign([node.target], call("_candy_divide", value, node.value))

    vars(builtins).update(_candy_divide=divide, _candy_read=read)
    tree = ast.fix_missing_locations(Rewriter().visit(ast.parse(source, path)))
    code = compile(tree, path, "exec")  # type: CodeType
    return code


def compiled(path, is_old=False):
    # type: (str, bool) -> CodeType
    with open(path, "rb") as file:
        source = file.read()
    code = as_python2(source, path) if is_old else compile(source, path, "exec")  # type: CodeType
    return code


def namesake(module):
    # type: (ModuleType) -> object
    """A name such as `bisect`, which solutions use both for a module and for its function."""
    import functools

    member = getattr(module, module.__name__)
    both = functools.partial(member)  # Unlike a class of ours, this has no frame in a traceback.
    for holder in member, module:
        vars(both).update((name, getattr(holder, name)) for name in dir(holder) if name[0] != "_")
    return both


def site_names():
    # type: () -> dict[str, Any]
    names = {}  # type: dict[str, Any]
    modules = [m for m in SITE_MODULES if sys.version_info[0] > 2 or m not in "statistics typing"]
    for module in modules:
        exec("from %s import *" % module, names)
    for module in modules:
        names[module] = __import__(module)
        if hasattr(names[module], module):
            names[module] = namesake(names[module])
    del names["pow"], names["open"]  # These two stay the built-in ones.
    return names


def spelled(value):
    # type: (object) -> str
    if isinstance(value, (list, tuple)):
        return " ".join(spelled(part) for part in value)
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else str(value)


def new_module(name, code):
    # type: (str, CodeType) -> ModuleType
    module = type(sys)(name)
    built_in = sys.modules["builtins" if sys.version_info[0] > 2 else "__builtin__"]
    vars(module).update(__file__=code.co_filename, __builtins__=built_in)
    return module


def load(code, name, given):
    # type: (CodeType, str, dict[str, Any]) -> ModuleType
    """Imports the source, at least as far as the function of this name."""
    module = new_module(os.path.basename(code.co_filename).split(".")[0], code)
    sys.modules.setdefault(module.__name__, module)  # A dataclass looks for its module there.
    vars(module).update(given)
    outermost = name.split(".")[0]

    def stop_at_call(frame, event, _):
        # type: (FrameType, str, object) -> None
        if event == "call" and frame.f_code.co_name == name:
            raise SystemExit

    # A tutorial's own call could change its globals, so loading ends there.
    if [getattr(constant, "co_name", "") for constant in code.co_consts].count(name) == 1:
        sys.setprofile(stop_at_call)
    try:
        exec(code, vars(module))
    except (Exception, SystemExit) as error:
        # The file's own test may ask for input, end the program or, outside a class, just fail.
        is_excused = outermost == name or isinstance(error, (EOFError, SystemExit))
        if not is_excused or outermost not in vars(module):
            raise
    finally:
        sys.setprofile(None)
    return module


def call_each(code, name, names):
    # type: (CodeType, str, dict[str, Any]) -> None
    """Calls the function once for each line of standard input."""
    cases = [[int(word) for word in line.split()] for line in sys.stdin.readlines()]
    owners = name.split(".")
    function = owners.pop()
    holder = load(code, name, names)  # type: Any
    for owner in owners:
        holder = getattr(holder, owner)
    # The solution may close or replace standard output, so the marks go through a copy of it.
    with os.fdopen(os.dup(1), "w") as marks:

        def mark(text):
            # type: (str) -> None
            if not getattr(sys.stdout, "closed", True):
                sys.stdout.flush()
            marks.write(text + "\x1e")
            marks.flush()

        mark("")
        for values in cases:
            # As on the site, each case gets a new object.
            target = getattr(holder() if owners else holder, function)
            mark("\x1f" + spelled(target(*values)))


def run_program(code):
    # type: (CodeType) -> None
    main = sys.modules["__main__"] = new_module("__main__", code)
    exec(code, vars(main))


def status_of(work):
    # type: (Callable[[], None]) -> int
    """Does the work, and reports an error as Python would, without this file's own frames."""
    try:
        work()
    except SystemExit:
        raise
    except BaseException as error:
        frames = sys.exc_info()[2]
        while frames and frames.tb_frame.f_globals is globals():
            frames = frames.tb_next
        if sys.version_info[0] > 2:
            error.__traceback__ = frames
        sys.excepthook(type(error), error, frames)
        return 1
    return 0


def import_ahead(code):
    # type: (CodeType) -> None
    """Imports the usual modules that the code names, so that no fork has to."""
    before = set(sys.modules)
    usual = SITE_MODULES + HEAVY_MODULES + ["decimal", "fractions", "threading"]
    for module in set(usual) & set(code.co_names):
        try:
            __import__(module)
        except ImportError:
            continue  # Each run meets that itself.
    added = set(sys.modules) - before
    # A file beside the solution comes before a library of its name, also for other libraries.
    paths = [os.path.join(os.path.dirname(code.co_filename), module) for module in added]
    if any(os.path.exists(path) or os.path.exists(path + ".py") for path in paths):
        for module in added:
            del sys.modules[module]


def fork_for_each_run():
    # type: () -> None
    """Returns only in the forks."""
    os.write(4, b"0")
    while os.read(3, 1):
        if os.fork() == 0:
            os.closerange(3, 5)
            return
        os.write(4, b"1" if os.wait()[1] else b"0")
    os._exit(0)


def serve(work):
    # type: (Callable[[], None]) -> int
    """Each run ends as a fresh process does, less the steps that can be seen to change nothing."""
    import atexit
    import gc

    succeeded = False

    def end_early():
        # type: () -> None
        # Taking the interpreter apart costs more than most runs. It shows only in what has a
        # finalizer, as an open file has.
        if succeeded and not any(hasattr(kind, "__del__") for kind in map(type, gc.get_objects())):
            sys.stdout.flush()
            first_output.flush()
            os._exit(0)

    first_output = sys.stdout
    if sys.version_info >= (3, 7):
        atexit.register(end_early)  # It runs after the solution's threads and its own handlers.
        gc.freeze()  # From here on, gc sees only what a run makes.
    fork_for_each_run()
    try:
        status = status_of(work)
    except SystemExit as leaving:
        succeeded = leaving.code is None or (isinstance(leaving.code, int) and leaving.code == 0)
        raise
    succeeded = status == 0
    return status


def main():
    # type: () -> int
    is_old = sys.argv[1] == "--as-python2" and bool(sys.argv.pop(1))
    mode = sys.argv.pop(1) if sys.argv[1].startswith("--") else ""
    path, function = sys.argv[1], "".join(sys.argv[2:])
    if mode == "--syntax":
        # "python3" is often a slow wrapper script, so later runs use the real interpreter.
        print(sys.executable)
        sys.tracebacklimit = 0
        compiled(path)
        return 0
    code = compiled(path, is_old)
    names = site_names() if "." in function else {}
    if mode == "--warm":
        import_ahead(code)
    sys.argv = [path]
    sys.path[0] = os.path.dirname(path)
    sys.setrecursionlimit(RECURSION_LIMIT)

    def work():
        # type: () -> None
        if function:
            call_each(code, function, names)
        else:
            run_program(code)

    return serve(work) if mode == "--warm" else status_of(work)


if __name__ == "__main__":
    sys.exit(main())
