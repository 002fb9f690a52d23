#!/usr/bin/env python3
"""g++, with each build logged beside this file. While the file `stall` is there, a build writes
half of its output and then hangs."""
import os
import signal
import sys
from pathlib import Path

here = Path(__file__).parent
arguments = sys.argv[1:]
if "-o" in arguments:
    with open(here / "builds.log", "a") as log:
        print(*arguments, file=log)
    if (here / "stall").exists():
        Path(arguments[arguments.index("-o") + 1]).write_bytes(b"\x7fELF")
        (here / "stalled").touch()
        signal.pause()
os.execvp("g++", ["g++", *arguments])
