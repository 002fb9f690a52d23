"""Deletes lazily, but drops only one stale value where it should drop them all."""
from heapq import heappop, heappush

values, deleted = [], []
for _ in range(int(input())):
    kind, *rest = map(int, input().split())
    if kind < 3:
        heappush(values if kind == 1 else deleted, -rest[0])
    if kind > 1 and deleted and values[0] == deleted[0]:
        heappop(values)
        heappop(deleted)
    if kind == 3:
        print(-values[0])
