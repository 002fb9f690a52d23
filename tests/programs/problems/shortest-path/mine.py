"""The distance from vertex 1 to n, or -1. Mistake: a vertex is final when first reached."""
from heapq import heappop, heappush

n, m = map(int, input().split())
edges = [[] for _ in range(n + 1)]
for _ in range(m):
    u, v, weight = map(int, input().split())
    edges[u].append((v, weight))
    edges[v].append((u, weight))
distance = {1: 0}
queue = [(0, 1)]
while queue:
    so_far, u = heappop(queue)
    for v, weight in edges[u]:
        if v not in distance:
            distance[v] = so_far + weight
            heappush(queue, (distance[v], v))
print(distance.get(n, -1))
