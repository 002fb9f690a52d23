"""Whether a script's cases can follow one another in one process without one seeing another.

Two checks must pass. The script's code reaches nothing outside its own globals but the standard
streams and a few pure modules; and after each case, those modules are unchanged.
"""
from __future__ import annotations

import dis
import sys
from collections.abc import Iterator
from types import CodeType

# Importing these has no effect outside them.
PURE_MODULES = frozenset("""
    __future__ array bisect cmath collections copy dataclasses enum fractions functools heapq
    itertools math operator pprint random re string sys time typing
""".split())
# The host sets these anew for each case, or they are constants.
SAFE_IN_SYS = frozenset("""
    argv exit float_info getrecursionlimit maxsize setrecursionlimit stderr stdin stdout
    __name__
""".split())
WAYS_OUT = frozenset("""
    __builtins__ __del__ __import__ __loader__ __spec__ breakpoint compile delattr eval exec
    getattr globals help locals setattr vars
""".split())
LOADS_OF_A_NUMBER = ("LOAD_CONST", "LOAD_SMALL_INT")
ATTRIBUTES_OUT = frozenset("attrgetter builtins detach fileno methodcaller raw sys".split())


def instructions(code: CodeType) -> Iterator[dis.Instruction]:
    yield from dis.get_instructions(code)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from instructions(constant)


def imports_of(code: CodeType) -> set[str]:
    return {step.argval for step in instructions(code) if step.opname == "IMPORT_NAME"}


def words_of(code: CodeType) -> set[str]:
    """Returns the attribute names and string constants in the code; `getattr` may use either."""
    return {step.argval for step in instructions(code) if isinstance(step.argval, str)
            and step.opname.endswith(("_ATTR", "_METHOD", "_FROM", "_CONST"))}


def is_self_contained(code: CodeType) -> bool:
    steps = [step for step in instructions(code) if step.opname != "PUSH_NULL"]
    for step, following in zip(steps, steps[1:]):
        if step.opcode not in dis.hasname:
            continue
        name = step.argval
        if step.opname == "IMPORT_NAME":
            escapes = name not in PURE_MODULES
        elif step.opname.endswith(("_ATTR", "_METHOD", "_FROM")):
            private = name.startswith("_") and name not in ("__init__", "__name__")
            unsafe_in_sys = name in vars(sys) and name not in SAFE_IN_SYS
            escapes = private or unsafe_in_sys or name in ATTRIBUTES_OUT
        elif name == "open":  # `open(0)` is a common way to read stdin.
            escapes = following.argval != 0 or following.opname not in LOADS_OF_A_NUMBER
        else:
            escapes = name in WAYS_OUT
        if escapes:
            return False
    return True


class Fingerprint:
    """The attributes of some modules, and of the classes that they define."""

    def __init__(self, module_names: set[str]) -> None:
        owners: list[object] = [sys.modules[name] for name in module_names]
        for module in list(owners):
            owners += [value for value in vars(module).values() if isinstance(value, type)]
        self._attributes = [(vars(owner), dict(vars(owner))) for owner in owners]

    def still_holds(self) -> bool:
        return all(now == then for now, then in self._attributes)
