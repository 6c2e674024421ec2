"""`music:` with a file of the pack's own."""

import shutil

import numpy as np
import pygame
import pytest
import soundfile

from game import songs
from game.arcade.audio import Audio
from game.data import ASSETS
from game.packs.loader import load_pack
from game.scenes.front.lobby import LobbyScreen
from game.scenes.play.scene import TableScene
from tests.support.packs import keys_of, problems_of, write_game


def game_with_a_tone(folder, name, format="MP3", peak=0.45):
    write_game(folder, f"music: {name}")
    soundfile.write(folder / name, peak * np.sin(np.arange(44100) * 0.06), 44100, format=format)
    return folder


@pytest.mark.parametrize("format", ["MP3", "OGG", "WAV", "FLAC"])
def test_a_loud_song_plays_as_softly_as_the_shipped_music_whatever_it_is_called(console, tmp_path, format):
    console()
    usual = pygame.mixer.music.get_volume()
    driver = console("play", str(game_with_a_tone(tmp_path / "più", "Vår 歌.mp3", format)))
    driver.top(LobbyScreen)
    assert pygame.mixer.music.get_busy()
    assert pygame.mixer.music.get_volume() == pytest.approx(usual / 4, abs=0.015)


def test_a_soft_song_is_left_as_it_is_and_a_shipped_name_is_no_file(tmp_path):
    assert load_pack(game_with_a_tone(tmp_path / "a", "a.wav", "WAV", peak=0.01)).music.gain == 1
    assert load_pack(write_game(tmp_path / "b", "music: OCA")).music == "oca"


def test_a_saved_game_keeps_its_song(console, tmp_path):
    folder = game_with_a_tone(tmp_path / "game", "song.ogg", "OGG")
    content = (folder / "song.ogg").read_bytes()
    console("play", str(folder), "--players", "Anna,Bo", "--mute").await_turn()
    shutil.rmtree(folder)
    driver = console("resume")
    driver.await_turn()
    assert driver.top(TableScene).session.table.pack.music.file.read_bytes() == content
    assert pygame.mixer.music.get_busy()


@pytest.mark.parametrize(
    ("content", "key"),
    [
        (b"\0\0\0\x20ftypM4A " + bytes(99), "songs.m4a"),
        (b"\0\0\0\x20ftypM4P " + bytes(99), "songs.locked"),
        (b"<html>Please sign in", "songs.no_music"),
        (b"OggS" + bytes(99), "songs.no_music"),
        (b"", "songs.no_music"),
    ],
    ids=range(5),
)
def test_what_will_not_play_is_told_on_loading(tmp_path, content, key):
    (write_game(tmp_path, "music: song.mp3") / "song.mp3").write_bytes(content)
    assert keys_of(problems_of(tmp_path)) == [key]


def test_a_song_must_be_there_and_not_too_large(tmp_path):
    assert keys_of(problems_of(write_game(tmp_path, "music: song.mp3"))) == ["no_file"]
    with (tmp_path / "song.mp3").open("wb") as file:
        file.truncate(songs.MOST_BYTES + 1)
    assert keys_of(problems_of(tmp_path)) == ["songs.too_heavy"]


def test_a_song_that_is_spoilt_after_loading_leaves_silence(console, tmp_path):
    console()
    song = load_pack(game_with_a_tone(tmp_path / "game", "song.mp3")).music
    song.file.write_text("no longer")
    Audio(ASSETS, mute=False).play_music(song)
    assert not pygame.mixer.music.get_busy()
