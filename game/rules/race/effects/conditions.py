"""Effects that depend on how things stand, or fall on others."""

from typing import Annotated, Literal

from msgspec import Meta

from game.engine.records import field
from game.engine.text import Text, joined, text
from game.rules.race.counters import holdings
from game.rules.race.draft import Draft
from game.rules.race.effects.counting import share_out
from game.rules.race.finish import at_one_end, award_place
from game.rules.race.step import Amounts, Effect, consequences


def _in_words(effects: tuple[Effect, ...]) -> Text | None:
    told = consequences(effects)
    return joined(*told, by="list.also") if told else None


class If(Effect, tag="if"):
    """The effects that follow happen only to a player who has these counters, or is in this place."""

    takes_the_rest = True

    has: Annotated[Amounts, Meta(description="At least so many of each.")] = ()
    place: Literal["leader", "last"] | None = None
    then: Annotated[tuple[Effect, ...], Meta(description="What follows, if not the rest of the list.")] = ()
    otherwise: Annotated[tuple[Effect, ...], Meta(description="What follows for anybody else.")] = field(
        default=(), name="else"
    )

    @property
    def branches(self) -> tuple[tuple[Effect, ...], ...]:
        return self.then, self.otherwise

    def describe(self) -> Text | None:
        needs = [text("counters.if.has", what=holdings(self.has))] if self.has else []
        needs += [text(f"counters.if.{self.place}")] if self.place else []
        then, otherwise = _in_words(self.then), _in_words(self.otherwise)
        if not (then and needs):
            return None
        said = text("counters.if.then", condition=joined(*needs, by="list.comma"), what=then)
        return text("counters.if.otherwise", first=said, what=otherwise) if otherwise else said

    def run(self, draft: Draft) -> None:
        token = draft.token
        holds = token.can_pay(self.has) and (
            self.place is None or token in at_one_end(draft.standing, draft.race, self.place)
        )
        draft.do_next(*(self.then if holds else self.otherwise))


class For(Effect, tag="for"):
    """The effects that follow fall on these players, each in turn."""

    icon, takes_the_rest = "👥", True

    who: Literal["everybody", "others", "leader", "last"]
    then: Annotated[
        tuple[Effect, ...], Meta(description="What falls on them, if not the rest of the list.")
    ] = ()

    @property
    def branches(self) -> tuple[tuple[Effect, ...], ...]:
        return self.then, ()

    @property
    def is_for_the_room(self) -> bool:
        return True

    @property
    def falls_on_many(self) -> bool:
        return True

    def describe(self) -> Text | None:
        what = _in_words(self.then)
        return what and text(f"counters.for.{self.who}", what=what)

    def run(self, draft: Draft) -> None:
        if self.who in ("leader", "last"):
            tokens = at_one_end(draft.standing, draft.race, self.who)
        else:
            tokens = [one for one in draft.standing.racing if self.who == "everybody" or one != draft.token]
        share_out(draft, {token.id: self.then for token in tokens})


class Win(Effect, tag="win"):
    """Wins the game, as reaching the finish does."""

    icon, color = "🏆", "yellow"

    def describe(self) -> Text:
        return text("counters.win")

    def run(self, draft: Draft) -> None:
        if draft.race.endings:
            draft.end("meter")
        elif draft.token.racing:
            award_place(draft, draft.token)
