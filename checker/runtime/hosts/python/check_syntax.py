"""check_syntax.py SCRIPT: Python's build step.

The first line says how the host will start the script's cases, and then the interpreter's own
path, since a version manager's wrapper would slow every start. Each further line is about a module
beside the source: `imports NAME`, `overrides NAME` or `hide NAME`.
"""
from __future__ import annotations

import ast
import os
import sys
from importlib import import_module
from types import CodeType

from bycatch_isolation import imports_of, is_self_contained


def modules_in(folder: str) -> set[str]:
    entries = os.listdir(folder) if os.access(folder, os.R_OK) else []
    return {name for entry in entries if "." not in (name := entry.removesuffix(".py"))}


def standard_module_serves(name: str, source: bytes) -> bool:
    """Whether the standard module has everything that the script takes from `name`. A `queue.py`
    among solutions is most often another solution, and would not be there on a judge."""
    taken = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.ImportFrom) and node.module == name:
            taken |= {alias.name for alias in node.names} - {"*"}
        elif isinstance(node, ast.Attribute) and getattr(node.value, "id", None) == name:
            taken.add(node.attr)
    try:
        return all(hasattr(import_module(name), attribute) for attribute in taken)
    except ImportError:
        return False


def describe_neighbours(code: CodeType, source: bytes) -> None:
    imported = {name.partition(".")[0] for name in imports_of(code)}
    standard = modules_in(os.path.dirname(os.__file__)) | set(sys.builtin_module_names)
    standard |= set(getattr(sys, "stdlib_module_names", ()))
    folder = os.environ["BYCATCH_SOURCE_FOLDER"]
    for name in modules_in(folder) & (imported | standard):
        if name not in standard:
            print("imports", name)
        elif name in imported and not standard_module_serves(name, source):
            print("overrides", name)
        else:
            print("hide", name)


def main() -> None:
    with open(sys.argv[1], "rb") as file:
        source = file.read()
    try:
        code = compile(source, sys.argv[1], "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        from traceback import format_exception_only
        sys.exit("".join(format_exception_only(type(error), error)))
    print("in-place" if is_self_contained(code) else "forked", sys.executable)
    describe_neighbours(code, source)


main()
