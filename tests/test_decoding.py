"""Bytes as text."""

import subprocess
import sys

import pytest

from game.decoding import decoded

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


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_plain_letters_in_a_wider_encoding_are_not_taken_for_utf_8(encoding):
    assert decoded("title: The Game of the Goose".encode(encoding)) == "title: The Game of the Goose"
