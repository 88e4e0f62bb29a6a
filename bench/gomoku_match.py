"""Plays two Gomocup engines against each other, each opening once with either colour.

Usage: gomoku_match.py OPENINGS MILLISECONDS "COMMAND A" "COMMAND B"

OPENINGS is what `bench_gomoku_levels --openings N` prints.
"""

import math
import shlex
import subprocess
import sys
import time
from pathlib import Path

SIDE = 15
Cell = tuple[int, int]


class Engine:
    def __init__(self, command: str, milliseconds: str):
        self.process = subprocess.Popen(
            shlex.split(command), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        self.slowest = 0.0
        self.ask(f"INFO timeout_turn {milliseconds}", f"START {SIDE}")

    def ask(self, *lines: str) -> str:
        assert self.process.stdin and self.process.stdout
        print(*lines, sep="\r\n", end="\r\n", file=self.process.stdin, flush=True)
        while (answer := self.process.stdout.readline()).startswith(("MESSAGE", "DEBUG")):
            pass
        return answer

    def move(self, moves: list[Cell]) -> Cell:
        stones = [f"{x},{y},{1 + (len(moves) - ply) % 2}" for ply, (x, y) in enumerate(moves)]
        begun = time.perf_counter()
        cell = cell_of(self.ask("BOARD", *stones, "DONE"))
        self.slowest = max(self.slowest, time.perf_counter() - begun)
        assert cell not in moves
        return cell


def cell_of(text: str) -> Cell:
    x, y = text.split(",")
    return int(x), int(y)


def last_move_wins(moves: list[Cell]) -> bool:
    own = set(moves[::-2])
    x, y = moves[-1]
    return any(
        all((x + step * right, y + step * down) in own for step in range(first, first + 5))
        for right, down in ((1, 0), (0, 1), (1, 1), (1, -1))
        for first in range(-4, 1)
    )


def points_of_first(engines: list[Engine], opening: list[Cell]) -> float:
    moves = list(opening)
    for engine in engines:
        engine.ask("RESTART")
    while len(moves) < SIDE * SIDE:
        turn = (len(moves) - len(opening)) % 2
        moves.append(engines[turn].move(moves))
        if last_move_wins(moves):
            return 1 - turn
    return 0.5


def main(openings: str, milliseconds: str, *commands: str) -> None:
    engines = [Engine(command, milliseconds) for command in commands]
    points = []
    for line in Path(openings).read_text().splitlines():
        opening = [cell_of(word) for word in line.split()]
        points += [points_of_first(engines, opening), 1 - points_of_first(engines[::-1], opening)]
    for engine in engines:
        engine.process.communicate("END\r\n")
    share = sum(points) / len(points)
    margin = 1.96 * math.sqrt(sum((point - share) ** 2 for point in points)) / len(points)
    slowest = " and ".join(f"{1000 * engine.slowest:.0f}" for engine in engines)
    print(f"A takes {share:.1%} ± {margin:.1%} of {len(points)} games; slowest moves {slowest} ms")


if __name__ == "__main__":
    main(*sys.argv[1:])
