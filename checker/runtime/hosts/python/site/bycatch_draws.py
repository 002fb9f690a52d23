"""Puts a generator's use of `random` on a tape (bycatch_tape.py).

Outside a replay every call returns what `random` itself would, so a seeded generator prints the
same here as in a shell. A replayed value is always one that the call could have returned.
"""
from __future__ import annotations

import atexit
import os
import random
import time
from collections.abc import Callable, Sequence
from functools import lru_cache
from random import Random
from typing import Any

from bycatch_tape import Tape, current_site

FLOAT_STEPS = 1 << 53
LIMB = 1 << 60  # The shrinker has 64 bits, so a wider value is drawn in parts.


@lru_cache(maxsize=None)
def tape() -> Tape:
    """Read at first use, and forgotten at exit: a warm host goes on to the next case."""
    the_tape = Tape(os.pread(0, os.fstat(0).st_size, 0).decode())
    atexit.register(tape.cache_clear)
    atexit.register(the_tape.write_record)
    return the_tape


def draw(low: int, high: int, natural: Callable[[], int]) -> int:
    if not tape().recording:
        return natural()
    if max(-low, high) > LIMB:
        carried, rest = divmod(0 if tape().replaying else natural() - low, LIMB)
        carried = draw(0, (high - low) // LIMB, lambda: carried)
        return min(high, low + carried * LIMB + draw(0, LIMB - 1, lambda: rest))
    site = current_site()
    value = min(max(tape().take(site, low, high), low), high) if tape().replaying else natural()
    tape().note(site, low, high, value)
    return value


def draw_distinct(size: int, wanted: int, natural: Callable[[], list[int]]) -> list[int]:
    """`wanted` different indices below `size`."""
    if not tape().recording or not 0 <= wanted <= size <= LIMB:
        return natural()
    site = current_site()
    if tape().replaying:
        indices = made_distinct([tape().take(site, 0, size - 1) for _ in range(wanted)], size)
    else:
        indices = natural()
    for index in indices:
        tape().note(site, 0, size - 1, index)
    return indices


def made_distinct(wishes: list[int], size: int) -> list[int]:
    """The nearest indices that differ and fit, in the same order of size as the wishes."""
    indices = [0] * len(wishes)
    previous = -1
    for rank, place in enumerate(sorted(range(len(wishes)), key=wishes.__getitem__)):
        previous = indices[place] = min(max(wishes[place], previous + 1), size - len(wishes) + rank)
    return indices


def is_from_the_clock(seed: object) -> bool:
    now = time.time()
    return isinstance(seed, (int, float)) and seed != tape().seed and any(
        abs(seed - int(now * unit)) < 5 * unit for unit in (1, 10**3, 10**6, 10**7, 10**9))


class TapedRandom(Random):
    def __init__(self, x: Any = None) -> None:
        self.seed(x)

    def seed(self, a: Any = None, version: int = 2) -> None:
        self._plain = None if a is None or is_from_the_clock(a) else Random(a)
        self.gauss_next = None

    @property
    def plain(self) -> Random:
        if self._plain is None:
            self._plain = Random(next(tape().spare_seeds))
        return self._plain

    def getstate(self) -> tuple[Any, ...]:
        return self.plain.getstate()

    def setstate(self, state: tuple[Any, ...]) -> None:
        self.plain.setstate(state)

    def random(self) -> float:
        steps = draw(0, FLOAT_STEPS - 1, lambda: int(self.plain.random() * FLOAT_STEPS))
        return steps / FLOAT_STEPS

    def getrandbits(self, k: int) -> int:
        return draw(0, (1 << k) - 1, lambda: self.plain.getrandbits(k))

    def randrange(self, start: int, stop: int | None = None, step: int = 1) -> int:
        options = range(int(start)) if stop is None else range(int(start), int(stop), int(step))
        if not options:
            return self.plain.randrange(start, stop, step)  # Raises what `random` raises.
        if options.step != 1:
            return int(self.choice(options))
        return draw(options[0], options[-1], lambda: self.plain.randrange(start, stop))

    def choice(self, seq: Any) -> Any:
        if len(seq) == 0:
            return self.plain.choice(seq)
        return seq[draw(0, len(seq) - 1, lambda: self.plain.randrange(len(seq)))]

    def choices(self, population: Any, weights: Any = None, *, cum_weights: Any = None,
                k: int = 1) -> list[Any]:
        size = len(population)
        if weights is not None or cum_weights is not None or size == 0:
            return super().choices(population, weights, cum_weights=cum_weights, k=k)
        return [population[draw(0, size - 1, lambda: int(self.plain.random() * size))]
                for _ in range(k)]

    def shuffle(self, x: Any) -> None:
        def natural() -> list[int]:
            order = list(range(len(x)))
            self.plain.shuffle(order)
            return order

        for place, item in enumerate([x[i] for i in draw_distinct(len(x), len(x), natural)]):
            x[place] = item

    def sample(self, population: Any, k: int, **options: Any) -> list[Any]:
        if options or not isinstance(population, Sequence):
            return super().sample(population, k, **options)
        size = len(population)
        indices = draw_distinct(size, k, lambda: self.plain.sample(range(size), k))
        return [population[index] for index in indices]


def install() -> None:
    shared = TapedRandom()
    for name in random.__all__:
        setattr(random, name, getattr(shared, name, TapedRandom))  # The rest are the two classes.
