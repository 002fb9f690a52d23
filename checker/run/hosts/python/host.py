"""A warm interpreter: host.py SCRIPT [ARGUMENT...].

It compiles the script once and forks for each case (see protocol.hpp). The script itself never
runs in the parent, so no state passes from one case to the next.
"""
from __future__ import annotations

import atexit
import gc
import os
import struct
import sys
from types import CodeType, ModuleType

REQUESTS, REPLIES, REQUEST_SIZE = 3, 4, 32
ARGUMENT_SLOT = "{bycatch-argument}"

# Importing these has no effect that a fork would carry over; `random` reseeds itself in a child.
PRELOADABLE = frozenset("""
    array bisect cmath collections copy dataclasses datetime decimal enum fractions functools heapq
    io itertools json math operator pathlib pprint queue random re statistics string threading time
    typing
""".split())


def preload(code: CodeType) -> None:
    for name in PRELOADABLE.intersection(code.co_names):
        __import__(name)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            preload(constant)


def report(error: BaseException) -> int:
    """Does what the interpreter does with an uncaught exception, and returns the exit status."""
    if not isinstance(error, SystemExit):
        sys.excepthook(type(error), error, error.__traceback__)
        return 1
    if error.code is None or isinstance(error.code, int):
        return (error.code or 0) & 0xFF
    print(error.code, file=sys.stderr)
    return 1


def flush_streams() -> bool:
    try:
        for stream in (sys.stdout, sys.__stdout__, sys.stderr):
            if stream is not None and not getattr(stream, "closed", False):
                stream.flush()
    except (OSError, ValueError, AttributeError):
        return False
    return True


def run_and_exit(code: CodeType, main: ModuleType) -> None:
    """The steps of a normal exit that a program can observe, without the slow teardown."""
    status = 0
    try:
        exec(code, vars(main))
    except BaseException as error:
        status = report(error)
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    if not flush_streams():
        status = 120
    vars(main).clear()  # Closes the files that the program left open.
    flush_streams()
    os._exit(status)


def has_children() -> bool:
    try:
        os.waitpid(-1, os.WNOHANG)
    except ChildProcessError:
        return False
    return True


def reply(status: int, cpu_seconds: float, peak_kibibytes: int, left_behind: bool) -> None:
    cpu_microseconds = int(cpu_seconds * 1e6)
    os.write(REPLIES, struct.pack("4q", status, cpu_microseconds, peak_kibibytes, left_behind))


def serve() -> None:
    del sys.argv[0]
    script = os.path.abspath(sys.argv[0])
    sys.path[0] = os.path.dirname(script)
    with open(script, "rb") as source:
        code = compile(source.read(), script, "exec", dont_inherit=True)
    preload(code)
    main = ModuleType("__main__")
    vars(main).update(__file__=script, __builtins__=sys.modules["builtins"])
    sys.modules["bycatch_host"], sys.modules["__main__"] = sys.modules["__main__"], main
    slot = sys.argv.index(ARGUMENT_SLOT) if ARGUMENT_SLOT in sys.argv else 0
    # These two frames must not count against the program's recursion limit.
    sys.setrecursionlimit(sys.getrecursionlimit() + 2)
    if hasattr(gc, "freeze"):
        gc.freeze()  # A collection in the child would touch, and so copy, every page.

    reply(0, 0, 0, False)
    while request := os.read(REQUESTS, REQUEST_SIZE):
        child = os.fork()
        if child == 0:
            os.close(REQUESTS)
            os.close(REPLIES)
            if slot:
                sys.argv[slot] = request.rstrip(b"\0").decode()
            run_and_exit(code, main)
        _, status, usage = os.wait4(child, 0)
        reply(status, usage.ru_utime + usage.ru_stime, usage.ru_maxrss, has_children())


serve()
