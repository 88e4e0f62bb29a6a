"""Runs clang-tidy on the project's sources, skipping those that passed with the same content.

Usage: tidy.py CLANG-TIDY BUILD-FOLDER, after a build, whose Ninja log says what each file includes.

Nearly all of clang-tidy's time goes into Qt's headers, so it checks the same large units that the
unity build compiles.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
CONFIGURATION = ROOT / ".clang-tidy"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "baibian-tidy"


class Unit(NamedTuple):
    sources: list[Path]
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


def sources_of(file: Path, build: Path) -> list[Path]:
    """Returns the project's own sources that are compiled as `file`, which may be a unity file."""
    paths = [file]
    if file.parent.name == "Unity":
        paths = [Path(name) for name in re.findall(r'#include "(.+)"', file.read_text())]
    return [path for path in paths if not path.resolve().is_relative_to(build)]


def units_of(build: Path) -> list[Unit]:
    includes = includes_by_object(build)
    units: list[Unit] = []
    for entry in json.loads((build / "compile_commands.json").read_text()):
        if sources := sources_of(Path(entry["file"]), build):
            arguments = shlex.split(entry["command"])
            output = arguments.index("-o")
            units.append(Unit(sources, arguments[1:output], includes[arguments[output + 1]]))
    return sorted(units, key=lambda unit: len(unit.sources), reverse=True)


def main(tidy: str, build: Path) -> int:
    setup = output_of(tidy, "--version").encode() + digest(CONFIGURATION) + digest(Path(__file__))

    def passes(unit: Unit) -> bool:
        key = hashlib.sha256(setup + " ".join(unit.flags).replace(str(ROOT), "").encode())
        # Generated files are left out of the key, since they contain the checkout's path.
        key.update(b"".join(digest(path) for path in unit.includes if not path.is_relative_to(build)))
        stamp = CACHE / key.hexdigest()
        if stamp.exists():
            return True

        with tempfile.NamedTemporaryFile("w", suffix=".cpp") as joined:
            joined.writelines(f'#include "{source}" // NOLINT\n' for source in unit.sources)
            joined.flush()
            file = joined.name if len(unit.sources) > 1 else str(unit.sources[0])
            # Compiler warnings are for the build to judge: Clang warns inside GCC's own headers.
            command = [tidy, "--quiet", f"--config-file={CONFIGURATION}", file, "--"]
            result = subprocess.run(
                [*command, *unit.flags, "-Wno-error"], capture_output=True, text=True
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
