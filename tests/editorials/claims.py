"""One function for each game, named as it is, works out what only its editorial says."""
import itertools
import math
from collections import deque
from collections.abc import Callable, Iterable
from typing import Any

from formulas import last, triangle
from game import Game
from pseudocode import Run, execute
from reading import FigureCheck, Reading, rows_of, shortened


def counts(letters: str, total: str) -> FigureCheck:
    """The drawing, after each line's label, has so many of these letters."""
    def check(figure: str, run: Run) -> bool:
        drawn = [word for word in figure.split() if set(word) <= set(letters)]
        return bool(len("".join(drawn)) == eval(total, run.variables))
    return check


def table(rows: Callable[..., Iterable[Iterable[object]]]) -> FigureCheck:
    """`rows` is given the first program's variables, and its `tests`."""
    def check(figure: str, run: Run) -> bool:
        cells = [list(map(str, row)) for row in rows(**run.variables, tests=run.tests["while"])]
        start = cells[:cells[0][0] == "start"]
        return rows_of(figure)[1:] == start + shortened(cells[len(start):])
    return check


def staircases(r: Reading, label: str = "") -> None:
    r.sums(lambda i: i, "k(k+1)/2")
    r.draws([label.format(i), *"o" * i, *"x" * (5 - i)] for i in range(1, 5))


