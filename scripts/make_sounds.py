#!/usr/bin/env python3
"""Synthesises the sounds in data/sounds. Every run writes the same files.

All sounds are struck wood, so that they belong together: a block for the moves, and a marimba bar
for the tunes. Each is a few decaying sine waves, and the notes come from one pentatonic scale.
"""

import math
import pathlib
import random
import struct
import wave

RATE = 44100
FOLDER = pathlib.Path(__file__).resolve().parent.parent / "data" / "sounds"

# Each partial has a ratio to the pitch, a loudness, and a share of the decay time.
Partials = list[tuple[float, float, float]]
BLOCK: Partials = [(1, 1, 1), (2.32, 0.45, 0.55), (4.25, 0.18, 0.3)]
BAR: Partials = [(1, 1, 1), (3.93, 0.2, 0.22), (9.5, 0.04, 0.08)]
STONE: Partials = [(1, 1, 1), (1.58, 0.7, 0.7), (2.71, 0.45, 0.45)]

G3, A3, C4, D4, E4, G4, A4 = 196.0, 220.0, 261.63, 293.66, 329.63, 392.0, 440.0
C5, D5, E5, G5, A5, C6 = 523.25, 587.33, 659.26, 783.99, 880.0, 1046.5

Samples = list[float]


def strike(partials: Partials, pitch: float, decay: float, attack: float = 0.001) -> Samples:
    """Returns one stroke, whose loudness falls to a third in `decay` seconds."""
    samples = []
    for index in range(int(6 * decay * RATE)):
        time = index / RATE
        value = sum(
            loudness * math.exp(-time / (decay * share)) * math.sin(math.tau * pitch * ratio * time)
            for ratio, loudness, share in partials
        )
        samples.append(value * min(1, time / attack))
    return samples


def rub(seconds: float) -> Samples:
    """Returns the soft noise of wood that slides on wood."""
    noise = random.Random(1)
    count = int(seconds * RATE)
    samples, low, lower = [], 0.0, 0.0
    for index in range(count):
        low += 0.16 * (noise.uniform(-1, 1) - low)
        lower += 0.16 * (low - lower)
        samples.append(4 * lower * math.sin(math.pi * index / count) ** 0.5)
    return samples


def mix(*parts: tuple[float, float, Samples]) -> Samples:
    """Adds up parts, each of which has a start in seconds, a loudness and its samples."""
    mixed = [0.0] * max(int(start * RATE) + len(samples) for start, _, samples in parts)
    for start, loudness, samples in parts:
        for index, value in enumerate(samples, int(start * RATE)):
            mixed[index] += loudness * value
    return mixed


def knock(pitch: float, decay: float = 0.016) -> Samples:
    return strike(BLOCK, pitch, decay)


def tune(pitches: list[float], step: float, last_decay: float) -> Samples:
    """Returns notes that are `step` seconds apart. The last one rings on."""
    decays = [0.09] * (len(pitches) - 1) + [last_decay]
    return mix(
        *(
            (index * step, 1, strike(BAR, pitch, decay, 0.002))
            for index, (pitch, decay) in enumerate(zip(pitches, decays))
        )
    )


# Each sound has its peak as a share of full scale, and its samples.
SOUNDS: dict[str, tuple[float, Samples]] = {
    "pickup": (0.16, knock(A5, 0.011)),
    "putdown": (0.2, knock(E4)),
    "turn": (0.18, mix((0, 0.6, knock(E5, 0.008)), (0.035, 1, knock(G5, 0.01)))),
    "flip": (0.2, mix((0, 1, knock(C6, 0.009)), (0.01, 0.2, rub(0.06)), (0.07, 1, knock(C5)))),
    "seat": (0.36, mix((0, 1, knock(G4, 0.022)), (0, 0.35, strike(BAR, G5, 0.05)))),
    "refuse": (0.26, mix((0, 1, knock(A3, 0.02)), (0.085, 0.8, knock(G3, 0.024)))),
    "slide": (0.24, mix((0, 0.5, rub(0.06)), (0.045, 1, knock(D5, 0.012)))),
    "mark": (0.3, mix((0, 1, strike(STONE, 2 * A5, 0.006)), (0, 0.6, knock(D4)))),
    "lock": (0.28, knock(C4, 0.02)),
    "clear": (0.32, tune([C5, E5, A5], 0.05, 0.1)),
    "warn": (0.28, tune([A4, E4], 0.13, 0.1)),
    "win": (0.38, tune([C5, E5, G5, A5, G5, C6], 0.105, 0.17)),
    "end": (0.26, tune([G4, E4, C4], 0.15, 0.15)),
}


def write(name: str, peak: float, samples: Samples) -> None:
    scale = peak * 32767 / max(map(abs, samples))
    with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"<{len(samples)}h", *(round(s * scale) for s in samples)))


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for sound_name, (sound_peak, sound_samples) in SOUNDS.items():
        write(sound_name, sound_peak, sound_samples)
