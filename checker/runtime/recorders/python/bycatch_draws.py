"""Puts a generator's use of `random` on a tape (bycatch_tape.py).

Each draw is first made by `random` itself, so a seeded generator prints the same here as in a
shell. A value that the request wants in its place is always one that the call could have returned.
"""
from __future__ import annotations

import atexit
import os
import random
import time
from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import Any

from bycatch_tape import Tape, current_site

FLOAT_STEPS = 1 << 53
LIMB = 1 << 60  # The shrinker has 64 bits, so a wider value is drawn in parts.
START_FOLDER = os.getcwd()


@lru_cache(maxsize=None)
def tape() -> Tape:
    """Reads the instructions at first use, and forgets them at exit for a warm host's next case."""
    the_tape = Tape(START_FOLDER)
    atexit.register(tape.cache_clear)
    atexit.register(the_tape.write_record)
    return the_tape


def draw(low: int, high: int, natural: int, part: int = 0) -> int:
    if not tape().recording:
        return natural
    if max(-low, high) > LIMB:
        carried, rest = divmod(natural - low, LIMB)
        carried = draw(0, (high - low) // LIMB, carried, part + 1)
        return min(high, low + carried * LIMB + draw(0, min(high - low, LIMB - 1), rest, part))
    site = current_site() ^ part
    value = tape().wanted(site, low, high, natural)
    tape().note(site, low, high, value)
    return value


def draw_distinct(size: int, natural: list[int]) -> list[int]:
    """Records and returns distinct indices below `size`, by default `natural`."""
    site = current_site()
    # In a shuffle, values only rank the items, so forced choices from a longer list stay unclamped.
    high = LIMB if len(natural) == size else size - 1
    indices = made_distinct([tape().wanted(site, 0, high, index) for index in natural], size)
    for index in indices:
        tape().note(site, 0, size - 1, index)
    return indices


def made_distinct(values: list[int], size: int) -> list[int]:
    """Returns the nearest distinct indices below `size` that keep the values' relative order."""
    indices = [0] * len(values)
    previous = -1
    for rank, place in enumerate(sorted(range(len(values)), key=values.__getitem__)):
        previous = indices[place] = min(max(values[place], previous + 1), size - len(values) + rank)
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
        return draw(0, FLOAT_STEPS - 1, int(self.plain.random() * FLOAT_STEPS)) / FLOAT_STEPS

    def getrandbits(self, k: int) -> int:
        return draw(0, (1 << k) - 1, self.plain.getrandbits(k))

    def randint(self, a: int, b: int) -> int:
        return draw(int(a), int(b), self.plain.randint(a, b))

    def randrange(self, start: int, stop: int | None = None, step: int = 1) -> int:
        natural = self.plain.randrange(start, stop, step)
        options = range(int(start)) if stop is None else range(int(start), int(stop), int(step))
        if options.step == 1:
            return draw(options[0], options[-1], natural)
        return options[draw(0, options.index(options[-1]), options.index(natural))]

    def choice(self, seq: Any) -> Any:
        if not tape().recording or len(seq) == 0:
            return self.plain.choice(seq)
        return seq[draw(0, len(seq) - 1, self.plain.randrange(len(seq)))]

    def choices(self, population: Any, weights: Any = None, *, cum_weights: Any = None,
                k: int = 1) -> list[Any]:
        if not tape().recording:
            return self.plain.choices(population, weights, cum_weights=cum_weights, k=k)
        size = len(population)
        if weights is not None or cum_weights is not None or size == 0:
            # The base class draws through random(), so an item of zero weight is never chosen.
            return super().choices(population, weights, cum_weights=cum_weights, k=k)
        return [population[draw(0, size - 1, int(self.plain.random() * size))] for _ in range(k)]

    def shuffle(self, x: Any, *older_arguments: Any) -> None:
        if not tape().recording or older_arguments or not isinstance(x, list):
            self.plain.shuffle(x, *older_arguments)
            return
        order = list(range(len(x)))
        self.plain.shuffle(order)
        x[:] = [x[index] for index in draw_distinct(len(x), order)]

    def sample(self, population: Any, k: int, **options: Any) -> list[Any]:
        plain_sequence = isinstance(population, Sequence) and not options
        if not tape().recording or not plain_sequence or len(population) > LIMB:
            return self.plain.sample(population, k, **options)
        size = len(population)
        return [population[i] for i in draw_distinct(size, self.plain.sample(range(size), k))]


def install() -> None:
    shared = TapedRandom()
    for name in random.__all__:
        setattr(random, name, getattr(shared, name, TapedRandom))  # The rest are the two classes.
