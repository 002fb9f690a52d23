"""The largest sum of a non-empty run of neighbours: try them all."""
from itertools import accumulate

n = int(input())
values = list(map(int, input().split()))
print(max(max(accumulate(values[start:])) for start in range(n)))
