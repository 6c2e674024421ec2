"""Two tokens changing places."""

from typing import Literal

from game.engine.prompts import Option, Prompt
from game.engine.text import Text, text
from game.rules.race.draft import Draft
from game.rules.race.finish import lead_of
from game.rules.race.standing import RaceStanding, Token, TokenEvent
from game.rules.race.step import Effect, ask


class Traded(TokenEvent, tag="traded"):
    other: int

    def after(self, standing: RaceStanding) -> RaceStanding:
        one, other = standing.token(self.token), standing.token(self.other)
        return standing.with_token_on(one.id, other.square).with_token_on(other.id, one.square)

    def line(self, standing: RaceStanding) -> Text:
        return self.say("news.traded", standing, other=standing.name_of(self.other))


class NobodyToTrade(TokenEvent, tag="nobody_to_trade"):
    news, logged = "news.no_trade", False


class Trade(Effect, tag="trade"):
    """Trades places with another piece."""

    target: Literal["leader", "last", "ahead", "behind", "choice"]

    def describe(self) -> Text:
        return text(f"effect.trade.{self.target}")

    def run(self, draft: Draft) -> Prompt | None:
        token, standing = draft.token, draft.standing
        if not token.racing:
            return None
        candidates = self._candidates(draft)
        if len(candidates) > 1:
            options = (
                Option(
                    f"token-{other.id}",
                    text("option.trade", couple=standing.name_of(other), square=other.square),
                    seat=other.holder,
                    note=text("play.square", square=other.square),
                )
                for other in candidates
            )
            question = text("prompt.trade", couple=standing.name_of(token))
            return ask("trade", token.seats, question, *options, note=text("prompt.trade_note"))
        if candidates:
            self._trade(draft, candidates[0].id)
        else:
            draft.emit(NobodyToTrade(token.id))
        return None

    def answer(self, draft: Draft, option: Option) -> None:
        self._trade(draft, int(option.id.removeprefix("token-")))

    def _candidates(self, draft: Draft) -> list[Token]:
        """The furthest on comes first. On a loop, that is whoever is winning."""
        race, own = draft.race, draft.token

        def place(token: Token) -> tuple[int, ...]:
            return lead_of(token, race) if race.track.goal is None else (-draft.to_go(token),)

        others = (one for one in draft.standing.racing if one.square != own.square)
        order = sorted(others, key=lambda one: (place(one), -draft.arrivals.index(one.id)), reverse=True)
        ahead = [other for other in order if place(other) > place(own)]
        behind = [other for other in order if place(other) < place(own)]
        return {
            "leader": ahead[:1],
            "ahead": ahead[-1:],
            "behind": behind[:1],
            "last": behind[-1:],
            "choice": order,
        }[self.target]

    def _trade(self, draft: Draft, other: int) -> None:
        draft.emit(Traded(draft.token.id, other))
        draft.note_arrival(other)
        draft.note_arrival(draft.token.id)
