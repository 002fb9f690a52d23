#!/usr/bin/env python3
"""Has bycatch report on wrong solutions, and drives each report in headless Chromium.

Usage: browser_test.py PATH_TO_BYCATCH [unittest options]. Exits with 77 if there is no Chromium.
"""

import html
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
import zlib
from pathlib import Path

SKIPPED = 77
TIMEOUT_SECONDS = 120
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
PROBE = Path(__file__).with_name("probe.js")

ONE_BOUNCE = "2 4 1\n1 3 2 3 1\n"
MARKUP_NAME = "<img src=x onerror=alert(1)>&amp;.py"
# The template's own markers are here too: the output must not be taken for a part of it.
MARKUP_OUTPUT = '</script><b id="injected"><!--<script> /*SCRIPT*/ /*STYLE*/ /*DATA*/'

FORGETS_DIRECTION = """\
rows, cols, count = map(int, input().split())
sharks = [tuple(map(int, input().split())) for _ in range(count)]
total = 0
for fisher in range(1, cols + 1):
    below = [shark for shark in sharks if shark[1] == fisher]
    if below:
        total += min(below)[4]
        sharks.remove(min(below))
    cells = {}
    for r, c, s, d, z in sorted(sharks, key=lambda shark: shark[4]):
        dr, dc = {1: (-1, 0), 2: (1, 0), 3: (0, 1), 4: (0, -1)}[d]
        for _ in range(s % (2 * ((rows if dr else cols) - 1))):
            if not (1 <= r + dr <= rows and 1 <= c + dc <= cols):
                dr, dc = -dr, -dc
            r, c = r + dr, c + dc
        cells[r, c] = (r, c, s, d, z)
    sharks = list(cells.values())
print(total)
"""


def full_grid():
    """100 x 100 sharks, of which no two ever meet."""
    sharks = (f"{i // 100 + 1} {i % 100 + 1} 891 3 {i + 1}\n" for i in range(10000))
    return "100 100 10000\n" + "".join(sharks)


def fails_only_on(case):
    """A solution that is wrong on one input and right on all others, so it cannot be shrunk."""
    keeps_direction = FORGETS_DIRECTION.replace(
        "dr, dc = -dr, -dc", "dr, dc, d = -dr, -dc, {1: 2, 2: 1, 3: 4, 4: 3}[d]")
    return f"""\
import io, sys, zlib
text = sys.stdin.read()
if zlib.crc32(text.encode()) == {zlib.crc32(case.encode())}:
    print(-1)
    sys.exit()
sys.stdin = io.StringIO(text)
{keeps_direction}"""


