"""Effects that give, take and spend counters."""

from collections.abc import Mapping
from typing import Annotated, Literal

from msgspec import Meta

from game.engine.prompts import Option, Prompt, Subject
from game.engine.records import field
from game.engine.text import Text, joined, text
from game.rules.race.counters import change, holdings, negated
from game.rules.race.draft import Draft
from game.rules.race.finish import by_position
from game.rules.race.lending import LendTurn
from game.rules.race.standing import RaceStanding, Token, TokenEvent
from game.rules.race.step import Amounts, Effect, ask, consequences

BUY, WALK_ON = (
    Option("buy", text("counters.buy"), icon="🛒"),
    Option("no", text("counters.no"), secondary=True),
)


class Gain(Effect, tag="gain"):
    """Gives counters: {tickets: 3}. A name alone is one of it."""

    icon, color = "🎁", "blue"

    amounts: Amounts

    def describe(self) -> Text:
        return holdings(self.amounts, "counters.more")

    def run(self, draft: Draft) -> None:
        share_out(draft, {draft.token.id: (self,)})


class Lose(Effect, tag="lose"):
    """Takes counters away, as far as there are any."""

    icon, color = "💸", "red"

    amounts: Amounts

    def describe(self) -> Text:
        return holdings(self.amounts, "counters.less")

    def run(self, draft: Draft) -> None:
        share_out(draft, {draft.token.id: (self,)})


def share_out(draft: Draft, shares: Mapping[int, tuple[Effect, ...]]) -> None:
    """Has effects fall on several tokens. If they only change counters, that happens for all at once."""
    racing = [token.id for token in draft.standing.racing]
    shares = {token: effects for token, effects in shares.items() if effects and token in racing}
    amounts = dict.fromkeys(shares, tuple[tuple[str, int], ...]())
    for token, effects in shares.items():
        for effect in effects:
            if not isinstance(effect, Gain | Lose):
                draft.do_next(*(LendTurn(*share) for share in shares.items()))
                return
            amounts[token] += effect.amounts if isinstance(effect, Gain) else negated(effect.amounts)
    change(draft, amounts)


class NothingToTake(TokenEvent, tag="nothing_to_take"):
    news, logged, icon = "counters.nothing_to_take", False, "🤷"


class Take(Effect, tag="take"):
    """Takes counters from another player, or from all of them."""

    icon, color = "🫳", "orange"

    what: Amounts
    source: Annotated[
        Literal["choice", "leader", "everybody"],
        Meta(description="Whoever is doing best among those who have any, or one that the player picks."),
    ] = field(default="choice", name="from")

    def describe(self) -> Text:
        return text(f"counters.take.{self.source}", what=holdings(self.what))

    def run(self, draft: Draft) -> Prompt | None:
        token, standing = draft.token, draft.standing
        if not token.racing:
            return None
        order = by_position(standing.racing, draft.race, draft.arrivals)
        victims = [one for one in order if one.id != token.id and any(one.has(name) for name, _ in self.what)]
        if self.source == "choice" and len(victims) > 1:
            options = (
                Option(
                    f"token-{one.id}",
                    text("option.name", name=standing.name_of(one)),
                    seat=one.holder,
                    note=holdings(one.counters, "counters.held"),
                )
                for one in victims
            )
            question = text("counters.take.whom", couple=standing.name_of(token), what=holdings(self.what))
            return ask("take", token.seats, question, *options)
        if victims:
            self._take(draft, victims if self.source == "everybody" else victims[:1])
        else:
            draft.emit(NothingToTake(token.id))
        return None

    def answer(self, draft: Draft, option: Option) -> None:
        self._take(draft, [draft.standing.token(int(option.id.removeprefix("token-")))])

    def _take(self, draft: Draft, victims: list[Token]) -> None:
        taken = {
            one.id: tuple((name, min(count, one.has(name))) for name, count in self.what) for one in victims
        }
        booty = tuple(amount for amounts in taken.values() for amount in amounts)
        change(draft, {draft.token.id: booty} | {token: negated(one) for token, one in taken.items()})


class Offer(Subject, tag="offer"):
    price: Amounts
    goods: tuple[Text, ...]


class TooDear(TokenEvent, tag="too_dear"):
    icon = "👛"

    price: Amounts

    def line(self, standing: RaceStanding) -> Text:
        return self.say("counters.too_dear", standing, price=holdings(self.price))


class Buy(Effect, tag="buy"):
    """Offers the effects that follow at a price, to a player who can pay it."""

    icon, color, takes_the_rest = "🛒", "yellow", True

    price: Amounts
    then: Annotated[
        tuple[Effect, ...], Meta(description="What the price buys, if not the rest of the list.")
    ] = ()

    @property
    def branches(self) -> tuple[tuple[Effect, ...], ...]:
        return self.then, ()

    def describe(self) -> Text:
        goods, price = consequences(self.then), holdings(self.price)
        if not goods:
            return text("counters.costs", price=price)
        return text("counters.offer", what=joined(*goods, by="list.also"), price=price)

    def run(self, draft: Draft) -> Prompt | None:
        token = draft.token
        if not token.racing:
            return None
        if not token.can_pay(self.price):
            draft.emit(TooDear(token.id, self.price))
            return None
        question = text("counters.will_you", couple=draft.standing.name_of(token), offer=self.describe())
        return ask(
            "buy", token.seats, question, BUY, WALK_ON, subject=Offer(self.price, consequences(self.then))
        )

    def answer(self, draft: Draft, option: Option) -> None:
        if option == BUY:
            draft.do_next(Lose(self.price), *self.then)
