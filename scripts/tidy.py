"""Runs clang-tidy on the project's sources, skipping those that passed with the same content.

Usage: tidy.py CLANG-TIDY BUILD-FOLDER, after a build, whose Ninja log says what each file includes.
"""

import hashlib
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "baibian-tidy"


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


def main(tidy: str, build: Path) -> int:
    version = output_of(tidy, "--version").encode()
    configuration = sorted([ROOT / ".clang-tidy", *ROOT.glob("tests/**/.clang-tidy")])
    includes = includes_by_object(build)

    def passes(unit: dict[str, str]) -> bool:
        arguments = shlex.split(unit["command"])
        inputs = configuration + includes[arguments[arguments.index("-o") + 1]]
        key = hashlib.sha256(version + unit["command"].replace(str(ROOT), "").encode())
        # What moc writes names the checkout's path, and follows from the source anyway.
        key.update(b"".join(digest(path) for path in inputs if path.suffix != ".moc"))
        stamp = CACHE / key.hexdigest()
        if stamp.exists():
            return True
        # Compiler warnings are for the build to judge: Clang warns inside GCC's own headers.
        result = subprocess.run(
            [tidy, "--quiet", "--extra-arg=-Wno-error", "-p", str(build), unit["file"]],
            capture_output=True,
            text=True,
        )
        if result.returncode == 0:
            stamp.touch()
        else:
            print(result.stdout or result.stderr, flush=True)
        return result.returncode == 0

    CACHE.mkdir(parents=True, exist_ok=True)
    units = json.loads((build / "compile_commands.json").read_text())
    units = [unit for unit in units if not Path(unit["file"]).resolve().is_relative_to(build)]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        failures = list(pool.map(passes, units)).count(False)
    print(f"clang-tidy found something in {failures} of {len(units)} files")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], Path(sys.argv[2]).resolve()))
