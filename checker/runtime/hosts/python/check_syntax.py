"""check_syntax.py SCRIPT: Python's build step.

Prints how the host will start the script's cases, and then the interpreter's own path, since a
version manager's wrapper would slow every start.
"""
import sys
import traceback

from bycatch_isolation import is_self_contained

try:
    with open(sys.argv[1], "rb") as source:
        code = compile(source.read(), sys.argv[1], "exec")
except (SyntaxError, ValueError) as error:
    sys.exit("".join(traceback.format_exception_only(type(error), error)))
print("in-place" if is_self_contained(code) else "forked", sys.executable)
