"""How the work on an input from a constraints file grows with its size."""
from __future__ import annotations

import random
import statistics
from pathlib import Path

from measuring import WORKLOADS, Bench, Word, print_table, run, seconds_and_megabytes

SIZES = (10**5, 10**6)
# The wrong program skips multiples of this, of which the input to shrink holds just one.
MISTAKE = 1009
# Shrinking a million values takes seconds, and its time varies little.
MOST_RUNS = 3


def array_rules(name: str, least: int, most: int) -> Path:
    Path(name).write_text(f"n\na[n]\nwhere\n  {least} <= n <= {most}\n  1 <= a <= 10^9\n")
    return Path(name)


def failing_input(size: int) -> Path:
    draw = random.Random(size)
    values = [MISTAKE * draw.randrange(10**5) + draw.randrange(1, MISTAKE) for _ in range(size)]
    values[draw.randrange(size)] = MISTAKE * draw.randrange(1, 10**5)
    path = Path(f"{size}.in")
    path.write_text(f"{size}\n{' '.join(map(str, values))}\n")
    return path


def commands_for(bench: Bench, size: int) -> dict[str, list[Word]]:
    bycatch, case = bench.binary("bycatch"), failing_input(size)
    exact = array_rules(f"exactly-{size}.txt", size, size)
    any_size = array_rules("any-size.txt", 1, max(SIZES))
    return {
        "Generating": [bench.binary("bycatch-gen"), "--constraints", exact, "--seed", 1],
        "Validating": [bycatch, "validate", "--constraints", any_size, case],
        "Shrinking": [bycatch, "shrink", "./wrong", "--reference", "./right",
                      "--constraints", any_size, "--input", case],
    }


def constraints(bench: Bench) -> None:
    run("gcc", "-O2", "-static", WORKLOADS / "sum.c", "-o", "right")
    run("gcc", "-O2", "-static", f"-DMISTAKE={MISTAKE}", WORKLOADS / "sum.c", "-o", "wrong")
    small, large = (commands_for(bench, size) for size in SIZES)
    rows = []
    for work in small:
        status = 1 if work == "Shrinking" else 0
        runs = [[*seconds_and_megabytes(small[work], status),
                 *seconds_and_megabytes(large[work], status)]
                for _ in range(min(bench.pairs, MOST_RUNS))]
        short, less, long, more = (statistics.median(row[at] for row in runs) for at in range(4))
        rows.append([work, f"{short:.2f} to {long:.2f} s ({long / short:.1f}×)",
                     f"{less:.0f} to {more:.0f} MB ({more / less:.1f}×)"])
    print_table(["From 100,000 to 1,000,000 values", "Time", "Peak memory"], rows)
