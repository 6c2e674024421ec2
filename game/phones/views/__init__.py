"""What one phone is sent, already in its own language.

Each view is built from what the TV shows and from its own seat's view, field by field. The state is never
filtered, so nothing that is added to the rules can leak by default.
"""

from collections.abc import Set
from typing import NamedTuple

from game.engine.text import Text, joined, text
from game.language.catalog import Catalog
from game.phones.pictures import Pictures
from game.phones.room import Caller
from game.phones.seats import Place, Seats, TableSeats, comfort_set_by, seats_at
from game.phones.views import partners, race
from game.phones.views.common import Json, Say, speaker
from game.table.partners import PartnersTable
from game.table.remote import Moment
from game.table.sign_up_sheet import SignUpSheet


class Surroundings(NamedTuple):
    game: int
    locked: bool
    here: Set[int]
    story: str | None
    """Why this phone has no seat, if the usher knows."""
    pictures: Pictures


def view_for(caller: Caller, now: SignUpSheet | Moment | None, around: Surroundings) -> Json:
    if now is None:
        return {
            "screen": "waiting",
            "name": caller.name,
            "headline": Catalog(caller.language).say("phones.no_game"),
        }
    pack, seats = now.pack if isinstance(now, SignUpSheet) else now.table.pack, seats_at(now, around.here)
    say, comfort = speaker(pack, caller.language), comfort_set_by(caller.device, seats)
    common = {
        "title": say(pack.title),
        "comfort": comfort
        and {
            "stay_together": comfort.stay_together,
            "skip_kisses": comfort.skip_kisses,
            "level": comfort.level,
        },
    }
    if isinstance(now, SignUpSheet):
        return common | _in_the_lobby(caller, seats, say)
    assert isinstance(seats, TableSeats)
    table, seat = now.table, seats.seat_of(caller.device)
    if seat is None:
        return common | _with_no_seat(caller, now, seats, around, say)
    person = now.standing.people[seat] if seat < len(now.standing.people) else table.people[seat]
    return {
        **common,
        "name": person.label,
        "piece": person.piece,
        "game": around.game,
        "seat": seat,
        "news": say(now.news) if now.news else "",
        "reading": now.reading if seat in now.readers else None,
        "paused": now.paused,
        "seconds": now.seconds if any(seat in prompt.seats for prompt in now.prompts) else 0,
        **(
            partners.view(now, seat, caller.language)
            if isinstance(table, PartnersTable)
            else race.view(now, seat, caller.language, around.pictures)
        ),
    }


def _in_the_lobby(caller: Caller, seats: Seats, say: Say) -> Json:
    places = seats.places(caller.language)
    own = next((place for place in places if place.phone == caller.device), None)
    offered = [place for place in places if place.free]
    if own:
        return _seating(caller, say("phones.seated"), _company(own, say), offered, say) | {"piece": own.piece}
    if offered:
        return _seating(caller, say("phones.pick_seat"), "", offered, say)
    return _seating(caller, say("phones.no_seat"), say("phones.no_seat_note"), [], say)


def _with_no_seat(caller: Caller, now: Moment, seats: TableSeats, around: Surroundings, say: Say) -> Json:
    table, story = now.table, around.story
    if not table.view().prompts:
        result = partners_result(now) if isinstance(table, PartnersTable) else race.result(now)
        return _seating(
            caller, say("phones.over" if result else "phones.watch"), say(result) if result else "", [], say
        )
    offered = [] if around.locked or story == "asking" else seats.places(caller.language)
    if caller.device in seats.held():
        story = "left"
    elif around.locked:
        story = "locked_out"
    elif not offered and story != "asking":
        story = "no_seat_left" if story == "unseated" else "no_seat"
    words = (say(f"phones.{story}"), say(f"phones.{story}_note")) if story else (say("phones.pick_seat"), "")
    return _seating(caller, *words, offered, say)


def partners_result(now: Moment) -> Text | None:
    team = now.standing.winners
    if team is None:
        return None
    winners = joined(*(person.label for person in now.standing.people[team::2]), by="list.couple")
    return text("ceremony.team_wins", team=winners)


def _company(place: Place, say: Say) -> str:
    return say("phones.with", names=joined(*place.companions)) if place.companions else ""


def _seating(caller: Caller, headline: str, note: str, offered: list[Place], say: Say) -> Json:
    return {
        "screen": "seats",
        "name": caller.name,
        "piece": None,
        "headline": headline,
        "note": note,
        "places": [
            {
                "id": place.id,
                "piece": place.piece,
                "text": say("option.name", name=place.label),
                "note": say("phones.on_request") if place.on_request else _company(place, say),
            }
            for place in offered
        ],
    }
