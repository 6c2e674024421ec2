"""Debian's Firefox and WebKitGTK, behind the few WebDriver commands that a phone's jobs take.

Playwright drives only its own builds of these, and Debian has no geckodriver for Selenium to use.
"""

import json
import os
import signal
import socket
import subprocess
from contextlib import ExitStack, closing, contextmanager
from ctypes.util import find_library
from http.client import HTTPConnection

import pytest

from tests.phones.page.browser import NAME
from tests.support import eventually, needs
from tests.support.wifi import ADDRESS

# It gives them the console's name. Under that, as on a real network, the page is no secure context.
_NEEDS_A_RESOLVER = pytest.mark.skipif(
    not (os.environ.get("CI") or find_library("nss_wrapper")), reason="needs libnss-wrapper"
)
NEEDS_FIREFOX = [needs("firefox-esr"), _NEEDS_A_RESOLVER]
NEEDS_WEBKIT = [needs("WebKitWebDriver", "Xvfb"), _NEEDS_A_RESOLVER]
_SECONDS_FOR_A_COMMAND = 120
# Each with its name in Firefox's Marionette, and its method and path in WebDriver's HTTP.
_COMMANDS = {
    "go": ("Navigate", "POST", "url"),
    "back": ("Back", "POST", "back"),
    "reload": ("Refresh", "POST", "refresh"),
    "run": ("ExecuteScript", "POST", "execute/sync"),
    "act": ("PerformActions", "POST", "actions"),
    "type": ("ElementSendKeys", "POST", "element/{id}/value"),
    "resize": ("SetWindowRect", "POST", "window/rect"),
    "photograph": ("TakeScreenshot", "GET", "screenshot"),
}
# Marionette itself turns off updates, telemetry and the like, but only once Firefox has started.
_FIREFOX_PREFERENCES = {
    "marionette.port": 0,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.update.disabledForTesting": True,
    "app.normandy.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "telemetry.fog.test.localhost_port": -1,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "browser.region.network.url": "",
    "browser.safebrowsing.update.enabled": False,
    "browser.newtabpage.enabled": False,
    "extensions.update.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "dom.push.connection.enabled": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "intl.accept_languages": "en-GB",
    "ui.prefersReducedMotion": 1,
    "ui.useOverlayScrollbars": 1,
    "toolkit.legacyUserProfileCustomizations.stylesheets": True,
}
# Otherwise their windows cannot be as narrow as a phone.
_NO_TOOLBARS = ":root { min-width: 0 !important } #navigator-toolbox { display: none !important }"
_SMALL_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0; border: 0 }"


class Engine(ExitStack):
    """Called with a command's name and its parameters."""

    def __init__(self, folder):
        super().__init__()
        self._folder = folder

    def _start(self, *command, **environment):
        """In a group of its own, so that it can be frozen and ended with all that it starts."""
        hosts = self._folder / "hosts"
        hosts.write_text(f"{ADDRESS} {NAME}\n")
        own = {"PATH": os.environ["PATH"], "HOME": str(self._folder), "LANG": "C.UTF-8"}
        resolver = {"LD_PRELOAD": "libnss_wrapper.so", "NSS_WRAPPER_HOSTS": str(hosts)}
        process = subprocess.Popen(command, env=own | resolver | environment, start_new_session=True)
        self.callback(process.wait)
        self.callback(os.killpg, process.pid, signal.SIGKILL)
        self._group = process.pid

    @contextmanager
    def frozen(self):
        os.killpg(self._group, signal.SIGSTOP)
        try:
            yield
        finally:
            os.killpg(self._group, signal.SIGCONT)


class Firefox(Engine):
    pointer = "touch"

    def open(self):
        profile = self._folder / "profile"
        (profile / "chrome").mkdir(parents=True)
        (profile / "chrome" / "userChrome.css").write_text(_NO_TOOLBARS)
        lines = (f'user_pref("{name}", {json.dumps(one)});\n' for name, one in _FIREFOX_PREFERENCES.items())
        (profile / "user.js").write_text("".join(lines))
        flags = ("--headless", "--marionette", "--no-remote", "--profile", profile)
        self._start(
            "firefox-esr", *flags, MOZ_DISABLE_NONLOCAL_CONNECTIONS="1", MOZ_CRASHREPORTER_DISABLE="1"
        )
        note = profile / "MarionetteActivePort"
        port = int(eventually(lambda: note.exists() and note.read_text()))
        line = self.enter_context(socket.create_connection(("127.0.0.1", port), _SECONDS_FOR_A_COMMAND))
        self._line = self.enter_context(line.makefile("rwb"))
        self._hear()  # Its greeting.
        self._ask("NewSession", {})

    def __call__(self, command, **parameters):
        return self._ask(_COMMANDS[command][0], parameters)

    def _ask(self, name, parameters):
        message = json.dumps([0, 0, f"WebDriver:{name}", parameters]).encode()
        self._line.write(b"%d:%s" % (len(message), message))
        self._line.flush()
        _, _, error, result = self._hear()
        assert not error, error
        return result and result.get("value")

    def _hear(self):
        length = b""
        while (digit := self._line.read(1)).isdigit():
            length += digit
        assert length, "Firefox has gone"
        return json.loads(self._line.read(int(length)))


class WebKit(Engine):
    # Its driver cannot touch.
    pointer = "mouse"

    def open(self, bus="disabled:"):
        screen = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", "1000x1000x24", "-nolisten", "tcp"],
            stdout=subprocess.PIPE,
            text=True,
        )
        self.enter_context(screen)
        self.callback(screen.terminate)
        gtk = self._folder / ".config" / "gtk-3.0"
        gtk.mkdir(parents=True)
        (gtk / "settings.ini").write_text("[Settings]\ngtk-enable-animations=false\n")  # Reduced motion.
        (gtk / "gtk.css").write_text(_SMALL_TOOLBAR)
        with socket.create_server(("127.0.0.1", 0)) as spare:
            self._port = spare.getsockname()[1]
        # It has no updates, telemetry or other traffic of its own. With no GPU its compositor is dear,
        # and only screenshots need that.
        self._start(
            "WebKitWebDriver",
            f"--port={self._port}",
            DISPLAY=f":{screen.stdout.readline().strip()}",
            WEBKIT_DISABLE_COMPOSITING_MODE="0" if os.environ.get("PHONE_PICTURES") else "1",
            GIO_USE_PROXY_RESOLVER="dummy",
            DBUS_SESSION_BUS_ADDRESS=bus,
            NO_AT_BRIDGE="1",
        )
        eventually(self._is_listening)
        self._session = self._ask("POST", "/session", {"capabilities": {}})["sessionId"]

    def _is_listening(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self._port)) == 0

    def __call__(self, command, **parameters):
        _, method, path = _COMMANDS[command]
        return self._ask(method, f"/session/{self._session}/{path.format(**parameters)}", parameters)

    def _ask(self, method, path, parameters):
        with closing(HTTPConnection("127.0.0.1", self._port, timeout=_SECONDS_FOR_A_COMMAND)) as line:
            line.request(method, path, json.dumps(parameters) if method == "POST" else None)
            reply = line.getresponse()
            value = json.load(reply)["value"]
        assert reply.status == 200, value
        return value
