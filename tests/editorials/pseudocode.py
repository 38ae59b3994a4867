"""Runs an editorial's pseudo-code, so that the lines which a reader sees are what is tested."""
import functools
import math
import re
import textwrap
from dataclasses import dataclass, field
from types import CodeType
from typing import Any

Variables = dict[str, Any]
MOST_TESTS = 120  # A longer run is given up.

TO_PYTHON = [
    (r" mod ", " % "),
    (r" div ", " // "),
    (r"^(\w+)\(k\) = ", r"\1 = lambda k: "),
    (r"largest (\w+) with\n *(.*)", r"largest(lambda \1: \2)"),
    (r"the five names", '["Sheldon", "Leonard", "Penny", "Rajesh", "Howard"]'),
    (r"take (\w+) from the front of (\w+)", r"\1 = \2.pop(0)"),
    (r"put (\w+) at the back of (\w+)", r"\2.append(\1)"),
    (r"the front of (\w+)", r"\1[0]"),
    (r"^( *)repeat (.*) times$", r"\1turns = 0\n\1while (turns := turns + 1) <= \2"),
    (r"^( *)for (\w+) = (.*) to (.*)$", r"\1for \2 in range(\3, \4 + 1):"),
    (r"^( *)else if ", r"\1elif "),
    (r"^( *)(while|if|elif) (.*)$", r"\1\2 tested('\2', \3):"),
    (r"^( *)else$", r"\1else:"),
    (r"^( *)(?:print|return) (.*)$", r"\1result = \2"),
]


class TooLong(Exception):
    pass


@dataclass
class Run:
    """The variables at the end, and at each test of a `while` or an `if`, with its `outcome`."""
    variables: Variables
    tests: dict[str, list[Variables]] = field(default_factory=dict)

    def answer(self) -> str:
        result = self.variables["result"]
        return shown(result) if isinstance(result, (str, int)) else " ".join(map(str, result))


def shown(result: Any) -> str:
    return str(result).lower() if isinstance(result, bool) else str(result)


def is_program(paragraph: str) -> bool:
    return bool(re.search(r"^ *(print|return) ", paragraph, flags=re.M))


def snapshot(variables: Variables) -> Variables:
    return {name: x.copy() if isinstance(x, list) else x for name, x in variables.items()}


@functools.cache
def compiled(program: str) -> CodeType:
    code = textwrap.dedent(program)
    for pattern, python in TO_PYTHON:
        code = re.sub(pattern, python, code, flags=re.M)
    result: CodeType = compile(code, program, "exec")
    return result


def execute(program: str, given: Variables, traced: bool = True) -> Run | None:
    """There is no run if it is too long. One that is not traced is quicker."""
    run = Run(dict(given))

    def tested(keyword: str, outcome: bool) -> bool:
        seen = run.tests.setdefault(keyword, [])
        if len(seen) == MOST_TESTS:
            raise TooLong
        seen.append(snapshot(run.variables) | {"outcome": outcome} if traced else {})
        return outcome

    run.variables |= {"tested": tested, "sqrt": math.sqrt, "isqrt": math.isqrt,
                      "floor": math.floor, "ceil": math.ceil,
                      "larger": lambda pair: 0 if pair[0] >= pair[1] else 1}
    try:
        exec(compiled(program), run.variables)
    except TooLong:
        return None
    return run
