"""Reads descriptor 0, writes to 1, and leaves without any clean-up."""
import os

from solution import solve

os.write(1, b"%d\n" % solve(os.read(0, os.fstat(0).st_size)))
os._exit(0)
