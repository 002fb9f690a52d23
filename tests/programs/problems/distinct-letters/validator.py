import re
import sys

sys.exit(0 if re.fullmatch(r"[a-z]{1,200}\n", sys.stdin.read()) else 3)
