"""A user's own generator for the built-in problem."""
import random
import sys

random.seed(int(sys.argv[1]))
rows, cols = random.randint(2, 6), random.randint(2, 6)
cells = random.sample(range(rows * cols), random.randint(0, rows * cols))
sizes = random.sample(range(1, 10001), len(cells))
print(rows, cols, len(cells))
for cell, size in zip(cells, sizes):
    print(cell // cols + 1, cell % cols + 1, random.randint(0, 10), random.randint(1, 4), size)
