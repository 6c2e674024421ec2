"""What the game.yaml of any game has."""

from typing import Annotated, Literal

from pydantic import Field

from game.packs import limits
from game.packs.schema.base import ANY_CASE, ONE_OR_MORE, Id, LanguageTag, Name, Spec, Text, Versioned


class PageSpec(Spec):
    title: Text
    text: Text
    help_for: Annotated[list[Id], Field(max_length=20), ONE_OR_MORE] = []
    """The kinds of prompt at which help opens on this page."""
    picture: str


class GameFile(Versioned):
    extends: Name | None = None
    """A shipped game, or another YAML file in this folder. This file then needs only what it changes."""
    rules: Annotated[Literal["race", "partners"], ANY_CASE] = "race"
    title: Text | None = None
    """Any text is plain, or one for each language: {en: …, it: …, es: …}."""
    tagline: Text | None = None
    """A sentence or two for the shelf."""
    music: Name = "title"
    """An MP3, OGG, WAV or FLAC file, or shipped music: title, contest, or the name of a shipped game."""
    cover: Name | None = None
    """A picture for the box on the shelf, 880×1120. Without one, the box shows the board."""
    pieces: Annotated[list[Name], Field(max_length=limits.PIECES), ONE_OR_MORE] = []
    """Pictures that take the place of the characters, in order. A photo gets a round frame."""
    font: Annotated[list[Name], Field(max_length=limits.FONTS), ONE_OR_MORE] = []
    """A TTF, OTF or TTC file, or several, for letters that the console's own fonts lack."""
    language: LanguageTag | None = None
    """The language in which its texts are shown, whatever the menus speak: es, pt-BR, zh-Hant."""
