import pytest


@pytest.fixture
def kiosk(console, tmp_path):
    def open_kiosk(config=None, *arguments):
        if config is None:
            return console("kiosk", "--mute", *arguments)
        (tmp_path / "kiosk.yaml").write_text(config, encoding="utf-8")
        return console("kiosk", "--mute", "--config", str(tmp_path / "kiosk.yaml"), *arguments)

    return open_kiosk
