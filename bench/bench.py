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

from measuring import (BASELINE, ROOT, WORKLOADS, Bench, Word, cpu_milliseconds,
                       own_peak_megabytes, peak_megabytes, print_table, run)
from scaling import constraints
from waiting import KEEPING_THE_DIRECTION, compiling

SOLUTIONS = {"cpp": "solution.cpp", "python": "solution.py", "java": "Main.java"}
KEEPING_IT_IN_PYTHON = "direction = (2 if forward else 1) if vertical else (3 if forward else 4)"


def baseline_with_large_arrays() -> Path:
    """Its solution keeps the sharks in a global array of 16 MB, sized for some larger limit."""
    folder = Path(shutil.copytree(BASELINE, "large-arrays"))
    source = (BASELINE / "solution.cpp").read_text()
    (folder / "solution.cpp").write_text(source.replace(
        "    vector<Shark> sharks(count + 1);\n", "").replace(
        "int owner[", "Shark sharks[700001];\nint owner["))
    return folder


def throughput(bench: Bench) -> None:
    small: list[Word] = ["--profile", "small"]
    cpp, python, java = (BASELINE / name for name in SOLUTIONS.values())
    forking = Path("forking.py")
    forking.write_text("import os\n" + python.read_text())
    large = baseline_with_large_arrays()
    dialogue = WORKLOADS / "dialogue"
    twin, large_twin = (Path(shutil.copy(source, name)) for source, name in (
        (cpp, "twin.cpp"), (large / "solution.cpp", "large-twin.cpp")))
    own: list[Word] = ["--generator", BASELINE / "gen.cpp", "--cases", 4_000]
    # Each bash loop, as its folder, language and cases, with the runs that are compared with it.
    measures: dict[tuple[Path, str, int], dict[str, list[Word]]] = {
        (BASELINE, "cpp", 200): {
            "C++": [cpp, *small, "--cases", 20_000],
            "C++ with `--cold`": [cpp, *small, "--cases", 3_000, "--cold"],
            "The four solvers against each other": [*small, "--cases", 40_000],
            "Your own problem, all three in C++": [cpp, "--reference", twin, *own],
            "Constraints, with both programs in C++":
                [cpp, "--reference", twin, "--constraints", WORKLOADS / "small_grids.txt",
                 "--cases", 4_000]},
        (large, "cpp", 200): {
            "Your own problem, with 16 MB of static arrays":
                [large / "solution.cpp", "--reference", large_twin, *own]},
        (BASELINE, "python", 40): {
            "Python": [python, *small, "--cases", 20_000],
            "Python that imports `os`, and so forks": [forking, *small, "--cases", 2_000]},
        (BASELINE, "java", 40): {"Java": [java, *small, "--cases", 20_000]},
        (dialogue, "cpp", 200): {
            "An interactive problem, against a loop with a named pipe":
                [dialogue / "solution.cpp", "--cases", 2_000]},
    }
    rows = []
    for (folder, language, cases), runs in measures.items():
        loops = []
        rates: dict[str, list[tuple[float, float]]] = {title: [] for title in runs}
        for _ in range(bench.pairs):
            loops.append(float(run("bash", folder / "loop.sh", language, cases)))
            for title, arguments in runs.items():
                rates[title].append(bench.cases_a_second(*arguments))
        for title, both in rates.items():
            plain, guided = zip(*both)
            for name, ours in (title, plain), ("Its guided cases", guided):
                if not any(ours):
                    continue
                ratio = statistics.median(rate / loop for rate, loop in zip(ours, loops))
                rows.append([name, f"{statistics.median(ours):,.0f}",
                             f"{statistics.median(loops):,.0f}", f"{ratio:,.0f}×"])
    print_table(["Cases a second", "bycatch", "`loop.sh`", "Ratio"], rows)


def seconds_to_fail(bench: Bench, *arguments: Word) -> list[str]:
    """The median and the worst over some seeds, after one run that fills the cache."""
    times = [bench.seconds_to_fail(*arguments, seed=seed) for seed in range(bench.pairs + 1)]
    return [f"{statistics.median(times[1:]):.1f} s", f"{max(times[1:]):.1f} s"]


def counterexamples(bench: Bench) -> None:
    rows = []
    for language, name in SOLUTIONS.items():
        source = (BASELINE / name).read_text()
        keeping = KEEPING_IT_IN_PYTHON if language == "python" else KEEPING_THE_DIRECTION
        Path(name).write_text(source.replace(keeping, ""))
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


def passes(bench: Bench) -> None:
    solution = BASELINE / "solution.cpp"
    twin = shutil.copy(solution, "twin.cpp")
    problems: dict[str, list[Word]] = {
        "The built-in problem": [],
        "A generator": ["--reference", twin, "--generator", BASELINE / "gen.cpp"],
        "Constraints": ["--reference", twin,
                        "--constraints", ROOT / "examples/fishing/constraints.txt"]}
    rows = []
    for title, problem in problems.items():
        bench.bycatch("stress", solution, *problem, "--cases", 1)  # This fills the cache.
        start = time.monotonic()
        result = bench.bycatch("stress", solution, *problem)["results"][0]
        rows.append([title, f"{time.monotonic() - start:.1f} s", f"{result['cases']:,}",
                     f"{result['guided']['cases']:,}"])
    print_table(["A default pass of a built C++ program", "Time", "Generated", "Guided"], rows)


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
    twin = shutil.copy(BASELINE / "solution.cpp", "twin.cpp")
    for cases in (3_000, 30_000):
        peak = own_peak_megabytes(bench.binary("bycatch"), "stress", BASELINE / "solution.cpp",
                                  "--reference", twin, "--generator", BASELINE / "gen.cpp",
                                  "--cases", cases, "--seed", 1)
        rows.append([f"{cases:,} cases of a generator, and four times as many guided",
                     f"{peak:.1f} MB"])
    print_table(["bycatch itself", "Peak memory"], rows)


def mistakes(bench: Bench) -> None:
    print(run(bench.build / "bench/cases_to_failure"))


def main() -> None:
    sections = {section.__name__: section for section in (
        throughput, compiling, counterexamples, passes, constraints, solvers, growth, memory,
        mistakes)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, required=True)
    parser.add_argument("--pairs", type=int, default=5, help="runs of each measure (default 5)")
    parser.add_argument("--testlib", type=lambda name: Path(name).absolute(), metavar="FOLDER",
                        help="where testlib.h is, for the rows that need it")
    parser.add_argument("sections", nargs="*", help=", ".join(sections) + " (default: all)")
    options = parser.parse_args()
    if unknown := set(options.sections) - set(sections):
        parser.error(f"there is no section {unknown.pop()}")
    bench = Bench(options.build.absolute(), options.pairs, options.testlib)

    # The loop's files go to tmpfs, where it is fastest.
    folder = tempfile.mkdtemp(dir="/dev/shm" if os.access("/dev/shm", os.W_OK) else None)
    # The cache is on the disk, as a user's is. A container's tmpfs may also be too small for it.
    caches = tempfile.mkdtemp(dir=bench.build)
    os.environ.update(TMPDIR=folder, BYCATCH_CACHE=f"{caches}/cache")
    os.chdir(folder)
    try:
        for name in options.sections or sections:
            sections[name](bench)
    finally:
        shutil.rmtree(folder)
        shutil.rmtree(caches)


main()
