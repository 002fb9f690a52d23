"""check_syntax.py SCRIPT: Python's build step.

Prints the interpreter's own path, since a version manager's wrapper would slow every start.
"""
import sys
import traceback

try:
    with open(sys.argv[1], "rb") as source:
        compile(source.read(), sys.argv[1], "exec")
except (SyntaxError, ValueError) as error:
    sys.exit("".join(traceback.format_exception_only(type(error), error)))
print(sys.executable)
