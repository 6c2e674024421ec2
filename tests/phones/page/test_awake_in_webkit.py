"""WebKit asks the desktop to keep the screen on, on a message bus of the test's own."""

import os
import subprocess
from contextlib import ExitStack, closing, suppress
from importlib import import_module

import pytest

from tests.phones.page.engines import NEEDS_WEBKIT, WebKit
from tests.phones.page.other_handset import OtherHandset
from tests.phones.page.test_awake import VIDEO
from tests.support import needs
from tests.support.wifi import WiFi

_import = import_module if os.environ.get("CI") else pytest.importorskip
jeepney, blocking = _import("jeepney"), _import("jeepney.io.blocking")
pytestmark = [*NEEDS_WEBKIT, needs("dbus-daemon"), pytest.mark.exhaustive("drives WebKit")]
BUS = """<busconfig><listen>unix:tmpdir=/tmp</listen><policy context="default">
<allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>"""
# Of a second copy of the module, which the page's own drawing does not overrule.
WANT = "async (is) => (await import('/awake.js?test')).stayAwake(is)"


class ScreenSaver(ExitStack):
    def open(self, folder):
        (folder / "bus.conf").write_text(BUS)
        command = ["dbus-daemon", "--config-file", folder / "bus.conf", "--print-address"]
        bus = self.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        self.callback(bus.terminate)
        self.address = bus.stdout.readline().strip()
        self._line = self.enter_context(blocking.open_dbus_connection(self.address))
        self._line.send_and_get_reply(jeepney.message_bus.RequestName("org.freedesktop.ScreenSaver"))

    def was_held_off(self):
        """Since this was last asked."""
        calls = []
        with suppress(TimeoutError):
            while True:
                calls.append(self._line.receive(timeout=0).header.fields.get(jeepney.HeaderFields.member))
        return "Inhibit" in calls


def test_over_plain_http_it_stays_awake_each_time_that_is_wanted(party, tmp_path):
    one = party("party")
    with ScreenSaver() as saver, closing(WiFi(one.room.port)), WebKit(tmp_path) as engine:
        saver.open(tmp_path)
        engine.open(saver.address)
        phone = OtherHandset(engine, one)
        # Safari has this from 16.4, and WebKitGTK has not.
        phone.run("() => void (navigator.audioSession = {})")
        phone.run(WANT, False)
        phone.tap("[name=name]")
        for _ in range(2):
            phone.until(lambda: phone.run(f"() => {VIDEO}.paused"))
            saver.was_held_off()
            phone.run(WANT, True)
            phone.until(saver.was_held_off)
            phone.run(WANT, False)
        assert phone.run("() => errors") == []
