"""Tells the test that it is running, and never ends."""
import os
import signal

os.makedirs("ANNOUNCEMENT", exist_ok=True)
signal.pause()
