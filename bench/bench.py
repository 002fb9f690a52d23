"""The figures of docs/performance.md, as Markdown tables. Run it through scripts/bench.sh."""
from __future__ import annotations

import argparse
import os
import random
import shutil
import statistics
import tempfile
import time
from pathlib import Path

from measuring import (Bench, Word, cpu_milliseconds, own_peak_megabytes, peak_megabytes,
                       print_table, run)

ROOT = Path(__file__).resolve().parent.parent
BASELINE = ROOT / "bench/baseline"
SOLUTIONS = {"cpp": "solution.cpp", "python": "solution.py", "java": "Main.java"}
# Deleting this from a baseline solution makes it forget the direction after a bounce.
KEEPING_THE_DIRECTION = {
    "cpp": "s.dir = vertical ? (forward ? 2 : 1) : (forward ? 3 : 4);",
    "python": "direction = (2 if forward else 1) if vertical else (3 if forward else 4)",
    "java": "s.dir = vertical ? (forward ? 2 : 1) : (forward ? 3 : 4);",
}


def throughput(bench: Bench) -> None:
    small: list[Word] = ["--profile", "small"]
    cpp, python, java = (BASELINE / name for name in SOLUTIONS.values())
    forking = Path("forking.py")
    forking.write_text("import os\n" + python.read_text())
    measures: list[tuple[str, str, list[Word]]] = [
        ("C++", "cpp", [cpp, *small, "--cases", 20_000]),
        ("Python", "python", [python, *small, "--cases", 20_000]),
        ("Python that imports `os`, and so forks", "python", [forking, *small, "--cases", 2_000]),
        ("Java", "java", [java, *small, "--cases", 20_000]),
        ("C++ with `--cold`", "cpp", [cpp, *small, "--cases", 3_000, "--cold"]),
        ("The four solvers against each other", "cpp", [*small, "--cases", 40_000]),
        ("Your own problem, all three in C++", "cpp",
         [cpp, "--reference", cpp, "--generator", BASELINE / "gen.cpp", "--cases", 8_000]),
    ]
    rows = []
    for title, language, arguments in measures:
        loop_cases = 200 if language == "cpp" else 40
        ours, loop, ratio = bench.paired(
            lambda: bench.cases_a_second(*arguments),
            lambda: float(run("bash", BASELINE / "loop.sh", language, loop_cases)))
        rows.append([title, f"{ours:,.0f}", f"{loop:,.0f}", f"{ratio:,.0f}×"])
    print_table(["Cases a second", "bycatch", "`loop.sh`", "Ratio"], rows)


def seconds_to_fail(bench: Bench, *arguments: Word) -> list[str]:
    """The median and the worst over some seeds, after one run that fills the cache."""
    times = []
    for seed in range(bench.pairs + 1):
        start = time.monotonic()
        report = bench.bycatch("stress", *arguments, "--seed", seed, "--no-saved")
        times.append(time.monotonic() - start)
        if report["stopped_by"] != "failure":
            raise SystemExit(f"a wrong program passed: {arguments}")
    return [f"{statistics.median(times[1:]):.1f} s", f"{max(times[1:]):.1f} s"]


def counterexamples(bench: Bench) -> None:
    rows = []
    for language, name in SOLUTIONS.items():
        source = (BASELINE / name).read_text()
        Path(name).write_text(source.replace(KEEPING_THE_DIRECTION[language], ""))
        rows.append([f"`{name}`, direction not kept (1 shark)", *seconds_to_fail(bench, name)])
        Path(name).write_text(source.replace(".size > s.size", ".size < 0").replace(
            "[0] < size", "[0] > 0").replace(".size < s.size", ".size > 0"))
        rows.append([f"`{name}`, last arrival wins (2 sharks)", *seconds_to_fail(bench, name)])
    array, tree = ROOT / "examples/max-subarray", ROOT / "examples/tree-diameter"
    rows.append(["`examples/max-subarray`", *seconds_to_fail(
        bench, array / "mine.cpp", "--reference", array / "brute.py",
        "--generator", array / "gen.py")])
    rows.append(["`examples/tree-diameter`", *seconds_to_fail(
        bench, tree / "mine.cpp", "--reference", tree / "brute.cpp",
        "--generator", tree / "gen.cpp", "--validator", tree / "validator.cpp")])
    print_table(["From a built program to the report", "Median", "Worst"], rows)


