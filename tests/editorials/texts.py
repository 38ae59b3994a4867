"""What is tested in every editorial: its programs, traces, arithmetic and derivations."""
import itertools
import re

import claims
from formulas import comparisons, last, value
from game import Game, Start, on_one_line
from pseudocode import Run, Variables, execute
from reading import Reading, rows_of, shortened

NARROW_SCREEN = 36  # The columns of a figure that the page shows at 360 pixels.


def given(game: Game, start: Start) -> Variables:
    return {**game.named(start), "largest": last}


def check_programs(reading: Reading) -> None:
    """Each gives the game's answers, wherever it ends soon enough."""
    game = reading.game
    starts = game.starts()
    answers = game.results(starts)
    for program in reading.programs:
        # Copied into Python, "/" would lose digits of whole numbers, and "^" is no power.
        assert not re.search(r"\^|^(?!.*(floor|ceil)\().*/", program, flags=re.M), program
        runs = [execute(program, given(game, start), traced=False) for start in starts]
        assert sum(map(bool, runs)) > len(runs) / 2, program
        for run, answer in zip(runs, answers, strict=True):
            assert not run or run.answer() == answer, (program, run.variables, answer)
        reading.says(on_one_line(program))


def check_derivations(reading: Reading) -> None:
    """Lines that begin with "=" are equal, and a column of conditions all say the same."""
    for figure in reading.fixed:
        lines = [line.strip() for line in figure.splitlines()]
        is_chain = len(lines) > 1 and all(line.startswith("= ") for line in lines[1:])
        is_column = len(lines) > 1 and all(re.search("k.*=|=.*k", line) for line in lines)
        if not is_chain and not is_column:
            continue
        letters = sorted(set(re.findall(r"[a-zA-Z]", figure.replace("sqrt", ""))))
        for numbers in itertools.product(range(1, 8), repeat=len(letters)):
            names = dict(zip(letters, numbers))
            assert len({value(line.removeprefix("= "), **names) for line in lines}) == 1, figure
        reading.says(on_one_line(figure))


def check_trace(table: str, run: Run) -> None:
    """A column's heading is a formula, or a question that the loop's test answers."""
    heading, *rows = rows_of(table)

    def cell(column: str, seen: Variables) -> str:
        formula = column.replace(" mod ", " % ").replace("^", "**")
        found = seen["outcome"] if column.endswith("?") else eval(formula, dict(seen))
        return ("yes" if found else "no") if isinstance(found, bool) else str(found)

    tests = run.tests["if" if "mid" in heading else "while"]
    assert rows == shortened([[cell(column, seen) for column in heading] for seen in tests]), table


def check_start(reading: Reading, start: Start, answer: str) -> None:
    """What follows a program tells of its run from this start."""
    game = reading.game
    paragraphs = game.explained(start)
    simple = execute(reading.programs[0], given(game, start))
    if simple:
        reading.check_example(paragraphs, simple)
    run = simple
    for before, paragraph in itertools.pairwise(["", *paragraphs]):
        if paragraph in reading.programs:
            run = execute(paragraph, given(game, start))
        if paragraph in reading.fixed:
            continue
        if run and re.search("each line shows|the search goes", before):
            check_trace(paragraph, run)
        if "\n" in paragraph:
            continue
        known = run.variables if run else game.named(start)
        names = {name: x for name, x in known.items() if isinstance(x, int)}
        for comparison in comparisons(paragraph, names):
            assert value(comparison, **names), (start, comparison)
        verdict = re.search(r"(?:prints|returns|formula gives|answer is) (?:[^.]* )?(\w+)\.",
                            paragraph)
        assert not verdict or verdict[1] == answer, (start, paragraph)


def check_task(game: Game) -> None:
    task = game.sections["Task"]
    if isinstance(game.file.get("cases"), int):
        assert f"(at most {game.file['cases']})" in task
    if "function" in game.file:
        method, = re.findall(r"method (.*?\))", task)
        assert method in game.solution(".cpp")


def check_editorial(game: Game) -> None:
    reading = Reading(game)
    check_task(game)
    check_programs(reading)
    check_derivations(reading)
    getattr(claims, game.name.replace("-", "_"))(reading)
    prose = " ".join(text for text in reading.fixed if "\n" not in text)
    for comparison in comparisons(prose):
        assert value(comparison), comparison
        reading.says(comparison)
    assert not reading.untested(), f"nothing tests {reading.untested()}"
    starts = [game.example, *game.samples, *game.starts()[::30], game.top]
    for start, answer in zip(starts, game.results(starts), strict=True):
        check_start(reading, start, answer)
    for figure in reading.paragraphs:
        assert "\n" not in figure or max(map(len, figure.splitlines())) <= NARROW_SCREEN, figure


def check(games: list[Game]) -> None:
    for game in games:
        try:
            check_editorial(game)
        except Exception as error:
            error.add_note(f"This is in games/{game.name}.txt.")
            raise
