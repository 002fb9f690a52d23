import random
import sys
from random import Random, choice, randint

random.seed(int(sys.argv[1]))
other = Random(randint(1, 100))
items = list(range(9))
random.shuffle(items)
print(items, random.sample(range(100), 4), choice("abc"), other.uniform(1, 2))
print(random.randrange(1, 10**20, 2), random.randrange(9, 0, -3), randint(-10**30, 10**30))
print(random.choices("abc", k=3), random.choices("abc", [1, 0, 5], k=3), other.getrandbits(70))
print(randint(2 * 10**18, 2 * 10**18 + 5), random.gauss(0, 1), random.sample("ab", 2))
