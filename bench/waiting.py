"""How long a user waits for a report, the compiler included."""
from __future__ import annotations

import os
import shutil
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from measuring import BASELINE, WORKLOADS, Bench, Word, print_table, run, seconds_of

# Deleting this from the baseline's C++ or Java makes it forget the direction after a bounce.
KEEPING_THE_DIRECTION = "s.dir = vertical ? (forward ? 2 : 1) : (forward ? 3 : 4);"
# For measures that take so long that more pairs would be most of the benchmark.
MOST_SLOW_PAIRS = 3

edits = count(1)


def saved_anew(name: str, source: str) -> Path:
    """With a change that no cache has seen."""
    Path(name).write_text(f"{source}\nint edit_{next(edits)};\n")
    return Path(name)


def compiler_seconds(sources: list[Path]) -> float:
    return sum(seconds_of(lambda: run("g++", "-O2", source, "-o", "plain")) for source in sources)


def contest_sources() -> tuple[str, str]:
    """The baseline's solution with bits/stdc++.h, right and wrong."""
    lines = (BASELINE / "solution.cpp").read_text().splitlines(keepends=True)
    right = "#include <bits/stdc++.h>\n" + "".join(
        line for line in lines if not line.startswith("#include"))
    return right, right.replace(KEEPING_THE_DIRECTION, "")


def row(title: str, ours: float, theirs: float, ratio: float | None = None) -> list[str]:
    return [title, f"{ours:.2f} s", f"{theirs:.2f} s", f"{ratio or ours / theirs:.2f}"]


def wrong_edit() -> list[Word]:
    return [saved_anew("mine.cpp", contest_sources()[1])]


def testlib_problem(testlib: Path) -> list[Path]:
    """A wrong solution and its three tools, in a new folder."""
    folder = Path(f"problem-{next(edits)}")
    folder.mkdir()
    shutil.copy(testlib / "testlib.h", folder)
    right, wrong = contest_sources()
    texts = {"mine": wrong, "reference": right}
    texts |= {name: (WORKLOADS / f"{name}.cpp").read_text() for name in ("generator", "validator")}
    return [saved_anew(f"{folder}/{name}.cpp", text) for name, text in texts.items()]


def as_arguments(sources: list[Path]) -> list[Word]:
    return [sources[0], *(f"--{tool.stem}={tool}" for tool in sources[1:])]


@contextmanager
def empty_cache() -> Iterator[None]:
    usual = os.environ["BYCATCH_CACHE"]
    os.environ["BYCATCH_CACHE"] = f"{usual}-{next(edits)}"
    try:
        yield
    finally:
        shutil.rmtree(os.environ["BYCATCH_CACHE"], ignore_errors=True)
        os.environ["BYCATCH_CACHE"] = usual


def wait_for_precompiling() -> None:
    """As a user would, who thinks for some seconds before the next edit."""
    cache = f"BYCATCH_CACHE={os.environ['BYCATCH_CACHE']}\0".encode()

    def uses_the_cache(process: Path) -> bool:
        try:
            return cache in (process / "environ").read_bytes()
        except OSError:
            return False

    while any(map(uses_the_cache, Path("/proc").glob("[0-9]*"))):
        time.sleep(0.1)


@contextmanager
def watching(bench: Bench) -> Iterator[Callable[[], float]]:
    """Gives a function that saves an edit, and returns the time until its report."""
    command = [str(bench.binary("bycatch")), "stress", "mine.cpp", "--watch", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        def read_report() -> None:
            if not process.stdout or b"wrong-answer" not in process.stdout.readline():
                raise SystemExit("--watch did not report the failure")

        def save_and_wait() -> float:
            wrong_edit()
            return seconds_of(read_report)

        try:
            read_report()
            yield save_and_wait
        finally:
            process.terminate()


def saved_edit(bench: Bench) -> list[list[str]]:
    def edit_and_run() -> float:
        return bench.seconds_to_fail(*wrong_edit())

    with empty_cache():
        first, second = edit_and_run(), edit_and_run()
        wait_for_precompiling()
        ours, theirs, ratio = bench.paired(
            edit_and_run, lambda: compiler_seconds([Path("mine.cpp")]))
        with watching(bench) as save_and_wait:
            watched = bench.paired(save_and_wait, lambda: compiler_seconds([Path("mine.cpp")]))
    return [row("A wrong `bits/stdc++.h` solution, on an empty cache", first, theirs),
            row("Its first edit", second, theirs),
            row("Each later edit", ours, theirs, ratio),
            row("Under `--watch`, for a failure that is still there", *watched)]


def new_problem(bench: Bench, testlib: Path) -> list[list[str]]:
    def write_and_run() -> float:
        return bench.seconds_to_fail(*as_arguments(testlib_problem(testlib)))

    with empty_cache():
        first = write_and_run()
        write_and_run()
        wait_for_precompiling()
        ours, theirs, ratio = bench.paired(
            write_and_run, lambda: compiler_seconds(testlib_problem(testlib)), MOST_SLOW_PAIRS)
    return [row("A new testlib problem of four sources, on an empty cache", first, theirs),
            row("Each later one", ours, theirs, ratio)]


def compiling(bench: Bench) -> None:
    rows = saved_edit(bench)
    rows += new_problem(bench, bench.testlib) if bench.testlib else [
        ["A new testlib problem: skipped without `--testlib`", "", "", ""]]
    print_table(["From the saved file to the report", "bycatch", "`g++ -O2` alone", "Ratio"], rows)
