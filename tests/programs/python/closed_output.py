"""Closes its input and output, which the next case needs again."""
import sys

from solution import solve

with open(0) as source:
    print(solve(source.read()))
sys.stdout.close()
