"""Plays two Gomocup engines against each other, each opening once with either colour.

Usage: gomoku_match.py OPENINGS MILLISECONDS "COMMAND A" "COMMAND B" [RULE]

OPENINGS has one opening a line, such as `h8 i9 g9`, as `bench_gomoku_levels --openings N` prints.
RULE is Gomocup's number. In renju, baibian-cli checks every move of Black's against the forbidden
points.
"""

import json
import math
import shlex
import subprocess
import sys
import time
from pathlib import Path

SIDE = 15
RENJU = 4
CLI = Path(__file__).resolve().parent.parent / "build/release/bin/baibian-cli"
Cell = tuple[int, int]


class Engine:
    def __init__(self, command: str, milliseconds: str, rule: int):
        self.process = subprocess.Popen(
            shlex.split(command), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        self.slowest = 0.0
        self.ask(f"INFO timeout_turn {milliseconds}", f"INFO rule {rule}", f"START {SIDE}")

    def ask(self, *lines: str) -> str:
        assert self.process.stdin and self.process.stdout
        print(*lines, sep="\r\n", end="\r\n", file=self.process.stdin, flush=True)
        while (answer := self.process.stdout.readline()).startswith(("MESSAGE", "DEBUG")):
            pass
        return answer

    def move(self, moves: list[Cell]) -> Cell:
        stones = [f"{x},{y},{1 + (len(moves) - ply) % 2}" for ply, (x, y) in enumerate(moves)]
        begun = time.perf_counter()
        x, y = map(int, self.ask("BOARD", *stones, "DONE").split(","))
        self.slowest = max(self.slowest, time.perf_counter() - begun)
        assert (x, y) not in moves
        return x, y


def name_of(cell: Cell) -> str:
    return f"{chr(ord('a') + cell[0])}{SIDE - cell[1]}"


def last_move_wins(moves: list[Cell], rule: int) -> bool:
    own = set(moves[::-2])
    x, y = moves[-1]

    def run(right: int, down: int) -> int:
        return next(step for step in range(1, SIDE + 1) if (x + step * right, y + step * down) not in own) - 1

    lengths = [1 + run(right, down) + run(-right, -down) for right, down in ((1, 0), (0, 1), (1, 1), (1, -1))]
    needs_exactly_five = rule == 1 or (rule == RENJU and len(moves) % 2 == 1)
    return 5 in lengths if needs_exactly_five else max(lengths) >= 5


def check_blacks_moves(moves: list[Cell]) -> None:
    names = [name_of(cell) for cell in moves]
    positions = "\n".join(" ".join(names[:count]) for count in range(2, len(names), 2))
    command = [str(CLI), "gomoku", "show", "-", "--json", "--rule", "renju"]
    reports = subprocess.run(command, input=positions, capture_output=True, text=True, check=True).stdout
    for name, report in zip(names[2::2], reports.splitlines(), strict=True):
        assert name not in json.loads(report)["forbidden"], f"{name} is forbidden in {names}"


def points_of_first(engines: list[Engine], opening: list[Cell], rule: int) -> float:
    moves = list(opening)
    for engine in engines:
        engine.ask("RESTART")
    # In renju the last free points may all be forbidden, so a game is drawn a little sooner.
    while len(moves) < SIDE * SIDE - (10 if rule == RENJU else 0) and not last_move_wins(moves, rule):
        moves.append(engines[(len(moves) - len(opening)) % 2].move(moves))
    if rule == RENJU:
        check_blacks_moves(moves)
    return (len(moves) - len(opening)) % 2 if last_move_wins(moves, rule) else 0.5


def main(openings: str, milliseconds: str, first: str, second: str, rule_text: str = "0") -> None:
    rule = int(rule_text)
    engines = [Engine(command, milliseconds, rule) for command in (first, second)]
    points = []
    for line in Path(openings).read_text().splitlines():
        opening = [(ord(word[0]) - ord("a"), SIDE - int(word[1:])) for word in line.split()]
        points += [points_of_first(engines, opening, rule), 1 - points_of_first(engines[::-1], opening, rule)]
    for engine in engines:
        engine.process.communicate("END\r\n")
    share = sum(points) / len(points)
    margin = 1.96 * math.sqrt(sum((point - share) ** 2 for point in points)) / len(points)
    slowest = " and ".join(f"{1000 * engine.slowest:.0f}" for engine in engines)
    print(f"A takes {share:.1%} ± {margin:.1%} of {len(points)} games, with {points.count(0.5)} draws")
    print(f"The slowest moves took {slowest} ms")


if __name__ == "__main__":
    main(*sys.argv[1:])
