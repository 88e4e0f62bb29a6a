"""Runs clang-tidy on the project's sources, skipping those that passed with the same content.

Usage: tidy.py CLANG-TIDY BUILD-FOLDER, after a build, whose Ninja log says what each file includes.

Nearly all of clang-tidy's time goes into Qt's headers, so the sources that share a folder and a
target are checked as one unit. Their file-local names therefore have to differ.
"""

import hashlib
import json
import os
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
CONFIGURATION = ROOT / ".clang-tidy"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "baibian-tidy"


class Source(NamedTuple):
    path: Path
    flags: list[str]
    includes: list[Path]


def output_of(*command: str) -> str:
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


@cache
def digest(path: Path) -> bytes:
    return hashlib.sha256(path.read_bytes()).digest()


def includes_by_object(build: Path) -> dict[str, list[Path]]:
    includes: dict[str, list[Path]] = {}
    for block in output_of("ninja", "-C", str(build), "-t", "deps").split("\n\n"):
        heading, *files = block.strip().splitlines() or [""]
        includes[heading.partition(": #deps")[0]] = [build / file.strip() for file in files]
    return includes


def is_about_precompiling(word: str) -> bool:
    return word in ("-include", "-Winvalid-pch") or "cmake_pch" in word


def units_of(build: Path) -> list[list[Source]]:
    includes = includes_by_object(build)
    units: dict[str, list[Source]] = defaultdict(list)
    for entry in json.loads((build / "compile_commands.json").read_text()):
        path = Path(entry["file"]).resolve()
        if not path.is_relative_to(build):
            arguments = shlex.split(entry["command"])
            output = arguments.index("-o")
            target = arguments[output + 1]
            # Clang can't read GCC's precompiled headers, and finds missing includes without them.
            flags = [flag for flag in arguments[1:output] if not is_about_precompiling(flag)]
            files = [file for file in includes[target] if not is_about_precompiling(file.name)]
            units[os.path.dirname(target)].append(Source(path, flags, files))
    return sorted(units.values(), key=len, reverse=True)


def main(tidy: str, build: Path) -> int:
    setup = output_of(tidy, "--version").encode() + digest(CONFIGURATION) + digest(Path(__file__))

    def passes(unit: list[Source]) -> bool:
        key = hashlib.sha256(setup + " ".join(unit[0].flags).replace(str(ROOT), "").encode())
        for source in unit:
            # What moc writes names the checkout's path, and follows from the source anyway.
            key.update(b"".join(digest(path) for path in source.includes if path.suffix != ".moc"))
        stamp = CACHE / key.hexdigest()
        if stamp.exists():
            return True

        with tempfile.NamedTemporaryFile("w", suffix=".cpp") as joined:
            joined.writelines(f'#include "{source.path}" // NOLINT\n' for source in unit)
            joined.flush()
            file = joined.name if len(unit) > 1 else str(unit[0].path)
            # Compiler warnings are for the build to judge: Clang warns inside GCC's own headers.
            command = [tidy, "--quiet", f"--config-file={CONFIGURATION}", file, "--"]
            result = subprocess.run(
                [*command, *unit[0].flags, "-Wno-error"], capture_output=True, text=True
            )
        if result.returncode == 0:
            stamp.touch()
        else:
            print(result.stdout or result.stderr, flush=True)
        return result.returncode == 0

    CACHE.mkdir(parents=True, exist_ok=True)
    units = units_of(build)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        failures = list(pool.map(passes, units)).count(False)
    print(f"clang-tidy found something in {failures} of {len(units)} units")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], Path(sys.argv[2]).resolve()))
