"""A simple graph. A failed assertion, like any exception, exits non-zero."""
import sys

(n, m), *edges = [tuple(map(int, line.split())) for line in sys.stdin]
assert 2 <= n <= 50 and 1 <= m <= 200 and len(edges) == m
assert all(1 <= u <= n and 1 <= v <= n and u != v and 1 <= w <= 100 for u, v, w in edges)
assert len({frozenset(edge[:2]) for edge in edges}) == m
