"""Ends with the exit() of the site module, which closes stdin and raises SystemExit."""
import sys

from solution import solve

print(solve(sys.stdin.read()))
exit(0)
print("not reached")
