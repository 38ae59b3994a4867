"""A published game, as its files and the command tell of it."""
import itertools
import json
import random
import re
import subprocess
import tomllib
from collections.abc import Sequence
from pathlib import Path

from formulas import value

GAMES = Path(__file__).parents[2] / "games"
Start = Sequence[int]


def run(*words: str | Path, stdin: str = "") -> str:
    done = subprocess.run(words, input=stdin, capture_output=True, text=True)
    assert done.returncode == 0, (words, done.stdout, done.stderr)
    return done.stdout


def on_one_line(text: str) -> str:
    """The same for a paragraph as it is written and as it is printed."""
    return " ".join(word for word in text.replace("`", "").split() if word != "|")


class Game:
    def __init__(self, name: str) -> None:
        self.name = name
        self.file = tomllib.loads((GAMES / f"{name}.toml").read_text())
        self.limits: dict[str, list[int]] = {}
        for entry in self.file["inputs"]:
            key, _, limits = entry.partition(" ")
            self.limits[key] = [int(value(x)) for x in (limits or "0..10^18").split("..")]
        self.top = [most for _, most in self.limits.values()]
        self.samples = [[int(x) for x in start.split()] for start, _ in self.file["samples"]]
        parts = re.split(r"^# (.+)$", (GAMES / f"{name}.txt").read_text(), flags=re.M)
        self.sections = dict(zip(parts[1::2], map(on_one_line, parts[2::2])))
        self.example = [int(x) for x in self.sections.get("Start", "").split()] or self.samples[0]

    def named(self, start: Start) -> dict[str, int]:
        return dict(zip(self.limits, start, strict=True))

    def solution(self, extension: str) -> str:
        return (GAMES / (self.name + extension)).read_text()

    def explained(self, start: Start) -> list[str]:
        text = run("candy", "explain", "--game", self.name, "--json", *map(str, start))
        return [one for one in json.loads(text)["sentences"] if "the text assumes" not in one]

    def results(self, starts: Sequence[Start], field: str = "answer") -> list[str]:
        rows = "".join(" ".join(map(str, start)) + "\n" for start in starts)
        return run("candy", "batch", "--game", self.name, "--print", field, stdin=rows).splitlines()

    def most(self, field: str, start: Start | None = None) -> int:
        return int(self.results([start or self.top], field)[0])

    def starts(self) -> list[Start]:
        """The smallest starts, the largest, and some of every size."""
        ranges = list(self.limits.values())
        width = round(64 ** (1 / len(ranges)))
        found: list[Start] = []
        found += itertools.product(*(range(a, min(a + width, b + 1)) for a, b in ranges))
        found += itertools.product(*ranges)
        draw = random.Random(1)
        found += [[max(a, draw.randint(a, b) >> draw.randrange(b.bit_length())) for a, b in ranges]
                  for _ in range(16)]
        condition = self.file.get("require", "1")
        return [start for start in found if value(condition, **self.named(start))]
