"""Prints when the interpreter tears the module down."""
import sys

from solution import solve


class Printer:
    def __init__(self, answer):
        self.answer = answer

    def __del__(self):
        print(self.answer)


printer = Printer(solve(sys.stdin.read()))
