"""What may go into the folder that needs no Python. Building one takes too long for a test."""

from importlib.metadata import Distribution, distribution

import pytest

from tools.bundle import packages
from tools.bundle.licences import objections


def installed(folder, *fields):
    info = folder / "thing-1.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("\n".join(("Name: thing", "Version: 1", *fields)))
    (info / "LICENSE").write_text("The terms")
    (info / "RECORD").write_text(f"{info.name}/LICENSE,,")
    return Distribution.at(info)


@pytest.mark.parametrize(
    "field",
    [
        "License-Expression: GPL-2.0-or-later",
        "License-Expression: LGPL-2.1-only AND AGPL-3.0-only",
        "License: GPLv2",
        "License: BSD\nClassifier: License :: OSI Approved :: GNU General Public License v2 (GPLv2)",
        "License: UNKNOWN",
    ],
)
def test_a_package_under_the_gpl_or_no_known_licence_is_refused(tmp_path, field):
    (objection,) = objections([installed(tmp_path, field)], [])
    assert objection.startswith("thing ")


@pytest.mark.parametrize(
    "file",
    [
        "libreadline.so.8",
        "python3.11/lib-dynload/readline.cpython-311-darwin.so",
        "pi_heif.libs/libx265-20ce2bd4.so.215",
        "PIL/.dylibs/libimagequant.0.dylib",
        "avcodec-61.dll",
    ],
)
def test_a_library_under_the_gpl_or_not_listed_is_refused(file):
    (objection,) = objections([], [file])
    assert objection.startswith(file)


def test_the_lesser_gpl_and_the_compilers_runtime_are_allowed(tmp_path):
    files = ["libgcc_s_seh-1-70f48b.dll", "libheif.1.23.0.dylib", "yaml/_yaml.cp311-win_amd64.pyd"]
    assert list(objections([installed(tmp_path, "License: LGPLv3")], files)) == []


def test_nothing_that_the_game_needs_is_under_the_gpl():
    needed = packages.needed()
    assert {"pygame-ce", "cffi"} <= needed
    assert "pytest" not in needed
    assert [one for one in objections(map(distribution, needed), []) if "GPL" in one] == []
