"""One editorial under test. It keeps account of which numbers something has worked out."""
import re
from collections.abc import Callable, Iterable
from typing import Any

from formulas import numbers_in, value
from game import Game, on_one_line
from pseudocode import Run, Variables, is_program

Rows = list[list[str]]
FigureCheck = Callable[[str, Run], bool]


def rows_of(table: str) -> Rows:
    return [re.split(r"  +", line.strip()) for line in table.splitlines()]


def shortened(rows: Rows) -> Rows:
    return rows if len(rows) <= 10 else [*rows[:3], ["..."], *rows[-4:]]


class Reading:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.paragraphs = game.explained(game.example)
        written = " ".join(game.sections.values())
        idea = next(i for i, text in enumerate(self.paragraphs)
                    if game.sections["Idea"].startswith(on_one_line(text)))
        # These are the same for every start.
        self.fixed = [text for text in self.paragraphs[idea:] if on_one_line(text) in written]
        self.programs = [text for text in self.fixed if is_program(text) and "fits(" not in text]
        self.text = on_one_line(" ".join(self.fixed))
        self.tested = [False] * len(self.text)
        self.example_numbers = ""
        self.example_figure: FigureCheck | None = None
        # The trap's input and its two answers are tested by springing it.
        self.says(*re.findall(r"For (?:\w+ = [-^\d]+, )+|gives [^,]+, but the answer is [^.]+",
                              game.sections["Trap"]))

    def says(self, *phrases: str) -> None:
        for phrase in phrases:
            places = [found.span() for found in re.finditer(re.escape(phrase), self.text)]
            assert places, f"it does not say: {phrase}"
            for begin, end in places:
                self.tested[begin:end] = [True] * (end - begin)

    def untested(self) -> list[str]:
        """Numbers of two or more digits, apart from the sizes of integers."""
        numbers = re.finditer(r"\d[\d,]*\d(?!\d|[- ]bit)", self.text)
        return [self.text[max(0, found.start() - 20):found.end()] for found in numbers
                if not all(self.tested[found.start():found.end()])]

    def formula(self, formula: str) -> Callable[..., Any]:
        """A formula that the text states, as a function of its names."""
        self.says(formula)
        return lambda **names: value(formula, **names)

    def sums(self, term: Callable[[int], Any], total: str, **names: int) -> None:
        """The terms from 1 to k add up to the text's total."""
        for k in range(1, 9):
            assert sum(map(term, range(1, k + 1))) == self.formula(total)(k=k, **names), total

    def draws(self, rows: Iterable[Iterable[object]]) -> None:
        """These rows follow one another in a figure."""
        self.says(on_one_line(" ".join(str(cell) for row in rows for cell in row)))

    def example(self, numbers: str, figure: FigureCheck | None = None) -> None:
        """The numbers in the example's words, in terms of how the first program ends."""
        self.example_numbers = numbers
        self.example_figure = figure

    def check_example(self, paragraphs: list[str], run: Run) -> None:
        if "Example" not in self.game.sections:
            return
        words, *figures = paragraphs[:paragraphs.index(self.fixed[0])]
        names: Variables = run.variables | {"tests": run.tests["while"]}
        assert numbers_in(words) == list(eval(self.example_numbers, names)), words
        for figure in figures:
            assert self.example_figure and self.example_figure(figure, run), figure
