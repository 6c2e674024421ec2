"""What a console with phones and no photos does without."""

import os
import platform
import subprocess
import sys

import pytest

_PROGRAM = """
import ctypes, os, sys
from game import data
from game.pictures.photos import read_photo
from tools.driver import drive
with drive("party", "--phones", "--port", "0") as driver:
    driver.wait(0.5)
    read_photo(data.ASSETS / "covers" / "oca.png", 100)
    print(sorted({"chardet", "pi_heif"} & set(sys.modules)), os.environ["SSL_CERT_FILE"])
    ctypes.CDLL(None).malloc_stats()
"""


@pytest.mark.exhaustive("starts a whole console in a new process")
@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="asks glibc about its heaps")
def test_threads_share_a_heap_and_rare_decoders_are_not_loaded():
    env = {**os.environ, "SSL_CERT_FILE": "mine.pem"}
    done = subprocess.run(
        [sys.executable, "-c", _PROGRAM], capture_output=True, text=True, check=True, env=env
    )
    assert done.stdout == "[] mine.pem\n"
    assert done.stderr.count("Arena") == 1
