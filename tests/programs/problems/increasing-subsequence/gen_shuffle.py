"""A permutation, whose greatest length is an optional second argument."""
import random
import sys

random.seed(int(sys.argv[1]))
n = random.randint(1, int(sys.argv[2]) if len(sys.argv) > 2 else 200)
values = list(range(1, n + 1))
random.shuffle(values)
print(n)
print(*values)
