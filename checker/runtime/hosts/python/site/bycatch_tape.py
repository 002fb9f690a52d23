"""The draws of one run of a generator: those to replay, and those that were made.

Stdin holds `MODE SEED LIMIT`, and for a replay a line `SITE SPREAD VALUE...` for each place in
the generator that draws. Each place has its own queue, so that a change in one loop does not
shift the draws of the next. The record follows the generator's output, after a zero byte, as a
line `SITE LOW HIGH VALUE` for each draw.
"""
from __future__ import annotations

import random
import sys
from collections import deque
from itertools import count
from random import Random
from types import FrameType

LIBRARY_FILES = (random.__file__, __file__, __file__.replace("_tape", "_draws"))
SITE_DEPTH = 3
ANYWHERE, AT_THE_TOP, AT_EITHER_END = 0, -1, -2  # Spreads, as in draws.hpp.


def current_site() -> str:
    """The call that draws, and its callers: a helper such as `def r(a, b)` serves many places."""
    frame: FrameType | None = sys._getframe()
    while frame is not None and frame.f_code.co_filename in LIBRARY_FILES:
        frame = frame.f_back
    parts = [str(frame.f_lasti)] if frame is not None else []
    while frame is not None and len(parts) <= SITE_DEPTH:
        parts.append(str(frame.f_lineno))
        frame = frame.f_back if frame.f_code.co_name != "<module>" else None
    return ".".join(parts)


class Tape:
    def __init__(self, script: str) -> None:
        header, *lines = script.splitlines()
        mode, seed, limit = header.split()
        self.recording = mode != "plain"
        self.replaying = mode == "replay"
        self.seed = int(seed)
        self.spare_seeds = count(self.seed, 1 << 31)  # For each stream that is not seeded.
        self._limit = int(limit)
        self._filler = Random(self.seed)
        self._record: list[str] = []
        self._queues: dict[str, deque[int]] = {}
        self._spreads: dict[str, int] = {}
        for site, spread, *values in map(str.split, lines):
            self._queues[site] = deque(map(int, values))
            self._spreads[site] = int(spread)

    def take(self, site: str, low: int, high: int) -> int:
        """The site's next value, in range or not; or else a new one within its spread."""
        if len(self._record) > self._limit:
            sys.exit(1)  # A loop that rejects draws may never be satisfied by these.
        if queue := self._queues.get(site):
            return queue.popleft()
        # A narrow spread may be what keeps such a loop going.
        in_time = len(self._record) < self._limit // 3
        spread = self._spreads.get(site, ANYWHERE) if in_time else ANYWHERE
        if spread in (AT_THE_TOP, AT_EITHER_END):
            return high if spread == AT_THE_TOP else self._filler.choice((low, high))
        if spread != ANYWHERE:
            simplest = min(max(0, low), high)
            low, high = max(low, simplest - spread), min(high, simplest + spread)
        return self._filler.randint(low, high)

    def note(self, site: str, low: int, high: int, value: int) -> None:
        self._record.append(f"{site} {low} {high} {value}\n")

    def write_record(self) -> None:
        if not self.recording:
            return
        if not sys.stdout.closed:
            sys.stdout.flush()
        with open(1, "w", closefd=False) as output:
            output.write("\0" + "".join(self._record))
