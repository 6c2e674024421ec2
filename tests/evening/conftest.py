import pytest

from game.phones import limits
from tests.support.gathering import Gathered


@pytest.fixture
def gather(console, monkeypatch, ready_games):
    """Runs a command. Running another closes the console before it."""
    monkeypatch.setattr(limits, "MESSAGES", limits.Rate(10**6, 1))
    monkeypatch.setattr(limits, "BYTES", limits.Rate(10**9, 1))
    # A bare socket answers pings only while the test listens to it, and a busy machine may be slow to.
    monkeypatch.setattr(limits, "SECONDS_BETWEEN_PINGS", 3600)
    opened = []

    def run(*arguments, speed="instant"):
        opened.append(Gathered(console(*arguments, "--mute", "--speed", speed)))
        return opened[-1]

    yield run
    for phone in (phone for one in opened for phone in one.phones):
        phone.close()
