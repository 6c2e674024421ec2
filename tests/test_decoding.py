"""Bytes as text."""

import subprocess
import sys

_PROGRAM = """
import chardet, tracemalloc
from game.decoding import decoded
tracemalloc.start()
for text in ("title: Oca", "title: Gåsespil", ""):
    assert decoded(text.encode()) == text
print(tracemalloc.get_traced_memory()[1])
"""


def test_utf_8_is_read_without_the_tables_that_tell_other_encodings_apart():
    done = subprocess.run([sys.executable, "-X", "utf8", "-c", _PROGRAM], capture_output=True, check=True)
    assert int(done.stdout) < 5_000_000
