"""What several test files share."""

import os
import shutil
import sys
import time

import pytest

several_loopbacks = pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only 127.0.0.1")


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


def needs(*programs):
    """Skips where a program is not installed, except in CI, which must have them all."""
    missing = [program for program in programs if not shutil.which(program)]
    return pytest.mark.skipif(
        bool(missing) and not os.environ.get("CI"), reason=f"needs {', '.join(missing)}"
    )


def quick(count, cases, what):
    """Parameters, of which all after the first `count` run only with --all."""
    mark = pytest.mark.exhaustive(what)
    further = (case if isinstance(case, tuple) else (case,) for case in cases[count:])
    return [*cases[:count], *(pytest.param(*case, marks=mark) for case in further)]


def swept(seeds):
    """Further seeds of a random test, which run only with --all --sweep."""
    return [pytest.param(seed, marks=pytest.mark.sweep) for seed in seeds]


def eventually(condition):
    deadline = time.monotonic() + 40
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.2)
    return result
