"""Distinct values from a Random object of its own that is never seeded."""
from random import Random

rng = Random()
values = rng.sample(range(1, 1001), rng.randint(1, 200))
print(len(values))
print(*values)
