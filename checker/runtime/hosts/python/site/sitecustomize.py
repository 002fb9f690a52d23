"""Lets a program import the modules beside its source, though a copy of it is what runs.

The folder goes last: among solutions, a `queue.py` or a `string.py` is no module.
"""
import os
import sys

sys.path.append(os.environ["BYCATCH_SOURCE_FOLDER"])

if os.environ.get("BYCATCH_DRAWS"):
    import bycatch_draws
    bycatch_draws.install()
