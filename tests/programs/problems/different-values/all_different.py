"""A validator that allows no value twice."""
import sys

input()
values = input().split()
sys.exit(0 if len(set(values)) == len(values) else 1)
