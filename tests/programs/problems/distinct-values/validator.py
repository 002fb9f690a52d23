"""Several tests. A failed assertion, like any exception, exits non-zero."""
import sys

(tests,), *lines = [list(map(int, line.split())) for line in sys.stdin]
assert 1 <= tests <= 10 and len(lines) == 2 * tests
for (n,), values in zip(lines[::2], lines[1::2]):
    assert 1 <= n <= 20 and len(values) == n and all(1 <= value <= 50 for value in values)
