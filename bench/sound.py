"""Records the program's sounds from a PulseAudio null sink of its own, and measures them."""

import bisect
import contextlib
import os
import statistics
import subprocess
import tempfile
import threading
import time
import wave
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build" / "release"
RATE = 44100
LONGEST_DELAY_MS = 250


class Event(NamedTuple):
    at_ms: int
    name: str
    gain: float


class Server:
    """A PulseAudio server whose only device is a null sink, and the variables that lead to it."""

    def __init__(self, folder: str) -> None:
        self.variables = {
            **os.environ,
            "HOME": folder,
            "XDG_RUNTIME_DIR": folder,
            "XDG_DATA_HOME": f"{folder}/data",
            "XDG_CONFIG_HOME": f"{folder}/config",
            "PULSE_SERVER": f"unix:{folder}/socket",
        }
        modules = [f"module-null-sink sink_name=null rate={RATE} channels=1",
                   f"module-native-protocol-unix auth-anonymous=1 socket={folder}/socket"]
        self.process = subprocess.Popen(
            ["pulseaudio", "-n", "--exit-idle-time=-1", *(f"--load={module}" for module in modules)],
            env=self.variables, stderr=subprocess.DEVNULL)
        time.sleep(1.5)

    def unplug(self) -> None:
        subprocess.run(["pactl", "unload-module", "module-null-sink"], env=self.variables, check=True)

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()


@contextlib.contextmanager
def running_server() -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as folder:
        server = Server(folder)
        try:
            yield server
        finally:
            server.stop()


class Recording:
    """What the null sink plays, with the time at which each part of it reached the recorder."""

    def __init__(self, server: Server) -> None:
        self.data = bytearray()
        self.chunk_ends: list[int] = []
        self.chunk_times_ms: list[float] = []
        self.recorder = subprocess.Popen(
            ["parec", "--device=null.monitor", "--format=s16le", "--channels=1", f"--rate={RATE}",
             "--latency-msec=5"], env=server.variables, stdout=subprocess.PIPE)
        self.reader = threading.Thread(target=self.read)
        self.reader.start()
        time.sleep(2.5)  # An idle null sink takes up to two seconds to notice the recorder.

    def read(self) -> None:
        assert self.recorder.stdout is not None
        while chunk := os.read(self.recorder.stdout.fileno(), 65536):
            self.data += chunk
            self.chunk_ends.append(len(self.data) // 2)
            self.chunk_times_ms.append(time.time() * 1000)

    def finish(self) -> numpy.ndarray:
        self.recorder.kill()
        self.reader.join()
        return numpy.frombuffer(self.data[: len(self.data) // 2 * 2], "<i2").astype(float)

    def sample_at(self, at_ms: float) -> int:
        return self.chunk_ends[bisect.bisect(self.chunk_times_ms, at_ms) - 1]

    def time_of(self, sample: int) -> float:
        return self.chunk_times_ms[bisect.bisect(self.chunk_ends, sample)]


def samples_of(name: str) -> numpy.ndarray:
    with wave.open(str(ROOT / "data" / "sounds" / f"{name}.wav")) as file:
        return numpy.frombuffer(file.readframes(file.getnframes()), "<i2").astype(float)


def play_tour(server: Server) -> subprocess.CompletedProcess[str]:
    return subprocess.run([BUILD / "bench" / "bench_sound_events"], env=server.variables,
                          capture_output=True, text=True, check=True)


def measure_sounds() -> None:
    """Finds each event's sound in the recording and subtracts it. What is left should be silence."""
    with running_server() as server:
        recording = Recording(server)
        lines = [line.split() for line in play_tour(server).stdout.splitlines()]
        heard = recording.finish()
    burst_ms = next(int(words[0]) for words in lines if words[1] == "burst")
    events = [Event(int(words[0]), words[2], float(words[3])) for words in lines if words[1] == "sound"]
    spaced = [event for event in events if event.at_ms < burst_ms]

    rest = heard[: recording.sample_at(burst_ms)].copy()
    energy = numpy.sum(rest**2)
    delays, shares = [], []
    # The long sounds are subtracted first, since they would disturb the search for a short one.
    for event in sorted(spaced, key=lambda each: -len(samples_of(each.name))):
        sound = event.gain * samples_of(event.name)
        first = recording.sample_at(event.at_ms)
        match = numpy.correlate(rest[first : first + len(sound) + RATE * LONGEST_DELAY_MS // 1000], sound)
        start = first + int(match.argmax())
        delays.append(recording.time_of(start) - event.at_ms)
        shares.append(match.max() / numpy.sum(sound**2))
        rest[start : start + len(sound)] -= sound

    print(f"{len(spaced)} events with {len({event.name for event in spaced})} different sounds:",
          f"each heard at {min(shares):.0%} to {max(shares):.0%} of its level,",
          f"{numpy.sum(rest**2) / energy:.2%} of the energy unexplained")
    print(f"delay: median {statistics.median(delays):.0f} ms, longest {max(delays):.0f} ms;",
          f"loudest sample {numpy.abs(heard).max() / 32768:.0%} of full scale")
    silence_ms = recording.time_of(int(numpy.flatnonzero(numpy.abs(heard) > 30)[-1]))
    print(f"{len(events) - len(spaced)} quick repeats: silent {silence_ms - events[-1].at_ms:.0f} ms after the last,",
          f"whose sound lasts {len(samples_of(events[-1].name)) * 1000 / RATE:.0f} ms")


def measure_lost_devices() -> None:
    for title, remove, after in (("no server", Server.stop, 0), ("device unplugged", Server.unplug, 3.1),
                                 ("server killed", Server.stop, 3.1)):
        with running_server() as server:
            threading.Timer(after, remove, [server]).start()
            tour = play_tour(server)
        print(f"{title}: slowest action {float(tour.stdout.split()[-1]):.0f} ms,",
              f"{len(tour.stderr.splitlines())} lines of warnings")


def cost_of_program(server: Server, keys: str) -> tuple[float, float]:
    """Returns the MiB and the idle processor share of the program, after these keys were pressed."""
    program = subprocess.Popen([BUILD / "bin" / "baibian", "--game", "tictactoe"], env=server.variables)

    def processor_seconds() -> float:
        fields = Path(f"/proc/{program.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    time.sleep(2)
    subprocess.run(["xdotool", "key", "--delay", "200", *keys.split()], check=True)
    time.sleep(4)
    before = processor_seconds()
    time.sleep(10)
    share = (processor_seconds() - before) / 10
    pages = int(Path(f"/proc/{program.pid}/statm").read_text().split()[1])
    program.kill()
    program.wait()
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20, share


def measure_cost() -> None:
    # These keys play a game of tic-tac-toe to a win, after which no clock runs.
    win = "ctrl+n space Up space Left space Down space Right Right Down space"
    with running_server() as server:
        # The first run ends by muting, so the second never loads the sound.
        with_sound, share = cost_of_program(server, win + " m")
        without, _ = cost_of_program(server, win)
    print(f"sound costs {with_sound - without:.1f} MiB; processor when idle after playing {share:.1%}")


def measure() -> None:
    measure_sounds()
    measure_lost_devices()
    measure_cost()