def exact_in_doubles(r: Reading, name: str, rounded: Callable[[float], int]) -> None:
    """The closed form holds on both sides of a step, from the first steps to the last."""
    root = r.formula(f"(sqrt(8{name}+1)-1)/2")
    top = triangle(r.game.top[0])
    for k in [*range(2, 20), *range(top - 50, top + 1)]:
        near = [rounded(root(**{name: k * (k + 1) // 2 + d})) for d in (-1, 0, 1)]
        assert near == ([k - 1, k, k] if rounded is math.floor else [k, k, k + 1])
    assert 8 * r.game.top[0] + 1 >= 2**31
    digits_of_a_double(r)
    for start in r.game.samples:
        exact = root(**{name: start[0]})
        shown = f"is {math.floor(10 * exact) / 10}{'...' if exact % 1 else ''},"
        assert any(shown in text for text in r.game.explained(start)), shown


def digits_of_a_double(r: Reading) -> None:
    r.says(f"about {round(math.log10(2**53))} digits")


def searches_up_to(r: Reading, most: int) -> None:
    r.says(f" {most.bit_length()} steps")


def roughly(r: Reading, term: Callable[[int], int], total: str) -> None:
    assert 0.99 < sum(map(term, range(1, 1001))) / r.formula(total)(k=1000) < 1.01


def limit(r: Reading, written: str, which: int = 0) -> None:
    assert r.formula(written)() == r.game.top[which]


def donation(r: Reading) -> None:
    gained = 0
    for move in range(1, 5):
        gained += move if move % 2 == 0 else -move
        r.draws([[move, "BA"[move % 2], "gives", move, f"X{gained:+}", f"Y{-gained:+}"]])
    assert r.formula("2*10^18")() + 1 == r.game.most("move")
    for x, y in itertools.product(range(5), repeat=2):
        assert r.formula("2X-1 < 2Y")(X=x, Y=y) == (x <= y)


def atcoder_abc206b(r: Reading) -> None:
    r.example("day, total - day, N, day, total - day, day, total")
    staircases(r, "day {}")
    limit(r, "10^9")
    r.says(f"at most {r.game.most('move'):,}.")
    exact_in_doubles(r, "N", math.ceil)


def atcoder_abc243a(r: Reading) -> None:
    r.example("A, B, C, A+B+C, V // (A+B+C), V % (A+B+C), left, need[who]")
    letters = ("FFMMMT" * 3)[:15].ljust(18, ".")
    r.says("A = 2, B = 3 and C = 1, a bottle of 15")
    r.draws(["night", i + 1, *letters[6 * i:6 * i + 6]] for i in range(3))
    r.says(f"at most {r.game.most('completed', (r.game.top[0], 1, 1, 1)):,} washes")


def cf_1786a1(r: Reading) -> None:
    r.example("(i-1, n, n) if cards == i-1 else (i-2, n - cards, n, i-1, i-1, cards)",
              counts("o", "n"))
    moves = range(1, 10)
    r.draws([["player", *("ABBA"[(i - 1) % 4] for i in moves)],
             ["i mod 4", *(i % 4 for i in moves)]])
    r.says(f"at most {r.game.most('move'):,}.", "under 300,000 moves")
    assert r.game.file["cases"] * r.game.most("move") < 300_000


def cf_47a(r: Reading) -> None:
    r.example("n, row - 1, n - left, left, n", counts("o", "n - left"))
    r.draws([["o o o o", *itertools.accumulate(range(1, 5))]])
    r.sums(lambda i: i, "k(k+1)/2")
    r.says(f"at most {r.game.most('completed')}.")


def cf_492a(r: Reading) -> None:
    r.example("level - 1, n - left, n, level, size, left")
    sizes = list(itertools.accumulate(range(1, 5)))
    r.draws([["cubes", *sizes], ["total", *itertools.accumulate(sizes)]])
    roughly(r, lambda k: k * (k + 1) // 2, "k^3/6")
    r.says(f"only {r.game.most('completed')} levels")


def cf_622a(r: Reading) -> None:
    def rows(n: int, place: int, block: int, **_: Any) -> list[tuple[int, int, int]]:
        before = [(n - place, block - 1, block - 1)] if block > 1 else []
        return before + [(n - place + term, block, term) for term in range(1, place + 1)]
    r.example("n, block, n - place + 1, place", table(rows))
    positions = itertools.count(1)
    r.draws([k, *range(1, k + 1), *itertools.islice(positions, k)] for k in range(1, 5))
    r.sums(lambda i: i, "k(k+1)/2")
    r.says(f"at most {r.game.most('completed'):,}.")
    root = math.isqrt(8 * r.game.top[0])
    assert math.floor(math.sqrt(root**2 - 1)) == root - 1


def odds_and_evens(r: Reading) -> None:
    for amounts in range(1, 9, 2), range(2, 9, 2):
        r.draws([amounts, ["in all"], itertools.accumulate(amounts)])
    r.draws([*(2 * max(row, i) - 1 for i in range(1, 5)), *(2 * max(row, i) for i in range(5))]
            for row in range(1, 5))
    r.sums(lambda i: 2 * i - 1, "k^2")
    r.sums(lambda i: 2 * i, "k(k+1)")
    r.says(f"ends by move {r.game.most('move'):,}.")


def cf_811a(r: Reading) -> None:
    r.example("i // 2, a - pile[0], a, (i-1) // 2, b - pile[1], b, i")
    odds_and_evens(r)
    limit(r, "10^9")


def cf_82a(r: Reading) -> None:
    def rows(n: int, **_: Any) -> Iterable[tuple[str, int, int]]:
        copies = 1 << last(lambda rounds: 5 * ((1 << rounds) - 1) < n)
        for i, name in enumerate(["Sheldon", "Leonard", "Penny", "Rajesh", "Howard"]):
            yield name, (5 + i) * copies - 4, (6 + i) * copies - 5
    r.example("n, (rounds := ((n+4) // 5).bit_length()), 2**(rounds - 1)", table(rows))
    queue = deque("SLPRH")
    for can in range(1, 9):
        r.draws([[can, *("".join(copies) for _, copies in itertools.groupby(queue))]])
        queue += 2 * queue.popleft()
    r.draws([["place - 1", *range(10)], ["div 2", *(i // 2 for i in range(10))]])
    r.says(f"use 5, {5 * 2} and {5 * 4} cans")
    r.says(f"at most {r.game.most('needs').bit_length() - 1} of them")
    limit(r, "10^9")
    assert 5 * r.game.most("needs") < 2**31


def cf_832a(r: Reading) -> None:
    r.example("n, moves, left, moves - moves // 2, moves // 2")
    r.says("rows of 10 and of 14 sticks, with k = 4", "over 30 years")
    digits_of_a_double(r)
    for sticks in 10, 14:
        r.draws([["left", *["||||"] * (sticks // 4), "|" * (sticks % 4)]])
    assert r.formula("10^18")() == r.game.most("completed", (r.game.top[0], 1))
    assert 30 < 10**18 / 10**9 / (365.25 * 24 * 3600) < 32


def cf_92a(r: Reading) -> None:
    def rows(n: int, tests: Any, **_: Any) -> list[tuple[int, ...]]:
        return [(i // n + 1, now["walrus"], now["left"] - then["left"], then["left"])
                for i, (now, then) in enumerate(itertools.pairwise(tests))]
    r.example("(len(tests) - 1) // n, walrus - 1, walrus, walrus, left", table(rows))
    chips = ("o" * 14).ljust(15, ".")
    r.says("14 chips going round 3")
    r.draws(["lap", i + 1, *chips[6 * i:6 * i + 6]] for i in range(3))
    assert r.formula("n(n+1)/2")(n=7) == sum(range(8))
    r.says(f"at most {r.game.most('completed', (1, r.game.top[1])):,} gifts")


def codechef_candy123(r: Reading) -> None:
    r.example("A - room[0], i // 2, B - room[1], (i-1) // 2, i, "
              "[A, B][who] - room[who] + i, [A, B][who]")
    odds_and_evens(r)


def coins_in_rows(r: Reading, n: str) -> None:
    r.example(f"row - 1, {n} - left, {n}, row, row, left", counts("o", n))
    staircases(r)
    r.says(f"never more than {r.game.most('completed'):,}.")
    coins = list(itertools.accumulate(range(7)))
    r.says("with 12 coins")
    r.draws([["coins", *coins], ["fits?", *("yes" if x <= 12 else "no" for x in coins)]])
    searches_up_to(r, r.game.top[0])
    exact_in_doubles(r, n, math.floor)


def codechef_tricoin(r: Reading) -> None:
    coins_in_rows(r, "N")
    millions = math.ceil(r.game.file["cases"] * r.game.most("move") / 10**6)
    r.says(f"under {millions} million steps")
    assert triangle(r.formula("10^18")()) > 10**9


def codejam_bullseye(r: Reading) -> None:
    r.example("rings, t - paint, t, rings + 1, r + 2*rings, r + 2*rings + 1, cost, paint")
    r.draws([k + 1, f"r+{2 * k}", f"2r+{4 * k + 1}"] for k in (1, 2))
    assert 2 * r.formula("r+2k-2")(r=7, k=5) + 1 == r.formula("2r+4k-3")(r=7, k=5)
    r.sums(lambda k: (7 + 2 * k - 1)**2 - (7 + 2 * k - 2)**2, "k(2r+2k-1)", r=7)
    most = r.game.most("completed", (1, r.game.top[1]))
    r.says(f"{most:,} rings")
    digits_of_a_double(r)
    searches_up_to(r, most)
    rings = [(x + 1)**2 - x**2 for x in (3, 5, 7)]
    r.draws([["forwards", *rings], ["backwards", *rings[::-1]],
             ["together", *(a + b for a, b in zip(rings, rings[::-1]))]])
    cost = r.formula("k(2r+2k-1)")
    for radius, k in itertools.product([1, 2, 10**18], [1, 2, most]):
        assert cost(r=radius, k=2 * k) <= 4 * cost(r=radius, k=k)
    assert 4 * r.game.top[1] == r.formula("8*10^18")() < 2**63
    limit(r, "2*10^18", 1)
    r.says(f"has {len(str(cost(r=1, k=r.game.top[1])))} digits")
    assert 1 < 2**63 / r.formula("9*10^18")() < 1.1


def two_stacks(r: Reading, *labels: str) -> list[int]:
    """Draws who takes from stacks of 20 and 13, and gives the move that fails and what is left."""
    left, taken, move = [20, 13], ["", ""], 1
    while max(left) >= move:
        larger = left.index(max(left))
        left[larger] -= move
        taken[larger] += str(move) * move
        move += 1
    r.says("of 20 and 13")
    r.draws([label, taken[i] + "." * left[i]] for i, label in enumerate(labels))
    return [move, *left]


def codejam_pancakes(r: Reading) -> None:
    r.example("i - 1, L - stack[0], R - stack[1], stack[0], stack[1], i")
    two_stacks(r, "left", "right")
    run = execute(r.programs[0], {"L": 20, "R": 13})
    assert run
    stacks = [seen["stack"] for seen in run.tests["while"][:-1]]
    r.draws([order, left, right, abs(left - right), "left" if left >= right else "right"]
            for order, (left, right) in enumerate(stacks, 1))
    r.sums(lambda i: i, "k(k+1)/2")
    assert r.formula("p(k+p)")(k=5, p=3) == 6 + 8 + 10
    assert r.formula("q(k+q+1)")(k=5, q=3) == 7 + 9 + 11
    assert 0.99 < r.game.most("completed") / r.formula("2*10^9")() < 1
    searches_up_to(r, r.game.most("completed"))
    high = r.formula("2^31")()
    r.says(f"high = {high}")
    assert high * (high + 1) // 2 > r.formula("2*10^18")() > r.game.top[0]
    digits_of_a_double(r)
    lead = 10**9 * (10**9 + 1) // 2 - 1
    assert math.floor((math.sqrt(8 * lead + 1) - 1) / 2) == triangle(lead) + 1
    search, = [text for text in r.fixed if "fits(mid)" in text]
    for answer in 0, 5, 2**31 - 1:
        run = execute(search, {"fits": lambda k: k <= answer})
        assert run and run.answer() == str(answer)


def hackerearth_bricks(r: Reading) -> None:
    r.example("k, N - left, left, k", counts("PM", "N"))
    ends = [0, *itertools.accumulate(3 * k for k in range(1, 4))]
    r.draws(["round", k, "P" * k, "MM" * k, ends[k - 1] + 1, "to", ends[k]] for k in range(1, 4))
    r.says(f"at most {(r.game.most('move') + 1) // 2} of them")


def hackerrank_strange_counter(r: Reading) -> None:
    def rows(shown: int, s: int, tests: Any, **_: Any) -> list[tuple[int, int]]:
        return [(seen["second"], seen["shown"]) for seen in tests[-(s - shown + 2):]]
    r.example("s, t - (s - shown), t, shown", table(rows))
    for seconds in [1, 2, 3], [4, 5, 6, 7, 8, 9], [10, 11, 12, 19, 20, 21]:
        rows_drawn = [list(map(str, seconds)), r.game.results([[t] for t in seconds])]
        gap = ["..."] if 19 in seconds else []
        r.draws([label, *row[:3], *gap, *row[3:]]
                for label, row in zip(["second", "counter"], rows_drawn))
    r.says(f"second 19 is {21 - 19} seconds before", f"begins with {3 * 2**3}")
    assert r.formula("3 + 6 + 12")() == r.formula("2s-3")(s=12)
    limit(r, "10^12")
    assert 10**12 / 10**9 > 15 * 60
    r.says(f"at most {r.game.most('completed')} doublings")


def kattis_pyramids(r: Reading) -> None:
    r.example("layers, N - left, N, layers + 1, side, side, side * side, left")
    sides = range(1, 8, 2)
    totals = itertools.accumulate(side * side for side in sides)
    r.draws([*"#" * side, side, side * side, total] for side, total in zip(sides, totals))
    roughly(r, lambda k: (2 * k - 1)**2, "4k^3/3")
    limit(r, "10^8")
    r.says(f"only {r.game.most('completed')} layers")


def leetcode_1103(r: Reading) -> None:
    r.example("(i-1, candies, candies) if gift == i-1 else "
              "(i-2, candies - gift, candies, i-1, gift, (i-2) % people + 1)")
    full = triangle(30)
    used = sum(range(full + 1))
    r.says("30 candies among 3", f"Gifts 1 to {full} use {used} candies")
    r.draws([["lap 3", full, 30 - used], ["total", *r.game.results([(30, 3)])]])
    r.says(f"at most {r.game.most('move'):,}.")
    for start in r.game.samples:
        shares, = [text for text in r.game.explained(start) if "their sum" in text.split("\n")[0]
                   and "\n" in text]
        assert [" ".join(row[-1] for row in rows_of(shares)[1:])] == r.game.results([start])


def leetcode_1860(r: Reading) -> None:
    r.example("i - 1, memory1 - a, 1, memory2 - b, 2, a, b, i, i")
    r.says("the answer is {}, {} and {}".format(*two_stacks(r, "stick 1", "stick 2")))
    assert r.game.most("completed") <= r.formula("sqrt(2(memory1+memory2))")(
        **r.game.named(r.game.top))
    r.says(f"by second {r.game.most('move'):,}.")
    pancakes = Game("codejam-pancakes")
    assert "Incremental House of Pancakes" in pancakes.file["title"]
    assert r.game.results([(8, 11)], "piles") == pancakes.results([(8, 11)], "piles")


def leetcode_1954(r: Reading) -> None:
    r.example("2*k - 2, total - 12*k*k, neededApples, 2*k, total, 4, 2*k, 8*k")

    def ring(k: int) -> int:
        trees = itertools.product(range(-k, k + 1), repeat=2)
        return sum(abs(x) + abs(y) for x, y in trees if k in (abs(x), abs(y)))
    for k in range(1, 6):
        assert ring(k) == r.formula("12k^2")(k=k) == 4 * r.formula("3k^2")(k=k)
        assert ring(k) == r.formula("12*k*k")(k=k)
    r.sums(ring, "2k(k+1)(2k+1)")
    for y in range(-2, 3):
        r.draws([[abs(x) + abs(y) for x in range(-2, 3)]])
    r.says(f"at most {r.game.most('move'):,} rings")
    r.draws([["|y|", *(abs(y) for y in range(2, -2, -1))],
             ["apples", *(2 + abs(y) for y in range(2, -2, -1))]])
    searches_up_to(r, r.game.most("move"))


def leetcode_3100(r: Reading) -> None:
    def rows(tests: Any, **_: Any) -> list[tuple[object, ...]]:
        return [(i or "start", seen["price"] - 1 if i else "-", seen["drunk"], seen["empties"])
                for i, seen in enumerate(tests)]
    r.example("numBottles, (more := drunk - numBottles), numBottles, more, drunk, price, empties",
              table(rows))
    empties = 10
    r.says("10 empties, with a first price of 3")
    for price in 3, 4, 5:
        r.draws([["price", price, f"[{' '.join('o' * price)}]", *"o" * (empties - price), "+"]])
        empties += 1 - price
    r.says(f"at most {r.game.most('completed', (r.game.top[0], 1))} exchanges")


def leetcode_3360(r: Reading) -> None:
    r.example("moves, n - left, n, take, left")
    takes = range(10, 2, -1)
    r.draws(zip(itertools.cycle(["Alice", "Bob"]), ("o" * take for take in takes),
                itertools.accumulate(takes)))
    heaps = range(1, r.game.top[0] + 1)
    answers = dict(zip(heaps, r.game.results([[n] for n in heaps])))
    runs = [list(run) for answer, run in itertools.groupby(heaps, answers.get) if answer == "true"]
    r.says("from {}, {}, {}, and {}.".format(*(f"{run[0]} to {run[-1]}" for run in runs)))
    r.says(f"needs {sum(range(11))} stones, and n is at most {heaps[-1]}")
    r.says(f"At most {r.game.most('completed')} moves")


def leetcode_441(r: Reading) -> None:
    coins_in_rows(r, "n")
    r.says(f"reaches {sum(range(r.game.most('move') + 1)):,},")


def uva_10170(r: Reading) -> None:
    def rows(tests: Any, **_: Any) -> list[tuple[int, ...]]:
        return [(seen["size"], seen["last"] - seen["size"] + 1, seen["last"]) for seen in tests]
    r.example("size, last - size + 1, last, D", table(rows))
    days = itertools.count(1)
    r.draws([size, *itertools.islice(days, size)] for size in range(3, 7))
    r.sums(lambda i: 7 + i - 1, "k(2S+k-1)/2", S=7)
    most = r.game.most("move", (1, r.game.top[1]))
    r.says(f"more than {most // 10**6} million")
    searches_up_to(r, most)
