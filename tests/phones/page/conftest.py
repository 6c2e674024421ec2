import os
import shutil
from contextlib import ExitStack, closing
from functools import cache

import pytest

from tests.phones.page.browser import NAME, ScriptedTab
from tests.phones.page.handset import Handset
from tests.support.wifi import ADDRESS, WiFi


@pytest.fixture(scope="module")
def browser():
    if os.environ.get("CI"):
        from playwright import sync_api
    else:
        sync_api = pytest.importorskip("playwright.sync_api", reason="needs requirements-dev.txt")
    with sync_api.sync_playwright() as playwright:
        rules = f"--host-resolver-rules=MAP {NAME} {ADDRESS}, MAP localhost 127.0.0.1, MAP * ~NOTFOUND"
        # The same engine as the whole browser, which builds an unseen window with its toolbars for each tab.
        yield playwright.chromium.launch(
            executable_path=shutil.which("chromium-headless-shell"),
            args=[rules, "--no-proxy-server", "--disable-gpu"],
        )


@pytest.fixture
def open_tab(browser, tireless):
    tabs = []

    def open_at(party, *arguments):
        tabs.append(ScriptedTab(browser, party.room.port, *arguments))
        return tabs[-1]

    yield open_at
    for tab in tabs:
        tab.context.close()
        assert tab.errors == []


@pytest.fixture
def tab(party, open_tab):
    """In English, with a token, and waiting for its first view."""
    return open_tab(party("play", "oca"), "en-GB").load()


@pytest.fixture
def handset(browser):
    with ExitStack() as stack:
        network = cache(lambda port: stack.enter_context(closing(WiFi(port))))

        def pick_up(party, *arguments, by_wifi=True):
            one = Handset(browser, network(party.room.port) if by_wifi else None, party, *arguments)
            stack.callback(one.context.close)
            return one

        yield pick_up
