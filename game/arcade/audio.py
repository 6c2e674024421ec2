"""Effects and music. With no sound device, everything here quietly does nothing."""

from collections.abc import Generator
from contextlib import suppress
from pathlib import Path

import pygame

from game.songs import Song

# Headroom: at full volume two effects and the music still add up without clipping.
_EFFECTS_GAIN = 0.8
_MUSIC_GAIN = 0.7
_DUCKED = 0.25
_DUCK_RATE = 3.0
_FIRST_RETRY, _SLOWEST_RETRY = 1, 30


class Audio:
    def __init__(self, assets: Path, mute: bool) -> None:
        self._assets, self._mute = assets, mute
        self._sounds: dict[str, pygame.Sound] = {}
        self._track: str | Song | None = None
        self._effects = self._music = self._duck_level = 1.0
        self._duck_seconds = self._retry_in = self._retry_every = 0.0
        self.available = False
        self._open()

    def _open(self) -> None:
        if not self._mute:
            with suppress(pygame.error, NotImplementedError):
                pygame.mixer.init(44100, buffer=512)
                pygame.mixer.set_num_channels(16)
                self.available = True

    def keep_trying(self) -> None:
        """For a device that is not there yet, or not any more, such as a TV that is switched off."""
        self._retry_in = self._retry_every = _FIRST_RETRY

    def notice(self, event: pygame.Event) -> None:
        # SDL tells of every device that is unplugged, and `which` is 0 for one that we have not opened.
        if event.type == pygame.AUDIODEVICEREMOVED and event.which and self.available:
            self._lose_device()

    def _lose_device(self) -> None:
        self.available, self._sounds = False, {}
        pygame.mixer.quit()
        self.keep_trying()

    def set_volumes(self, music: float, effects: float) -> None:
        self._music, self._effects = music, effects
        self._apply_music_volume()

    def load(self, *names: str) -> Generator[None, None, None]:
        """A sound at a step, so that none has to be decoded in the frame that plays it. By default, all."""
        for name in names or (file.stem for file in (self._assets / "sounds").glob("*.ogg")):
            if self._working:
                self._sound(name)
                yield

    @property
    def _working(self) -> bool:
        if self.available and not pygame.mixer.get_init():
            self._lose_device()
        return self.available

    def _sound(self, name: str) -> pygame.Sound:
        if name not in self._sounds:
            self._sounds[name] = pygame.Sound(self._assets / "sounds" / f"{name}.ogg")
        return self._sounds[name]

    def play(self, name: str, duck_music: bool = False) -> None:
        if not self._working:
            return
        sound = self._sound(name)
        # Hurried play would otherwise pile one sound upon itself.
        sound.stop()
        sound.set_volume(self._effects * _EFFECTS_GAIN)
        sound.play()
        if duck_music:
            self._duck_seconds = max(self._duck_seconds, sound.get_length())

    def play_music(self, track: str | Song) -> None:
        """A shipped tune goes by its name. With no name, the music stops."""
        if track != self._track:
            self._track = track
            self._start_music()

    def _start_music(self) -> None:
        if not self._working:
            return
        pygame.mixer.music.unload()
        self._apply_music_volume()
        if track := self._track:
            song = (
                track if isinstance(track, Song) else Song(self._assets / "music" / f"{track}.ogg", "ogg", 1)
            )
            with suppress(pygame.error, OSError):  # It may have gone, or been spoilt, since it was checked.
                pygame.mixer.music.load(song.file, song.kind)
                pygame.mixer.music.play(loops=-1, fade_ms=600)

    def step(self, seconds: float) -> None:
        self._retry_in -= seconds
        if not self.available and self._retry_every and self._retry_in <= 0:
            self._retry_in = self._retry_every = min(_SLOWEST_RETRY, self._retry_every * 2)
            self._open()
            self._start_music()
        self._duck_seconds -= seconds
        change = _DUCK_RATE * seconds * (-1 if self._duck_seconds > 0 else 0.3)
        level = min(1.0, max(_DUCKED, self._duck_level + change))
        if level != self._duck_level:
            self._duck_level = level
            self._apply_music_volume()

    def _apply_music_volume(self) -> None:
        if self._working:
            gain = self._track.gain if isinstance(self._track, Song) else 1
            pygame.mixer.music.set_volume(self._music * self._duck_level * _MUSIC_GAIN * gain)
