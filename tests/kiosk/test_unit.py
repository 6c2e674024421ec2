"""The systemd unit that starts the kiosk at boot."""

import configparser
import os
import shlex
import subprocess

import pytest

from game import data
from tests.support import needs

UNIT = data.CONFIG / "tabellone-kiosk.service"


@pytest.fixture
def service():
    unit = configparser.ConfigParser(interpolation=None)
    unit.read(UNIT, encoding="utf-8")
    return unit["Service"]


@needs("systemd-analyze")
def test_systemd_finds_nothing_to_warn_of():
    done = subprocess.run(["systemd-analyze", "verify", UNIT], capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout + done.stderr) == (0, "")


def test_the_operators_stop_is_not_undone(service):
    assert service["Restart"] == "on-failure"


@needs("sh", "stty")
def test_a_visitor_at_the_console_can_neither_set_a_pin_nor_interrupt(service, tmp_path):
    termios = pytest.importorskip("termios")
    (tmp_path / "run.py").write_text("import sys; print(sys.argv[1:], sys.stdin.isatty())")
    keyboard, console = os.openpty()
    try:
        said = subprocess.check_output(shlex.split(service["ExecStart"]), stdin=console, cwd=tmp_path)
        local_modes = termios.tcgetattr(console)[3]
    finally:
        os.close(keyboard)
        os.close(console)
    assert said == b"['kiosk'] False\n"
    assert not local_modes & (termios.ISIG | termios.ECHO)
