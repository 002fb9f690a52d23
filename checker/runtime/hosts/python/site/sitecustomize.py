"""Lets a program import the modules beside its source, though a copy of it is what runs.

The folder goes last: among solutions, a `queue.py` or a `string.py` is no module.
"""
import os
import sys

import bycatch_neighbours

sys.path.append(os.environ["BYCATCH_SOURCE_FOLDER"])
bycatch_neighbours.install()

if "BYCATCH_RECORDER" in os.environ:
    sys.path.insert(0, os.environ.pop("BYCATCH_RECORDER"))  # A subprocess must not record.
    import bycatch_draws
    bycatch_draws.install()
