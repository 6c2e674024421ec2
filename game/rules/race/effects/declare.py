"""The blind declaration: a holder's try for another couple's partner."""

from game.engine.prompts import Option, Prompt
from game.engine.protocol import Event
from game.engine.records import field, replace
from game.engine.sideshows import Sideshow
from game.engine.text import Text, text
from game.rules.race.consent import Passed
from game.rules.race.draft import Draft
from game.rules.race.letters import Declaration, send_letters
from game.rules.race.standing import RaceStanding, TokenEvent
from game.rules.race.step import PASS, DeckEffect, ask
from game.rules.race.swaps import swap_candidates


class NoDeclaration(TokenEvent, tag="no_declaration"):
    """There is nobody to declare to. It does not say why, which may be somebody's private choice."""


class Declared(Event, tag="declared"):
    declaration: Declaration = field(name="suit")

    def line(self, standing: RaceStanding) -> Text:
        holder, chosen = standing.token(self.declaration.challenger).holder, self.declaration.chosen
        return text("news.declared", holder=standing.label(holder), chosen=standing.label(chosen))


class Declare(DeckEffect, tag="declare"):
    """Offers a declaration from this deck. For couples."""

    needs, placeholders = "couples", ("chosen",)
    ignores = ("questions", "answer", "wrong", "options", "explanation", "do", "picture")

    def run(self, draft: Draft) -> Prompt | None:
        token = draft.token
        options = [
            replace(
                draft.option_for(rival.partners[0]),
                subject=Declaration(token.id, rival.id, rival.partners[0]),
                note=text("prompt.now_with", holder=draft.label(rival.holder)),
            )
            for rival in swap_candidates(draft).values()
        ]
        if not options:
            if token.racing:
                draft.emit(NoDeclaration(token.id))
            return None
        key = "prompt.declare" if token.racing else "prompt.last_declaration"
        question = text(key, holder=draft.label(token.holder))
        return ask("declare", (token.holder,), question, *options, PASS, note=text("prompt.declare_note"))

    def sideshow(self, draft: Draft) -> Sideshow:
        return Sideshow((draft.token.holder,))

    def answer(self, draft: Draft, option: Option) -> None:
        if isinstance(option.subject, Declaration):
            draft.emit(Declared(option.subject))
            send_letters(draft, self.deck, option.subject)
        else:
            draft.emit(Passed(draft.token.id))
