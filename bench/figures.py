"""Measures the figures of docs/performance.md. bench/run builds the programs first."""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Callable, NamedTuple

import sound
import window

BUILD = Path(__file__).resolve().parent.parent / "build" / "release"
CLI = str(BUILD / "bin" / "baibian-cli")


class Run(NamedTuple):
    output: str
    seconds: float
    mebibytes: float

    def column(self, key: str) -> list:
        return [json.loads(line)[key] for line in self.output.splitlines()]


def run(*command: str, text: str = "") -> Run:
    with tempfile.TemporaryFile("w+") as source:
        source.write(text)
        source.seek(0)
        begun = time.perf_counter()
        with subprocess.Popen(command, stdin=source, stdout=subprocess.PIPE, text=True) as process:
            output = process.stdout.read()
            _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        raise SystemExit(f"{' '.join(command)} failed")
    return Run(output, time.perf_counter() - begun, usage.ru_maxrss / 1024)


def cli(words: str, text: str = "") -> Run:
    return run(CLI, *words.split(), text=text)


def show(name: str) -> None:
    print(run(str(BUILD / "bench" / f"bench_{name}")).output, end="")


def median_seconds(work: Callable[[], Run], runs: int) -> float:
    return statistics.median(work().seconds for _ in range(runs))


class Figures:
    PARTS = ("chips", "shortest", "beam", "falling", "gomoku", "window", "sound", "scaling")

    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.unit = median_seconds(lambda: run(options.baseline), 3)
        print(f"baseline: 1 B = {self.unit:.3f} s")

    def timed(self, seconds: float) -> str:
        return f"{seconds:.3f} s = {seconds / self.unit:.3f} B"

    def boards(self, side: int, count: int, file: Path | None = None) -> str:
        if file:
            return file.read_text()
        return cli(f"sliding shuffle --size {side}x{side} --count {count} --seed 1").output

    def chips(self) -> None:
        count = "chips count pentominoes --level 13 --distinct --threads 1 --json"
        seconds = median_seconds(lambda: cli(count), 15)
        print(f"{cli(count).column('solutions')[0]} tilings of 6x10: {self.timed(seconds)}")
        show("chips_hints")

    def shortest(self) -> None:
        boards = self.boards(4, 100, self.options.boards_4x4)
        runs = [cli("sliding solve - --threads 1 --json", boards) for _ in range(3)]
        if not all(runs[0].column("optimal")):
            raise SystemExit("a solution was not proved shortest")
        search = statistics.median(sum(each.column("ms")) / 1000 for each in runs)
        whole = statistics.median(each.seconds for each in runs)
        print(f"4x4, {sum(runs[0].column('length'))} moves in all: search {self.timed(search)},",
              f"from cold {self.timed(whole)}, {runs[0].mebibytes:.0f} MiB")
        if self.options.boards_hardest:
            hardest = cli("sliding solve - --threads 2 --json", self.options.boards_hardest.read_text())
            print(f"hardest 4x4, mean search: {self.timed(statistics.mean(hardest.column('ms')) / 1000)}")
        else:
            print("hardest 4x4: skipped without --boards-hardest")

    def beam(self) -> None:
        for side, limit, file in ((5, 1500, self.options.boards_5x5), (6, 2000, None), (8, 2000, None), (10, 2000, None)):
            solved = cli(f"sliding solve - --time {limit} --json", self.boards(side, 20, file))
            lengths = solved.column("length")
            print(f"{side}x{side}, {len(lengths)} boards on one thread each: mean {statistics.mean(lengths):.1f} moves,",
                  f"slowest {max(solved.column('ms')):.0f} of {limit} ms")
        show("sliding_hints")
        show("sliding_thin")

    def falling(self) -> None:
        print(cli("falling bot --height 10 --games 200 --seed 1").output, end="")
        show("falling_play")
        show("falling_levels")

    def gomoku(self) -> None:
        for size in ("5x5", "6x6"):
            print(f"proving {size}, four in a row: {self.timed(cli(f'tictactoe solve --size {size} --k 4').seconds)}")
        show("gomoku_levels")

    def sound(self) -> None:
        with window.desktop():
            sound.measure()

    def window(self) -> None:
        games = ("chips", "sliding", "tictactoe", "falling", "gomoku")
        programs = {game: (str(BUILD / "bin" / "baibian"), "--game", game) for game in games}
        if peer := shutil.which("bovo", path=os.environ["PATH"] + ":/usr/games"):
            programs["bovo"] = (peer,)
        with window.desktop():
            for name, command in programs.items():
                start = window.measure_start(*command)
                print(f"{name}: window in {start.window_ms:.0f} ms, board in {start.content_ms:.0f} ms,",
                      f"{start.mebibytes:.0f} MiB, {start.idle_percent:.1f}% when idle")
            show("frames")

    def scaling(self) -> None:
        pack = cli("chips generate --count 1000 --seed 1").output
        levels = cli("chips convert - --to map", pack).output
        for copies in (10, 100):
            print(f"checking {1000 * copies} levels: {self.timed(cli('chips check - --json', levels * copies).seconds)}")
        show("long_saves")


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench/run", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help="only these: " + ", ".join(Figures.PARTS))
    parser.add_argument("--boards-4x4", type=Path, metavar="FILE", help="in place of 100 seeded boards")
    parser.add_argument("--boards-5x5", type=Path, metavar="FILE", help="in place of 20 seeded boards")
    parser.add_argument("--boards-hardest", type=Path, metavar="FILE", help="4x4 boards for two threads each")
    parser.add_argument("--baseline", metavar="PROGRAM", default=str(BUILD / "bench" / "bench_baseline"),
                        help="the program whose running time is the unit")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(Figures.PARTS):
        parser.error(f"there is no part {unknown.pop()}")
    figures = Figures(options)
    for part in options.parts or Figures.PARTS:
        getattr(figures, part)()


if __name__ == "__main__":
    main()
