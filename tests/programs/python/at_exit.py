"""Prints from an exit handler."""
import atexit
import sys

from solution import solve

atexit.register(print, solve(sys.stdin.read()))
