"""Running things and timing them. What to measure is in the other files."""
from __future__ import annotations

import json
import os
import statistics
import subprocess
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Union

Word = Union[str, int, Path]

ROOT = Path(__file__).resolve().parent.parent
BASELINE = ROOT / "bench/baseline"
WORKLOADS = ROOT / "bench/workloads"


def run(*command: Word, allowed: Sequence[int] = (0,)) -> str:
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True)
    if done.returncode not in allowed:
        raise SystemExit(f"{command} exited with {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout


def seconds_of(action: Callable[[], object]) -> float:
    start = time.monotonic()
    action()
    return time.monotonic() - start


def seconds_and_megabytes(command: Sequence[Word], status: int) -> tuple[float, float]:
    """The peak is that of its largest process."""
    seconds = seconds_of(
        lambda: run("/usr/bin/time", "-f", "%M", "-o", "peak", *command, allowed=[status]))
    return seconds, int(Path("peak").read_text().split()[-1]) / 1024


def cpu_milliseconds(program: Path, case: Path, runs: int) -> float:
    """Of the whole process, from its exec to its exit; the mean of some runs."""
    seconds = 0.0
    for _ in range(runs):
        streams = [(os.POSIX_SPAWN_OPEN, 0, str(case), os.O_RDONLY, 0),
                   (os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0),
                   (os.POSIX_SPAWN_OPEN, 2, os.devnull, os.O_WRONLY, 0)]
        child = os.posix_spawn(program, [str(program)], {"LC_ALL": "C"}, file_actions=streams)
        _, status, usage = os.wait4(child, 0)
        if status != 0:
            raise SystemExit(f"{program} failed on {case}")
        seconds += usage.ru_utime + usage.ru_stime
    return 1000 * seconds / runs


def peak_megabytes(program: Path, case: Path) -> float:
    """Through GNU time, since a child's peak starts from that of its parent."""
    with case.open() as stdin:
        done = subprocess.run(["/usr/bin/time", "-f", "%M", program], stdin=stdin,
                              capture_output=True, text=True, check=True)
    return int(done.stderr.split()[-1]) / 1024


def own_peak_megabytes(*command: Word) -> float:
    """Of that one process, without its children."""
    peak = 0
    with subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            for line in Path(f"/proc/{process.pid}/status").read_text().splitlines():
                if line.startswith("VmHWM"):
                    peak = int(line.split()[1])
            time.sleep(0.005)
    return peak / 1024


@dataclass
class Bench:
    build: Path
    pairs: int
    testlib: Path | None

    def binary(self, name: str) -> Path:
        return self.build / "bin" / name

    def bycatch(self, *arguments: Word) -> dict[str, Any]:
        report: dict[str, Any] = json.loads(
            run(self.binary("bycatch"), *arguments, "--json", allowed=(0, 1)))
        return report

    def cases_a_second(self, *arguments: Word) -> tuple[float, float]:
        """Of the generated cases, and of the guided ones, which is 0 if there are none."""
        report = self.bycatch("stress", *arguments, "--no-sanitize")
        if report["stopped_by"] != "cases":
            raise SystemExit(f"a correct program did not agree: {report}")
        guided = report["results"][-1]["guided"]
        return (report["cases"] / report["seconds"],
                guided["cases"] / guided["seconds"] if guided["cases"] else 0)

    def seconds_to_fail(self, *arguments: Word, seed: int = 1) -> float:
        start = time.monotonic()
        report = self.bycatch("stress", *arguments, "--seed", seed, "--no-saved")
        if report["stopped_by"] != "failure":
            raise SystemExit(f"a wrong program passed: {arguments}")
        return time.monotonic() - start

    def paired(self, ours: Callable[[], float], theirs: Callable[[], float],
               most_pairs: int | None = None) -> list[float]:
        """The medians of ours, of theirs, and of the ratio within each pair of runs."""
        pairs = [(ours(), theirs()) for _ in range(self.pairs)[:most_pairs]]
        rows = [(one, other, one / other) for one, other in pairs]
        return [statistics.median(column) for column in zip(*rows)]


def print_table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    for row in [header, ["---"] * len(header), *rows]:
        print("| " + " | ".join(row) + " |")
    print(flush=True)
