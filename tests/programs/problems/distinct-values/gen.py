import random
import sys

random.seed(int(sys.argv[1]))
tests = random.randint(1, 10)
print(tests)
for _ in range(tests):
    n = random.randint(1, 20)
    print(n)
    print(*(random.choice(range(1, 51)) for _ in range(n)))
