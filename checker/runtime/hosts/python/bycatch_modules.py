"""Keeps a script from seeing modules that only its warm host has imported.

Importing `a.b` makes `b` an attribute of `a` for everyone. So a script that forgets to import
`collections.abc` would run here, and crash on a judge.
"""
from __future__ import annotations

import sys

# Before Python 3.10 each copy of `atexit` has its own handlers, and the host must run them.
AT_START = frozenset(sys.modules) | {"atexit"}


def forget_since_start() -> None:
    """Unregisters the modules imported since start-up, so that the script imports its own."""
    for name in set(sys.modules) - AT_START:
        del sys.modules[name]
        package, _, attribute = name.rpartition(".")
        if package in AT_START:
            vars(sys.modules[package]).pop(attribute, None)


def preload(names: set[str] | frozenset[str], words: set[str]) -> bool:
    """Imports `names` ahead of the script, which may import them late or only in some cases. Undoes
    that and returns False if the script's `words` show that it could notice."""
    forget_since_start()
    for name in names:
        __import__(name)
    submodules = {name.rpartition(".")[2] for name in set(sys.modules) - AT_START if "." in name}
    if words.isdisjoint(submodules | {"modules"}):
        return True
    forget_since_start()
    return False
