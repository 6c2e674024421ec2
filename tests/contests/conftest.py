from contextlib import ExitStack

import pytest

from game.phones import limits
from tests.phones.page.conftest import browser  # noqa: F401
from tests.support.fair import Fair


@pytest.fixture
def fair(console, monkeypatch, ready_games):
    """Runs a command, by default a party with phones. Running another closes the console before it."""
    # A driven game runs far faster than any thumb, and a bare socket answers pings only while it is read.
    for name in ("MESSAGES", "TAPS", "BYTES"):
        monkeypatch.setattr(limits, name, limits.Rate(10**9, 1))
    monkeypatch.setattr(limits, "SECONDS_BETWEEN_PINGS", 3600)
    # Ten browsers come from one address here, and a busy machine is slow to load them.
    monkeypatch.setattr(limits, "CONNECTIONS_FROM_ONE_ADDRESS", limits.CONNECTIONS)
    monkeypatch.setattr(limits, "SECONDS_TO_JOIN", 3600)
    opened = []
    with ExitStack() as plugged:

        def run(*arguments):
            plugged.close()
            opened.append(Fair(console(*arguments or ("party", "--phones"), "--mute"), plugged))
            return opened[-1]

        yield run
    for phone in (phone for one in opened for phone in one.phones):
        phone.close()
