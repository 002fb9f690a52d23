"""Profiles a script's runs for the guided search, in the layout of checker/exec/profile.hpp.

The interpreter's tracing gives the steps from line to line. It does not show operands, so the
script's comparisons are compiled into calls.
"""
from __future__ import annotations

import ast
import operator
import os
import struct
import sys
from types import CodeType, FrameType
from typing import Any, Callable

SIDE_FILE = 46
HOOK = "__bycatch_compare__"
OPERATORS: dict[type[ast.cmpop], Callable[[Any, Any], Any]] = {
    ast.Eq: operator.eq, ast.NotEq: operator.ne, ast.Lt: operator.lt, ast.LtE: operator.le,
    ast.Gt: operator.gt, ast.GtE: operator.ge, ast.In: lambda item, items: item in items,
    ast.NotIn: lambda item, items: item not in items,
}
# A line takes about as long as this many basic blocks of a compiled program.
WORK_OF_A_LINE = 50
# Tracing is slow, so a longer run goes on without it.
MOST_LINES = 300_000
LARGEST_OPERAND = 2**63 - 1
# Added to a comparison's number, so that its sites differ from each other and from any step's.
OPERANDS, HOLDS = 1 << 62, 1 << 63


class Tracer(ast.NodeTransformer):
    def __init__(self, source: bytes, path: str) -> None:
        self.path = path
        self.operators: list[Callable[[Any, Any], Any]] = []
        tree = ast.fix_missing_locations(self.visit(ast.parse(source, path)))
        self.code: CodeType = compile(tree, path, "exec", dont_inherit=True)
        self.counts: dict[int, int] = {}
        self.closest: dict[int, tuple[int, int]] = {}
        self.lines = self.previous_line = 0

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        if len(node.ops) > 1 or type(node.ops[0]) not in OPERATORS:
            return node
        number = ast.Constant(len(self.operators))
        self.operators.append(OPERATORS[type(node.ops[0])])
        call = ast.Call(ast.Name(HOOK, ast.Load()), [number, node.left, *node.comparators], [])
        return ast.copy_location(call, node)

    def compare(self, number: int, left: Any, right: Any) -> Any:
        result = self.operators[number](left, right)
        if result is True:
            self.counts[HOLDS + number] = self.counts.get(HOLDS + number, 0) + 1
        if type(left) is type(right) is int:
            site = OPERANDS + number
            self.counts[site] = self.counts.get(site, 0) + (left == right)
            known = self.closest.get(site, (0, LARGEST_OPERAND))
            is_closer = 0 < abs(left - right) < abs(known[0] - known[1])
            if is_closer and max(abs(left), abs(right)) <= LARGEST_OPERAND:
                self.closest[site] = left, right
        return result

    def on_call(self, frame: FrameType, event: str, argument: Any) -> Any:
        return self.on_line if frame.f_code.co_filename == self.path else None

    def on_line(self, frame: FrameType, event: str, argument: Any) -> Any:
        line = frame.f_lineno or 0
        step = self.previous_line << 32 | line
        self.counts[step] = self.counts.get(step, 0) + 1
        self.previous_line = line
        self.lines += 1
        if self.lines > MOST_LINES:
            sys.settrace(None)
        return self.on_line

    def run(self, names: dict[str, Any]) -> None:
        self.counts, self.closest = {}, {}
        self.lines = self.previous_line = 0
        names[HOOK] = self.compare
        sys.settrace(self.on_call)
        try:
            exec(self.code, names)
        finally:
            sys.settrace(None)
            self.write_profile()

    def write_profile(self) -> None:
        records = (struct.pack("Q3q", site, count, *self.closest.get(site, (0, 0)))
                   for site, count in list(self.counts.items()))
        os.pwrite(SIDE_FILE, struct.pack("q", self.lines * WORK_OF_A_LINE) + b"".join(records), 0)
