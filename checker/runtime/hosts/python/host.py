"""A warm interpreter: host.py SCRIPT [ARGUMENT...].

It compiles the script once and runs it only in forked children (see protocol.hpp). A child takes
one case, or, as long as no state can pass between them (bycatch_isolation.py), one after another.
"""
from __future__ import annotations

import bycatch_modules  # Must be first, to see only the modules that a fresh interpreter has.

import atexit
import gc
import io
import os
import resource
import struct
import sys
from contextlib import suppress
from types import CodeType, ModuleType
from typing import IO, Any
from weakref import WeakSet

from bycatch_isolation import PURE_MODULES, Fingerprint, imports_of, is_self_contained, words_of

REQUESTS, REPLIES, REQUEST_SIZE = 3, 4, 32
ARGUMENT_SLOT = "{bycatch-argument}"
# The extra modules carry no state through a fork either; `random` reseeds itself in a child.
PRELOADABLE = PURE_MODULES | {"datetime", "decimal", "json", "pathlib", "queue", "threading"}
MOST_GROWTH_KIBIBYTES = 16 * 1024


def report(error: BaseException) -> int:
    """Does what the interpreter does with an uncaught exception, and returns the exit status."""
    if not isinstance(error, SystemExit):
        sys.excepthook(type(error), error, error.__traceback__)
        return 1
    if error.code is None or isinstance(error.code, int):
        return (error.code or 0) & 0xFF
    print(error.code, file=sys.stderr)
    return 1


def flush(*streams: object) -> bool:
    try:
        for stream in streams:
            if hasattr(stream, "flush") and not getattr(stream, "closed", False):
                stream.flush()
    except (OSError, ValueError):
        return False
    return True


def has_children() -> bool:
    try:
        os.waitpid(-1, os.WNOHANG)
    except ChildProcessError:
        return False
    return True


def reply(status: int, cpu_seconds: float = 0, kibibytes: int = 0,
          left_behind: bool = False) -> None:
    os.write(REPLIES, struct.pack("4q", status, int(cpu_seconds * 1e6), kibibytes, left_behind))


def new_stream(descriptor: int, mode: str) -> io.TextIOWrapper:
    """Opens a standard stream as the interpreter does at start-up."""
    binary = open(descriptor, mode + "b", closefd=False)
    return io.TextIOWrapper(binary, encoding="utf-8", errors="surrogateescape", newline="\n")


def peak_kibibytes() -> int:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


class Script:
    def __init__(self, command: list[str]) -> None:
        self.command = command
        self.path = os.path.abspath(command[0])
        with open(self.path, "rb") as file:
            source = file.read()
        self.code: CodeType = compile(source, self.path, "exec", dont_inherit=True)
        self.tracer = None
        if os.environ.pop("BYCATCH_TRACED", ""):
            from bycatch_tracing import Tracer
            self.tracer = Tracer(source, self.path)
        self.imports = imports_of(self.code)
        self.opened: WeakSet[IO[Any]] = WeakSet()
        self.has_opened = False
        sys.path[0] = os.path.dirname(self.path)
        is_preloaded = bycatch_modules.preload(PRELOADABLE & self.imports, words_of(self.code))
        self.self_contained = is_preloaded and is_self_contained(self.code)

    def await_case(self) -> None:
        request = os.read(REQUESTS, REQUEST_SIZE)
        if not request:
            os._exit(0)
        argument = request.rstrip(b"\0").decode()
        sys.argv = [argument if word == ARGUMENT_SLOT else word for word in self.command]

    def open(self, *arguments: Any, **options: Any) -> Any:
        """Tracks the script's files. As usual, closing or dropping `open(0)` closes stdin."""
        file = open(*arguments, **options)
        self.opened.add(file)
        self.has_opened = True
        return file

    def close_files(self, spare_stdin: int) -> None:
        """Closes the script's files now, or the collector could do so during a later case."""
        for file in list(self.opened):
            with suppress(OSError):
                file.close()
        os.dup2(spare_stdin, 0)

    def run(self) -> int:
        """Runs the script, then the observable steps of a normal exit, but no slow teardown."""
        main = sys.modules["__main__"] = ModuleType("__main__")
        vars(main).update(__file__=self.path, __builtins__=sys.modules["builtins"])
        if self.self_contained:
            vars(main)["open"] = self.open
        stdout = sys.stdout
        status = 0
        try:
            if self.tracer:
                self.tracer.run(vars(main))
            else:
                exec(self.code, vars(main))
        except BaseException as error:
            status = report(error)
        if "threading" in sys.modules and not self.self_contained:
            sys.modules["threading"]._shutdown()
        atexit._run_exitfuncs()
        if not flush(sys.stdout, stdout, sys.stderr):
            status = 120
        vars(main).clear()  # Closes the files that the program left open.
        flush(sys.stdout, stdout)
        return status

    def take_one_case(self) -> int:
        self.await_case()
        os.close(REQUESTS)
        os.close(REPLIES)
        return self.run()

    def take_cases_while_clean(self) -> int:
        """Returns the status of the last case, for the parent to send."""
        originals = sys.argv, sys.stdin, sys.stdout, sys.stderr
        recursion_limit = sys.getrecursionlimit()
        most_kibibytes = peak_kibibytes() + MOST_GROWTH_KIBIBYTES
        fingerprint = Fingerprint(self.imports)
        spare_stdin = os.dup(0)
        while True:
            self.await_case()
            sys.stdin, sys.stdout = new_stream(0, "r"), new_stream(1, "w")
            status = self.run()
            sys.argv, sys.stdin, sys.stdout, sys.stderr = originals
            sys.setrecursionlimit(recursion_limit)
            if self.has_opened:
                self.close_files(spare_stdin)
            has_grown = peak_kibibytes() > most_kibibytes
            if has_grown or sys.stderr.closed or not fingerprint.still_holds():
                return status
            reply(status << 8)
            if "random" in self.imports:
                sys.modules["random"].seed()


def serve() -> None:
    script = Script(sys.argv[1:])
    sys.modules["bycatch_host"] = sys.modules["__main__"]
    # The host's frames must not count against the program's recursion limit.
    sys.setrecursionlimit(sys.getrecursionlimit() + 4)
    if hasattr(gc, "freeze"):
        gc.freeze()  # A collection in the child would touch, and so copy, every page.

    reply(0)
    while True:
        child = os.fork()
        if child == 0:
            reusable = script.self_contained
            os._exit(script.take_cases_while_clean() if reusable else script.take_one_case())
        _, status, usage = os.wait4(child, 0)
        # A reused child's CPU time spans many cases, so bycatch's own measurement is used instead.
        cpu_seconds = 0 if script.self_contained else usage.ru_utime + usage.ru_stime
        reply(status, cpu_seconds, usage.ru_maxrss, has_children())


serve()
