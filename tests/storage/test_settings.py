import json
import os
from pathlib import Path

import pytest

from game.storage.settings import SettingsStore

FORMAT_1 = Path(__file__).with_name("settings-format-1.json").read_text(encoding="utf-8")


def store_with(folder, content):
    (folder / "settings.json").write_text(content, encoding="utf-8")
    return SettingsStore(folder)


def test_format_1_opens_whole(tmp_path):
    store = store_with(tmp_path, FORMAT_1)
    defaults = SettingsStore(tmp_path / "new").current.as_plain()
    assert (store.current.as_plain(), store.warning) == (defaults | json.loads(FORMAT_1), None)


def test_a_change_is_remembered(tmp_path):
    SettingsStore(tmp_path / "new").change(language="it")
    assert SettingsStore(tmp_path / "new").current.language == "it"
    assert [path.name for path in (tmp_path / "new").iterdir()] == ["settings.json"]


@pytest.mark.parametrize("content", ["", FORMAT_1[:90], "[]", '{"format": 1, "music": "loud"}'])
def test_damaged_settings_are_set_aside(tmp_path, content):
    store = store_with(tmp_path, content)
    assert (store.current.speed, store.warning.key) == ("normal", "warning.settings_damaged")
    assert (tmp_path / "settings.json.damaged-1").read_text(encoding="utf-8") == content


def test_newer_settings_are_left_untouched(tmp_path):
    store = store_with(tmp_path, '{"format": 2}')
    store.change(language="it")
    assert (store.current.language, store.warning.key) == ("it", "warning.settings_newer")
    assert (tmp_path / "settings.json").read_text() == '{"format": 2}'


def test_a_folder_that_cannot_be_written_is_a_warning(tmp_path):
    (tmp_path / "file").touch()
    store = SettingsStore(tmp_path / "file" / "home")
    store.change(music=1)
    assert (store.current.music, store.warning.key) == (1, "warning.settings_unsaved")


@pytest.mark.parametrize("error", [OSError, ValueError])
def test_a_change_that_could_not_be_written_is_written_once_it_can_be(tmp_path, error):
    def fail(_):
        raise error

    store = store_with(tmp_path, FORMAT_1)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        store.change(music=1)
        store.tend(seconds=5)
    assert store.warning.key == "warning.settings_unsaved"
    store.tend(seconds=5)
    assert (store.warning, SettingsStore(tmp_path).current.music) == (None, 1)
