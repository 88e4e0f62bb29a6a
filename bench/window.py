"""Measures a program's window from outside, on an X server where nothing else happens."""

import ctypes
import os
import statistics
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from typing import Iterator, NamedTuple

MAP_NOTIFY = 19
SUBSTRUCTURE_NOTIFY = 1 << 19
WIDTH, HEIGHT = 1920, 1080


class Start(NamedTuple):
    window_ms: float
    content_ms: float
    mebibytes: float
    idle_percent: float


@contextmanager
def running(*command: str, **options) -> Iterator[subprocess.Popen]:
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def desktop() -> Iterator[None]:
    """An X server and a window manager of its own, for the programs started meanwhile."""
    server = ("Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24")
    with running(*server, stdout=subprocess.PIPE, text=True) as xvfb:
        os.environ["DISPLAY"] = ":" + xvfb.stdout.readline().strip()
        with running("openbox"):
            time.sleep(1)
            yield


def pause_for(process: subprocess.Popen) -> None:
    if process.poll() is not None:
        raise SystemExit(f"{process.args[0]} ended with status {process.returncode}")
    time.sleep(0.001)


class Screen:
    def __init__(self) -> None:
        self.x = ctypes.CDLL("libX11.so.6")
        for function in (self.x.XOpenDisplay, self.x.XGetImage, self.x.XDefaultRootWindow):
            function.restype = ctypes.c_void_p
        self.display = ctypes.c_void_p(self.x.XOpenDisplay(None))
        self.root = ctypes.c_void_p(self.x.XDefaultRootWindow(self.display))
        self.x.XSelectInput(self.display, self.root, ctypes.c_long(SUBSTRUCTURE_NOTIFY))

    def __enter__(self) -> "Screen":
        self.x.XSync(self.display, True)
        return self

    def __exit__(self, *_) -> None:
        self.x.XCloseDisplay(self.display)

    def await_window(self, process: subprocess.Popen) -> None:
        event = (ctypes.c_int * 48)()
        while event[0] != MAP_NOTIFY:
            if self.x.XPending(self.display):
                self.x.XNextEvent(self.display, event)
            else:
                pause_for(process)

    def await_content(self, process: subprocess.Popen) -> None:
        """Until a line across the middle of the screen has three colours."""
        length, whole_pixels = 400, 2
        colours: set[int] = set()
        while len(colours) < 3:
            pause_for(process)
            area = ((WIDTH - length) // 2, HEIGHT // 2, length, 1)
            image = ctypes.c_void_p(
                self.x.XGetImage(self.display, self.root, *area, ctypes.c_long(-1), whole_pixels)
            )
            colours = {self.x.XGetPixel(image, x, 0) for x in range(0, length, 2)}
            self.x.XDestroyImage(image)


def processor_seconds(process: subprocess.Popen) -> float:
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def measure_start(*command: str, runs: int = 9, idle_seconds: int = 10) -> Start:
    windows, contents = [], []
    with tempfile.TemporaryDirectory() as home:
        variables = os.environ | {"XDG_DATA_HOME": home, "XDG_CONFIG_HOME": home}
        for run in range(runs):
            time.sleep(0.3)
            with Screen() as screen:
                begun = time.perf_counter()
                with running(*command, env=variables) as process:
                    screen.await_window(process)
                    windows.append(1000 * (time.perf_counter() - begun))
                    screen.await_content(process)
                    contents.append(1000 * (time.perf_counter() - begun))
                    if run + 1 == runs:
                        time.sleep(2)
                        before = processor_seconds(process)
                        time.sleep(idle_seconds)
                        idle = 100 * (processor_seconds(process) - before) / idle_seconds
                        pages = int(Path(f"/proc/{process.pid}/statm").read_text().split()[1])
    memory = pages * os.sysconf("SC_PAGESIZE") / 2**20
    return Start(statistics.median(windows), statistics.median(contents), memory, idle)
