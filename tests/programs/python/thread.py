"""Prints from a thread that nobody joins: the usual way to get a deep stack."""
import sys
import threading

from solution import solve


def work():
    threading.main_thread().join()
    print(solve(sys.stdin.read()))


threading.stack_size(16 << 20)
threading.Thread(target=work).start()
