import pytest

from game.phones import limits
from tests.support.gathering import Gathered


@pytest.fixture
def party(console, ready_games):
    """Opens the console with phones on. Opening it again closes the one before."""
    parties = []

    def open_party(*arguments, phones=True):
        parties.append(
            Gathered(console(*arguments, *["--phones"] * phones, "--mute", "--resolution", "1080p"))
        )
        return parties[-1]

    yield open_party
    for phone in (phone for one in parties for phone in one.phones):
        phone.close()


@pytest.fixture
def tireless(monkeypatch):
    """A driven game runs far faster than any thumb."""
    monkeypatch.setattr(limits, "MESSAGES", limits.Rate(10**6, 1))
    monkeypatch.setattr(limits, "BYTES", limits.Rate(10**9, 1))
    # A bare socket answers pings only while the test listens to it, and a busy machine may be slow to.
    monkeypatch.setattr(limits, "SECONDS_BETWEEN_PINGS", 3600)
