"""Finding a partner for everybody who is alone on a token."""

from collections.abc import Collection

from game.engine.people import SeatedPerson
from game.engine.protocol import Refused
from game.engine.records import replace
from game.engine.text import text
from game.rules.race.standing import Token
from game.rules.race.track import Track


class NeedsConsent(Exception):
    """The only couples that could make room for a single have chosen to stay as they are."""

    def __init__(self, single: SeatedPerson, couples: list[Token]) -> None:
        super().__init__()
        self.single, self.couples = single, couples


def held_by(token: Token, holder: int, *partners: int) -> Token:
    return replace(token, holder=holder, partners=partners)


def pair_up(
    tokens: tuple[Token, ...],
    people: tuple[SeatedPerson, ...],
    track: Track,
    staying_together: Collection[int],
) -> tuple[Token, ...]:
    """A couple with one of the seats `staying_together` neither gains a third nor loses one."""
    by_id = {token.id: token for token in tokens}
    # Two singles share the token that is further along.
    singles = sorted(
        (token for token in tokens if not token.partners), key=lambda token: track.to_go[token.square]
    )
    while singles:
        single = singles.pop(0)
        is_bot = people[single.holder].bot
        if match := next((one for one in singles if people[one.holder].bot == is_bot), None):
            singles.remove(match)
            del by_id[match.id]
            by_id[single.id] = held_by(single, single.holder, match.holder)
            continue
        # A trio gives up its third before a couple takes one on, and the nearest couple comes first.
        couples = sorted(
            (
                one
                for one in by_id.values()
                if one.racing and one.partners and people[one.holder].bot == is_bot
            ),
            key=lambda one: (
                len(one.partners) < 2,
                abs(track.to_go[one.square] - track.to_go[single.square]),
            ),
        )
        if not couples:
            raise Refused(text("refused.alone", name=people[single.holder].label))
        host = next((one for one in couples if not any(seat in staying_together for seat in one.seats)), None)
        if host is None:
            raise NeedsConsent(people[single.holder], couples)
        if len(host.partners) > 1:
            by_id[host.id] = held_by(host, *host.seats[:-1])
            by_id[single.id] = held_by(single, single.holder, host.seats[-1])
        else:
            del by_id[single.id]
            by_id[host.id] = held_by(host, *host.seats, single.holder)
    return tuple(by_id.values())
