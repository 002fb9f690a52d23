"""The size is an argument, as in contest generators, so no choice makes the grid smaller."""
import random
import sys

random.seed(int(sys.argv[1]))
n = int(sys.argv[2])
print(n, n)
for _ in range(n):
    print("".join(random.choice("#...") for _ in range(n)))
