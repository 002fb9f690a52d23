from math import inf

n, m = map(int, input().split())
edges = [tuple(map(int, input().split())) for _ in range(m)]
distance = [inf] * (n + 1)
distance[1] = 0
for _ in range(n):
    for u, v, weight in edges:
        distance[v] = min(distance[v], distance[u] + weight)
        distance[u] = min(distance[u], distance[v] + weight)
print(-1 if distance[n] == inf else distance[n])
