"""How long a user waits for a report, the compiler included."""
from __future__ import annotations

import os
import shutil
from itertools import count
from pathlib import Path

from measuring import BASELINE, WORKLOADS, Bench, print_table, run, seconds_of

# Deleting this from the baseline's C++ or Java makes it forget the direction after a bounce.
KEEPING_THE_DIRECTION = "s.dir = vertical ? (forward ? 2 : 1) : (forward ? 3 : 4);"
# Compiling testlib with -O2 takes so long that more pairs would be most of the benchmark.
MOST_PAIRS_WITH_TESTLIB = 3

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


def saved_edit(bench: Bench) -> list[list[str]]:
    def edit_and_run() -> float:
        return bench.seconds_to_fail(saved_anew("mine.cpp", contest_sources()[1]))

    first, second = edit_and_run(), edit_and_run()
    ours, theirs, ratio = bench.paired(edit_and_run, lambda: compiler_seconds([Path("mine.cpp")]))
    return [row("A wrong `bits/stdc++.h` solution, on an empty cache", first, theirs),
            row("Its first edit, which precompiles the header", second, theirs),
            row("Each later edit", ours, theirs, ratio)]


def new_problem(bench: Bench) -> list[list[str]]:
    if bench.testlib is None:
        return [["A new testlib problem: skipped without `--testlib`", "", "", ""]]
    header = bench.testlib / "testlib.h"
    right, wrong = contest_sources()
    texts = {"mine": wrong, "reference": right}
    texts |= {name: (WORKLOADS / f"{name}.cpp").read_text() for name in ("generator", "validator")}
    sources: list[Path] = []

    def write_and_run() -> float:
        folder = Path(f"problem-{next(edits)}")
        folder.mkdir()
        shutil.copy(header, folder)
        sources[:] = [saved_anew(f"{folder}/{name}.cpp", text) for name, text in texts.items()]
        return bench.seconds_to_fail(sources[0], *(f"--{tool.stem}={tool}" for tool in sources[1:]))

    first = write_and_run()
    write_and_run()
    ours, theirs, ratio = bench.paired(write_and_run, lambda: compiler_seconds(sources),
                                       MOST_PAIRS_WITH_TESTLIB)
    return [row("A new testlib problem of four sources, on an empty cache", first, theirs),
            row("Another, with its headers seen before", ours, theirs, ratio)]


def compiling(bench: Bench) -> None:
    rows = []
    cache = os.environ["BYCATCH_CACHE"]
    for measure in (saved_edit, new_problem):
        os.environ["BYCATCH_CACHE"] = f"{cache}-{measure.__name__}"
        rows += measure(bench)
        shutil.rmtree(os.environ["BYCATCH_CACHE"], ignore_errors=True)
    os.environ["BYCATCH_CACHE"] = cache
    print_table(["From the saved file to the report", "bycatch", "`g++ -O2` alone", "Ratio"], rows)


def slow_solution(bench: Bench) -> None:
    """One run of each is enough, since budgets of time decide most of its length."""
    def default_run(binary: Path) -> float:
        return seconds_of(lambda: run(binary, "stress", WORKLOADS / "slow.py", "--seed", 1))

    title, ours = "A correct but slow Python solution", default_run(bench.binary("bycatch"))
    if bench.earlier is None:
        measured = [title, f"{ours:.2f} s", "skipped without `--earlier`", ""]
    else:
        measured = row(title, ours, default_run(bench.earlier))
    print_table(["A default run", "bycatch", "The earlier bycatch", "Ratio"], [measured])
