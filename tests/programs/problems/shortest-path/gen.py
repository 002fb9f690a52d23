"""Its own Random object, and a loop that rejects loops and repeated edges."""
import random
import sys

rng = random.Random(int(sys.argv[1]))
n = rng.randint(2, 50)
m = rng.randint(1, min(200, n * (n - 1) // 2))
print(n, m)
seen = set()
while len(seen) < m:
    u, v = rng.randint(1, n), rng.randint(1, n)
    if u == v or (min(u, v), max(u, v)) in seen:
        continue
    seen.add((min(u, v), max(u, v)))
    print(u, v, rng.randrange(1, 101))