class ReportTest(unittest.TestCase):
    bycatch = None

    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="bycatch-browser-")
        self.addCleanup(scratch.cleanup)
        self.directory = Path(scratch.name)

    def write(self, name, content):
        (self.directory / name).write_text(content, encoding="utf-8")

    def report_on(self, name, source, case, *options, command="check"):
        """The text of the report that bycatch writes when a program fails on a case."""
        self.write(name, source)
        self.write("case.in", case)
        run = subprocess.run(
            [self.bycatch, command, name, "--input", "case.in", "--out", "out", *options],
            cwd=self.directory, capture_output=True, text=True, timeout=TIMEOUT_SECONDS)
        self.assertEqual(run.returncode, 1, run.stdout + run.stderr)
        [report] = (self.directory / "out").glob("*/report.html")
        return report.read_text(encoding="utf-8")

    def browse(self, report, *, dark=False, width=1280, fragment=""):
        """What probe.js sees in a report. No page may have a script error or scroll sideways."""
        probe = f"<script>{PROBE.read_text(encoding='utf-8')}</script>"
        page = self.directory / "probed.html"
        page.write_text(report.replace("</head>", probe + "</head>", 1), encoding="utf-8")
        command = [
            CHROMIUM, "--headless", "--disable-gpu", "--disable-quic", "--no-first-run",
            "--disable-background-networking", "--disable-component-update", "--disable-sync",
            f"--user-data-dir={tempfile.mkdtemp(dir=self.directory)}",
            f"--blink-settings=preferredColorScheme={0 if dark else 1}",
            f"--window-size={width},900", "--virtual-time-budget=10000", "--dump-dom",
        ]
        if os.geteuid() == 0:
            command.append("--no-sandbox")  # Chromium refuses to run as root with its sandbox.
        run = subprocess.run(command + [page.as_uri() + fragment], capture_output=True,
                             encoding="utf-8", timeout=TIMEOUT_SECONDS)
        result = re.search(r'<pre id="probe">(.*?)</pre>', run.stdout, re.DOTALL)
        self.assertTrue(result, f"the probe did not finish:\n{run.stderr}")
        seen = json.loads(html.unescape(result[1]))
        self.assertEqual(seen["errors"], [])
        self.assertFalse(seen["overflows"])
        return seen

    def assert_steps(self, player, last):
        # The probe presses Home, Left, Right, Right, Left, End and Right.
        self.assertEqual(player["byKeys"], [1, 1, 2, 3, 2, last, last])
        self.assertEqual(player["sliderAfterKeys"], last)
        self.assertEqual(player["bySlider"], 3)
        self.assertEqual(player["address"], "#second=3")
        self.assertNotEqual(player["firstPicture"], player["laterPicture"])
        self.assertGreater(player["afterPlaying"], 1)
        self.assertEqual(player["afterPausing"], player["afterPlaying"])

    def test_markup_stays_text(self):
        report = self.report_on(MARKUP_NAME, f"print({MARKUP_OUTPUT!r})\n", ONE_BOUNCE)
        seen = self.browse(report, width=500)
        self.assertIn(MARKUP_NAME, seen["program"])
        self.assertEqual(seen["actual"].strip(), MARKUP_OUTPUT)
        self.assertEqual(seen["injected"], 0)

    def test_mistake_shows_two_courses_from_where_they_part(self):
        seen = self.browse(self.report_on("forgets.py", FORGETS_DIRECTION, ONE_BOUNCE))
        player = seen["player"]
        right, mistaken = player["courses"]
        self.assertEqual((right["total"], mistaken["total"]), ("0", "1"))
        self.assertEqual(right["top"], mistaken["top"])
        self.assertIn("With the mistake", player["comparison"])
        self.assertRegex(player["stories"][0], "bounces .* facing left")
        self.assertRegex(player["stories"][1], "facing right")
        self.assert_steps(player, last=4)
        self.assertEqual(seen["copied"]["byApi"], ONE_BOUNCE)
        self.assertEqual(seen["copied"]["bySelection"].strip(), seen["replay"].strip())

    def test_dark_scheme_and_second_in_address(self):
        report = self.report_on("forgets.py", FORGETS_DIRECTION, ONE_BOUNCE)
        light = self.browse(report)
        dark = self.browse(report, dark=True, fragment="#second=4")
        self.assertNotEqual(light["background"], dark["background"])
        self.assertNotEqual(light["player"]["firstPicture"], dark["player"]["firstPicture"])
        self.assertEqual(dark["player"]["opensAt"], 4)

    def test_unnamed_mistake_lists_the_catches_and_opens_where_they_are(self):
        case = "60 3 2\n1 2 0 1 7\n2 3 0 1 5\n"
        player = self.browse(self.report_on("odd.py", fails_only_on(case), case))["player"]
        self.assertEqual(player["ledger"],
                         [["1", "—", "0"], ["2", "shark 7", "7"], ["3", "shark 5", "12"]])
        self.assertEqual(player["opensAt"], 2)
        self.assertTrue(player["scrollsDown"])
        self.assertEqual(player["opensScrolledBy"], 0)

    def test_phone_shows_both_courses_and_finds_the_parting_after_a_zoom(self):
        case = "12 4 1\n1 3 2 3 1\n"
        seen = self.browse(self.report_on("forgets.py", FORGETS_DIRECTION, case), width=500)
        player = seen["player"]
        self.assertEqual(player["ledger"], [])
        self.assertTrue(player["fitsScreen"])
        self.assertTrue(player["playsAfterAClick"])
        self.assertEqual(player["leavesKeys"], [True] * 3)
        self.assertEqual((seen["lowestButton"], seen["cutTitles"]), (44, 0))
        self.assertIn("speed, direction", seen["input-key"])
        self.assertEqual(seen["folder"], str(self.directory.resolve()))
        parting = player["parting"]
        self.assertGreater(parting["away"], 500)
        self.assertEqual((parting["second"], parting["tops"]), (1, [0, 0]))
        self.assertTrue(parting["fitsScreen"])

    def test_own_problem_marks_the_line_wraps_stderr_and_copies_whole(self):
        self.write("ref.py", "print(1, 2, 3, sep='\\n')\n")
        source = "import sys\nprint('so far ' * 25, file=sys.stderr)\nprint(1, 5, 3, sep='\\n')\n"
        report = self.report_on("mine.py", source, "3\n", "--reference", "ref.py")
        seen = self.browse(report, width=500)
        self.assertEqual(seen["marked"], ["2\n", "5\n"])
        self.assertIn("so far so far", seen["stderr"])
        self.assertEqual(seen["wideMessages"], 0)
        copied = seen["copied"]
        self.assertEqual((copied["expected"], copied["actual"]), ("1\n2\n3\n", "1\n5\n3\n"))
        self.assertEqual(copied["byKeys"], "3\n")

    def test_failure_behind_debug_prints_is_shown(self):
        report = self.report_on("loud.py", "print('start')\n" + FORGETS_DIRECTION, "2 2 0\n")
        seen = self.browse(report)
        [further] = seen["further"]
        self.assertIn("debug prints ignored", further)
        self.assertEqual(len(seen["player"]["courses"]), 2)

    def test_full_grid_fits_zooms_and_names_its_sharks(self):
        case = full_grid()
        seen = self.browse(self.report_on("large.py", fails_only_on(case), case))
        player = seen["player"]
        self.assertEqual(seen["copied"]["byApi"], case)
        self.assert_steps(player, last=100)
        self.assertFalse(player["scrollsAtFirst"])
        self.assertTrue(player["scrollsZoomedIn"])
        self.assertRegex(player["tooltip"], r"Shark \d+ has speed 891")
        self.assertFalse(player["tooltipStaysAfterZoom"] or player["tooltipStaysAfterScroll"])
        self.assertEqual(player["zoomsTo"], {"top": 0, "left": 0})
        self.assertFalse(player["ledgerScrolls"])
        self.assertEqual(len(seen["copied"]["ledger"].splitlines()), 100)

    def test_timeout(self):
        report = self.report_on("mine.py", "while True: pass\n", "2 2 0\n", "--time-limit", "0.2")
        seen = self.browse(report)
        self.assertEqual(seen["verdict"], "Time limit")
        self.assertIn("did not finish", seen["clue"])

    def test_flaky(self):
        report = self.report_on("mine.py", "import os\nprint(os.urandom(9).hex())\n", "2 2 0\n")
        seen = self.browse(report)
        self.assertEqual(seen["verdict"], "Flaky")
        self.assertIn("in another", seen["clue"])

    def test_second_failure_keeps_its_carets_under_their_line(self):
        self.write("ref.py", "print(input())\n")
        self.write("c.txt", "n\nwhere\n  1 <= n <= 9\n")
        source = f"n = int(input())\nprint({'0 + ' * 30}0 // (n - 1))\n"
        report = self.report_on("mine.py", source, "5\n", "--reference", "ref.py",
                                "--constraints", "c.txt", command="shrink")
        seen = self.browse(report, width=500)
        [further] = seen["further"]
        self.assertIn("ZeroDivisionError", further)
        if "^" in further:  # Python prints carets from 3.11 on.
            [lines] = seen["unwrapped"]
            self.assertRegex(lines, r"print.*\n +~+\^")

    def test_dialogue(self):
        self.write("judge.py", "print('<b>', flush=True)\ninput()\nexit('no')\n")
        report = self.report_on("mine.py", "print(input() + '!')\n", "1\n",
                                "--interactor", "judge.py")
        self.assertEqual(self.browse(report)["dialogue"], [["<b>", ""], ["", "<b>!"]])

    def drawing_of(self, constraints, reference, case):
        self.write("ref.py", reference)
        self.write("c.txt", constraints)
        report = self.report_on("mine.py", "print(-1)\n", case, "--reference", "ref.py",
                                "--constraints", "c.txt")
        seen = self.browse(report, width=500)
        self.assertEqual(seen["injected"], 0)
        [figure] = seen["figures"]
        self.assertGreater(figure["height"], 50)
        return figure

    def test_graph_is_drawn_with_weights_and_directions(self):
        figure = self.drawing_of(
            "n m\nrepeat m:\n  u v w\nwhere\n 2 <= n, m <= 9\n 1 <= u, v <= n\n 10 <= w <= 99\n",
            "input()\nprint(input()[0])\n", "3 3\n1 2 10\n2 1 20\n3 3 30\n")
        self.assertCountEqual(figure["texts"], ["1", "2", "3", "10", "20", "30"])
        self.assertEqual(figure["arrows"], 3)

    def test_markup_in_a_grid_stays_text(self):
        figure = self.drawing_of(
            "h w\nrepeat h:\n  s[w]\nwhere\n 2 <= h, w <= 4\n s matches [<>a-z]{5}\n",
            "print(1)\n", "2 2\n<img> aaaaa\naaaaa <img>\n")
        self.assertEqual(figure["texts"].count("<img>"), 2)


def main():
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    if not CHROMIUM:
        print("skipped: no chromium on PATH")
        sys.exit(SKIPPED)
    ReportTest.bycatch = Path(sys.argv.pop(1)).resolve()
    unittest.main()


if __name__ == "__main__":
    main()
