"""Everybody picks a player at once, and some effects fall on the most chosen."""

from collections import Counter
from typing import Annotated

from msgspec import Meta

from game.engine import chance
from game.engine.prompts import Option, Prompt, ShownCard, Subject
from game.engine.protocol import Event
from game.engine.records import replace
from game.engine.sideshows import Sideshow
from game.engine.text import Text, joined, text
from game.rules.race.counters import holdings
from game.rules.race.draft import Draft
from game.rules.race.effects.draw import CardDrawn
from game.rules.race.lending import ReturnTurn
from game.rules.race.standing import RaceStanding, Token, TokenEvent
from game.rules.race.step import Effect, Step, ask, consequences

SECONDS_TO_VOTE = 20


class Ballot(Subject, tag="ballot"):
    question: Text
    stakes: tuple[Text, ...]

    def shown_card(self) -> ShownCard:
        return ShownCard("", Vote.icon, self.question, self.stakes)


class Voted(TokenEvent, tag="voted"):
    """Effects act on the token whose turn it is, so the chosen one borrows the turn."""

    tells_a_secret, icon = True, "🗳️"

    votes: tuple[tuple[int, int], ...]
    """Tokens with their counts, the highest first. Who chose whom is left out."""

    def after(self, standing: RaceStanding) -> RaceStanding:
        return replace(standing, turn=self.token)

    def line(self, standing: RaceStanding) -> Text:
        most, *others = (count for _, count in self.votes)
        return self.say("vote.tied" if most in others else "vote.chosen", standing, count=most)


class NobodyVoted(Event, tag="nobody_voted"):
    icon = "🤷"

    def line(self, standing: RaceStanding) -> Text:
        return text("vote.nobody")


class Vote(Effect, tag="vote"):
    """Everybody picks a player at once, and the effects that follow fall on the most chosen."""

    icon, color, takes_the_rest = "🗳️", "pink", True

    question: Annotated[Text | None, Meta(description="What is asked. On a card, that is its text.")] = None
    then: Annotated[
        tuple[Effect, ...], Meta(description="What falls on the most chosen, if not the rest of the list.")
    ] = ()

    @property
    def branches(self) -> tuple[tuple[Effect, ...], ...]:
        return self.then, ()

    @property
    def is_for_the_room(self) -> bool:
        return True

    def describe(self) -> Text:
        stakes = consequences(self.then)
        return text("vote.stakes", what=joined(*stakes, by="list.also")) if stakes else text("vote.title")

    def run(self, draft: Draft) -> None:
        if not draft.token.racing:
            return
        if draft.standing.is_practice:  # There is nobody else to choose.
            draft.do_next(*self.then)
            return
        question, latest = text("vote.question"), draft.events[-1] if draft.events else None
        if self.question:
            question = text(self.question.key, player=draft.standing.name_of(draft.token))
        elif isinstance(latest, CardDrawn):
            question = latest.card.text
        stakes = (self.describe(),) if consequences(self.then) else ()
        draft.do_next(CastVotes(Ballot(question, stakes), self.then))


class CastVotes(Step, tag="cast_votes"):
    ballot: Ballot
    then: tuple[Effect, ...]

    def run(self, draft: Draft) -> Prompt:
        standing = draft.standing
        options = (
            Option(
                f"token-{one.id}",
                text("option.name", name=standing.name_of(one)),
                seat=one.holder,
                note=_beside(standing, one),
            )
            for one in standing.racing
        )
        everybody = tuple(sorted(seat for token in standing.tokens for seat in token.seats))
        details = {
            "subject": self.ballot,
            "heading": text("vote.title"),
            "each": True,
            "seconds": SECONDS_TO_VOTE,
        }
        return ask("vote", everybody, self.ballot.question, *options, **details)

    def sideshow(self, draft: Draft) -> Sideshow:
        return Sideshow(tuple(one.seat for one in draft.standing.present))

    def close(self, draft: Draft, prompt: Prompt) -> None:
        votes = Counter(int(reply.option.removeprefix("token-")) for reply in prompt.replies)
        if not votes:
            draft.emit(NobodyVoted())
            return
        # In the tokens' order, so that nothing depends on who was quickest.
        counted = sorted(votes.items(), key=lambda one: (-one[1], one[0]))
        tied = [token for token, count in counted if count == counted[0][1]]
        lender = draft.token.id
        draft.emit(
            Voted(tied[chance.below(len(tied), draft.state.seed, "vote", draft.throws)], tuple(counted))
        )
        draft.do_next(*self.then, ReturnTurn(lender))


def _beside(standing: RaceStanding, token: Token) -> Text:
    """Under a holder's name: their partners, or else where they stand."""
    if token.partners and not standing.takes_teams:
        return text("prompt.now_with", holder=joined(*standing.labels(token.partners), by="list.couple"))
    return (
        holdings(token.counters, "counters.held")
        if token.counters
        else text("play.square", square=token.square)
    )
