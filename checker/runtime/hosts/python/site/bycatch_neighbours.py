"""Finds the modules that the original script would find, although a copy of it is what runs."""
from __future__ import annotations

import os
import sys

TYPE_CHECKING = False  # Importing `typing` would slow every start.
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec

SCRATCH = os.getcwd()
# Importing PathFinder would expose `importlib.machinery` to a script that has not imported it.
PATH_FINDER = next(finder for finder in sys.meta_path
                   if getattr(finder, "__name__", "") == "PathFinder")


class LastResort:
    """Takes each folder that the script has put on the path as relative to its source."""

    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if path is not None:
            return None
        beside = os.environ["BYCATCH_SOURCE_FOLDER"]
        folders = [os.path.join(beside, os.path.relpath(folder or ".", SCRATCH))
                   for folder in map(str, sys.path)]
        return PATH_FINDER.find_spec(name, folders)


def install() -> None:
    sys.meta_path.append(LastResort)
