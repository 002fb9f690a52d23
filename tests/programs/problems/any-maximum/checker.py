"""checker INPUT OUTPUT ANSWER, with testlib's exit codes."""
import sys
from pathlib import Path

ACCEPTED, WRONG, PRESENTATION, JURY_FAILED = range(4)

(n, *values), output, answer = (Path(name).read_text().split() for name in sys.argv[1:4])
largest = max(values, key=int)
right = [[str(index)] for index, value in enumerate(values, 1) if value == largest]
if answer not in right:
    sys.exit(JURY_FAILED)
if len(output) != 1:
    sys.exit(PRESENTATION)
if output not in right:
    print("not a largest value", file=sys.stderr)
    sys.exit(WRONG)
sys.exit(ACCEPTED)
