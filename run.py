"""Sets Tabellone up if it needs it, then starts it.

python3 run.py [ARGS]        the game: ARGS go to main.py
python3 run.py test          the tests: further arguments go to pytest
python3 run.py test --all    also the exhaustive ones, and those that drive a browser
"""

# Standard library only, and syntax that an old Python can parse, so that it can say what is wrong.
import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent
REQUIREMENTS = ROOT / "requirements.txt"
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# Written last, so a set-up that was cut short is never taken for a finished one.
STAMP = VENV / "tabellone-ready"


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def fingerprint() -> str:
    return hashlib.sha256(REQUIREMENTS.read_bytes()).hexdigest()


def is_ready() -> bool:
    try:
        return PYTHON.exists() and STAMP.read_text() == fingerprint()
    except OSError:
        return False


def succeeds(*command: object) -> bool:
    # Onto standard error, which leaves standard output to the game's own last line.
    return subprocess.call([str(part) for part in command], stdout=sys.stderr) == 0


def set_up() -> bool:
    say("Setting up Tabellone in .venv. This needs the internet, once, and takes a minute or so.")
    # pip can leave a package half unpacked, so an unfinished set-up is started afresh.
    if not (STAMP.exists() and PYTHON.exists()):
        shutil.rmtree(VENV, ignore_errors=True)
        if not succeeds(sys.executable, "-m", "venv", VENV):
            say("Could not make .venv. Is this folder writable? Debian and Ubuntu also need python3-venv.")
            return False
    STAMP.unlink(missing_ok=True)
    if not succeeds(
        PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-r", REQUIREMENTS
    ):
        say("Could not install what Tabellone needs. Check the connection, and run the same command again.")
        return False
    STAMP.write_text(fingerprint())
    return True


def main(arguments: "list[str]") -> int:
    if sys.version_info < OLDEST_PYTHON:
        say(f"Tabellone needs Python 3.11 or later, and this is {sys.version.split()[0]}. See python.org.")
        return 2
    if not is_ready() and not set_up():
        return 1
    if arguments[:1] == ["test"]:
        os.chdir(ROOT)
        command = [str(PYTHON), "-m", "pytest", *arguments[1:]]
    else:
        command = [str(PYTHON), str(ROOT / "main.py"), *arguments]
    if os.name != "nt":
        os.execv(command[0], command)  # So that signals reach the game itself.
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
