"""run.py, on a stand-in project whose only requirement is a local wheel, so that no network is needed."""

import os
import shutil
import subprocess
import sys
import venv
import zipfile

import pytest

from game import data


def make_wheel(path):
    with zipfile.ZipFile(path, "w") as wheel:
        wheel.writestr("pytest.py", "import sys; print('testing', *sys.argv[1:])")
        info = "standin-1.dist-info"
        wheel.writestr(f"{info}/METADATA", "Metadata-Version: 2.1\nName: standin\nVersion: 1\n")
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        wheel.writestr(f"{info}/RECORD", "")


@pytest.fixture
def project(tmp_path):
    folder = tmp_path / "my games"
    folder.mkdir()
    shutil.copy(data.ROOT / "run.py", folder)
    (folder / "main.py").write_text("import sys; print('playing', *sys.argv[1:]); sys.exit(7)")
    (folder / "requirements.txt").write_text("standin\n")
    return folder


@pytest.mark.exhaustive
def test_an_interrupted_set_up_recovers_and_a_finished_one_needs_no_packages(project, tmp_path):
    def run(*arguments):
        env = {**os.environ, "PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(tmp_path)}
        command = [sys.executable, project / "run.py", *arguments]
        return subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True, check=False)

    venv.create(project / ".venv")  # As far as a set-up gets before it has pip.
    wheel = tmp_path / "standin-1-py3-none-any.whl"
    make_wheel(wheel)
    recovered = run("play", "coppie")
    assert (recovered.returncode, recovered.stdout) == (7, "playing play coppie\n")
    assert "Setting up" in recovered.stderr

    wheel.unlink()
    offline = run("test", "-k", "x")
    assert (offline.returncode, offline.stdout, offline.stderr) == (0, "testing -k x\n", "")

    (project / "requirements.txt").write_text("standin>1\n")
    failed = run()
    assert (failed.returncode, failed.stdout) == (1, "")
    assert "run the same command again" in failed.stderr
    assert not (project / ".venv" / "tabellone-ready").exists()
