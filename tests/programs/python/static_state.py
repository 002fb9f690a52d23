"""Right only if the modules that it imports, standard ones included, are fresh."""
import builtins
import sys

import solution

solution.total = getattr(solution, "total", 0) + solution.solve(sys.stdin.read())
builtins.runs = getattr(builtins, "runs", 0) + 1
print(solution.total * builtins.runs)
