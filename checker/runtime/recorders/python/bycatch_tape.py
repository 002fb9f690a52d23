"""The instructions for one run of a generator, and the choices it makes (see native/wire.hpp)."""
from __future__ import annotations

import os
import random
import sys
from array import array
from collections import defaultdict, deque
from functools import lru_cache
from itertools import count, islice
from random import Random
from types import CodeType, FrameType

INSTRUCTIONS_FILE = "attached-0"
WORD_BYTES = 8
PLAIN = 0  # The task that records nothing.
# The kinds of bias, as in generator/choices/choices.hpp.
NATURAL, ANYWHERE, LOWEST, HIGHEST, EITHER_END, SIMPLEST, REPEATED, POWERS, MAGNITUDES = range(9)
LIBRARY_FILES = (random.__file__, __file__, __file__.replace("_tape.py", "_draws.py"))
CODE_UNIT_BYTES = 2
SITE_DEPTH = 4
SITE_MASK = (1 << 32) - 1


def current_site() -> int:
    """Identifies the drawing call and its callers, since a helper may serve many places."""
    frame: FrameType | None = sys._getframe()
    while frame is not None and frame.f_code.co_filename in LIBRARY_FILES:
        frame = frame.f_back
    calls: list[tuple[int, ...]] = []
    for _ in range(SITE_DEPTH):
        if frame is None:
            break
        call = call_at(frame.f_code, frame.f_lasti)
        if call not in calls:  # Every depth of a recursion is the same site.
            calls.append(call)
        frame = frame.f_back if frame.f_code.co_name != "<module>" else None
    return hash(tuple(calls)) & SITE_MASK


@lru_cache(maxsize=None)
def call_at(code: CodeType, offset: int) -> tuple[int, ...]:
    """Identifies a call by its source position if known, since its offset moves once it is hot."""
    if not hasattr(code, "co_positions"):
        return code.co_firstlineno, offset
    position = next(islice(code.co_positions(), offset // CODE_UNIT_BYTES, None), ())
    return tuple(number or 0 for number in position)


def clamp(value: int, low: int, high: int) -> int:
    return min(max(value, low), high)


class Tape:
    def __init__(self, folder: str) -> None:
        with open(os.path.join(folder, INSTRUCTIONS_FILE), "rb") as file:
            instructions = file.read()
        words = deque(array("q", instructions[:len(instructions) - len(instructions) % WORD_BYTES]))
        unread_at_start = len(words)
        take = words.popleft
        self.recording = take() != PLAIN
        self.seed = take()
        self.spare_seeds = count(self.seed, 1 << 31)  # For each stream that is not seeded.
        self._most_choices = take()
        self._otherwise = take(), take()
        self._biases: dict[int, tuple[int, int]] = {}
        for _ in range(take()):
            site = take()
            self._biases[site] = take(), take()
        self._forced_choices: dict[int, deque[int]] = defaultdict(deque)
        for _ in range(take()):
            site = take()
            self._forced_choices[site].append(take())
        self._record_path = instructions[(unread_at_start - len(words)) * WORD_BYTES:]
        self._record = array("q")
        self._made = 0
        self._last: dict[int, int] = {}
        if self.recording:
            self._random = Random(f"biases {self.seed}")

    def wanted(self, site: int, low: int, high: int, natural: int) -> int:
        """Mirrors Chooser::wanted in generator/choices/chooser.cpp."""
        if forced := self._forced_choices.get(site):
            return clamp(forced.popleft(), low, high)
        kind, spread = self._biases.get(site, self._otherwise)
        if kind == ANYWHERE or self._made > self._most_choices // 3:
            return self._random.randint(low, high)
        if kind == NATURAL:
            return natural
        if kind == REPEATED:
            return clamp(self._last.get(site, natural), low, high)
        if kind == EITHER_END:
            kind = self._random.choice((LOWEST, HIGHEST))
        centre = low if kind == LOWEST else high if kind == HIGHEST else clamp(0, low, high)
        if kind == POWERS:
            sign = self._random.choice((-1, 1)) if low < 0 else 1
            centre = clamp(sign << self._random.randint(0, max(-low, high).bit_length()), low, high)
        if kind == MAGNITUDES:
            spread = 1 << self._random.randint(0, max(-low, high).bit_length())
        return self._random.randint(max(low, centre - spread), min(high, centre + spread))

    def note(self, site: int, low: int, high: int, value: int) -> None:
        self._record.extend((site, low, high, value))
        self._last[site] = value
        self._made += 1
        if self._made > self._most_choices:
            sys.exit(1)

    def write_record(self) -> None:
        if self.recording:
            with open(self._record_path, "wb") as file:
                file.write(self._record.tobytes())