def solvers(bench: Bench) -> None:
    baseline = Path("baseline").absolute()
    run("g++", "-O2", "-static", BASELINE / "solution.cpp", "-o", baseline)
    cases = [Path("full.in"), Path("slowest.in")]
    for case in cases:
        case.write_text(run(bench.binary("bycatch-gen"), "--seed", 1, "--profile", case.stem))
    rows = []
    for solver in sorted((bench.build / "bin").glob("bycatch-solver-*")):
        row = [f"`{solver.name.removeprefix('bycatch-solver-')}`"]
        for case in cases:
            runs = max(1, min(40, int(200 / cpu_milliseconds(solver, case, 1))))
            _, ours, ratio = bench.paired(lambda: cpu_milliseconds(baseline, case, 20),
                                          lambda: cpu_milliseconds(solver, case, runs))
            row += [f"{ours:,.2f} ms", f"{ratio:.3g}×"]
        rows.append(row)
    print_table(["CPU time", "Random full grid", "Against `solution.cpp`",
                 "Nobody meets", "Against `solution.cpp`"], rows)


def growth(bench: Bench) -> None:
    """On 1,000×1,000, where there is room for ten times the sharks."""
    draw = random.Random(1)
    cases = []
    for count in (10_000, 100_000):
        cases.append(Path(f"{count}.in"))
        sharks = zip(draw.sample(range(10**6), count), draw.sample(range(1, 10**6), count))
        cases[-1].write_text(f"1000 1000 {count}\n" + "".join(
            f"{cell // 1000 + 1} {cell % 1000 + 1} {draw.randint(0, 1000)} {draw.randint(1, 4)} "
            f"{size}\n" for cell, size in sharks))
    rows = []
    for name in ("reflect", "packed"):
        solver = bench.binary(f"bycatch-solver-{name}")
        more, fewer, ratio = bench.paired(lambda: cpu_milliseconds(solver, cases[1], 1),
                                          lambda: cpu_milliseconds(solver, cases[0], 1))
        before, after = (peak_megabytes(solver, case) for case in cases)
        rows.append([f"`{name}`", f"{fewer:.0f} to {more:.0f} ms ({ratio:.1f}×)",
                     f"{before:.1f} to {after:.1f} MB ({after / before:.1f}×)"])
    print_table(["From 10,000 to 100,000 sharks", "CPU time", "Peak memory"], rows)


def memory(bench: Bench) -> None:
    rows = []
    for cases in (3_000, 30_000):
        peak = own_peak_megabytes(bench.binary("bycatch"), "stress", BASELINE / "solution.cpp",
                                  "--cases", cases, "--seed", 1)
        rows.append([f"{cases:,} mixed cases", f"{peak:.1f} MB"])
    print_table(["bycatch itself", "Peak memory"], rows)


def mistakes(bench: Bench) -> None:
    print(run(bench.build / "bench/cases_to_failure"))


def main() -> None:
    sections = {section.__name__: section
                for section in (throughput, counterexamples, solvers, growth, memory, mistakes)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, required=True)
    parser.add_argument("--pairs", type=int, default=5, help="runs of each measure (default 5)")
    parser.add_argument("sections", nargs="*", help=", ".join(sections) + " (default: all)")
    options = parser.parse_args()
    if unknown := set(options.sections) - set(sections):
        parser.error(f"there is no section {unknown.pop()}")
    bench = Bench(options.build.absolute(), options.pairs)

    # The loop's files go to tmpfs, where it is fastest.
    folder = tempfile.mkdtemp(dir="/dev/shm" if os.access("/dev/shm", os.W_OK) else None)
    os.environ.update(TMPDIR=folder, BYCATCH_CACHE=f"{folder}/cache")
    os.chdir(folder)
    try:
        for name in options.sections or sections:
            sections[name](bench)
    finally:
        shutil.rmtree(folder)


main()
