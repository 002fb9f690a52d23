"""Seeds with the argument as a string, and draws floats."""
import random
import sys

random.seed(sys.argv[1])
rows, cols = random.randint(1, 14), random.randint(1, 14)
print(rows, cols)
for _ in range(rows):
    print("".join("#" if random.random() < 0.5 else "." for _ in range(cols)))
