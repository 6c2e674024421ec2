"""A declaration's letters: written on two phones, read aloud from a third, and picked."""

from functools import partial

import pygame

from game.arcade.tween import Tween
from game.engine.prompts import Option, Prompt
from game.engine.protocol import Answer
from game.engine.text import Text, text
from game.rules.race.letters import Declaration, LettersToRead
from game.scenes.kit.menu import Item
from game.scenes.play.director import BOT_READING_SECONDS
from game.scenes.play.panel import StagePanel
from game.scenes.race.features.couples.letter_panels import (
    LETTER_AREAS,
    EnvelopesPanel,
    letter_sprite,
    suitors,
)
from game.scenes.race.stage.presenter import ButtonsOnly, Presenter


class _BesideTheEnvelopes(ButtonsOnly):
    def _envelopes(self, declaration: Declaration, words: Text) -> StagePanel:
        return EnvelopesPanel(self.scene, self.show.standing, declaration, words, Tween(self.show.tempo, 0))


class WritingLetters(_BesideTheEnvelopes):
    """Nothing on it changes when one of the two has finished."""

    kinds = ("letter",)

    def panel(self) -> StagePanel:
        declaration = self.prompt.subject
        assert isinstance(declaration, Declaration)
        first, second = (figure.label for figure in suitors(self.show.standing, declaration))
        chosen = self.show.standing.label(declaration.chosen)
        return self._envelopes(
            declaration, text("letters.writing", first=first, second=second, chosen=chosen)
        )

    def headline(self) -> Text:
        return text("letters.being_written")

    def choose(self, option: str) -> None:
        """There is a button only once a pad has taken over from one of the two phones."""
        self.scene.submit(Answer(self.prompt.id, self.prompt.seats[0], option))


class ReadingAloud(_BesideTheEnvelopes):
    """Anybody at the TV can have the letters shown, in case the reader has wandered off."""

    kinds, is_open_to_the_room = ("read",), True

    def panel(self) -> StagePanel:
        assert isinstance(self.prompt.subject, LettersToRead)
        reader = self.show.standing.label(self.prompt.seats[0])
        return self._envelopes(self.prompt.subject.declaration, text("letters.listen", reader=reader))

    def offered(self) -> tuple[Option, ...]:
        return (Option(self.prompt.options[0].id, text("letters.show"), icon="👀"),)

    def for_phones(self, prompt: Prompt) -> Prompt:
        return prompt

    def headline(self) -> Text:
        return text("letters.reads", reader=self.show.standing.label(self.prompt.seats[0]))


class PickingALetter(Presenter):
    kinds, to_read, bot_seconds = ("pick",), True, BOT_READING_SECONDS

    def panel(self) -> StagePanel:
        declaration = self.prompt.subject
        assert isinstance(declaration, Declaration)
        first, second = (figure.label for figure in suitors(self.show.standing, declaration))
        return StagePanel(
            self.scene, declaration, self.prompt.text, text("reveal.note", first=first, second=second)
        )

    def tiles(self) -> list[Item]:
        def tile(option: Option, area: pygame.FRect) -> Item:
            normal, focused = (
                letter_sprite(option.icon, self.scene.say(option.text), on) for on in (False, True)
            )
            return Item(option.id, area, normal, focused, partial(self.choose, option.id))

        return list(map(tile, self.prompt.options, LETTER_AREAS))
