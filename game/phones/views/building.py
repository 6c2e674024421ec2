"""What one phone is sent, already in its own language.

Each view is built from what the TV shows and from its own seat's view, field by field. The state is never
filtered, so nothing that is added to the rules can leak by default.
"""

from collections.abc import Set
from typing import NamedTuple

from game.engine.text import joined
from game.language.catalog import Catalog
from game.phones.photo_desk import PhotoDesk
from game.phones.pictures import Pictures
from game.phones.room import ConnectedPhone
from game.phones.seats import KeepsComforts, Place, Seats, TableSeats, comfort_set_by, seats_at
from game.phones.views.along import along_view
from game.phones.views.common import Json, Say, speaker
from game.phones.views.families import PHONE_VIEWS
from game.table.remote import GameOnScreen
from game.table.sign_up_sheet import SignUpSheet


class Surroundings(NamedTuple):
    game: int
    locked: bool
    here: Set[int]
    reason: str | None
    """Why this phone has no seat, if that is known."""
    pictures: Pictures
    photo_desk: PhotoDesk


def view_for(phone: ConnectedPhone, now: SignUpSheet | GameOnScreen | None, around: Surroundings) -> Json:
    if now is None:
        return {
            "screen": "waiting",
            "name": phone.name,
            "headline": Catalog(phone.language).say("phones.no_game"),
        }
    pack, seats = now.pack if isinstance(now, SignUpSheet) else now.table.pack, seats_at(now, around.here)
    say = speaker(pack, phone.language)
    common = {"title": say(pack.title), "comfort": comfort_view(phone, seats)}
    if isinstance(now, SignUpSheet):
        return common | _in_the_lobby(phone, seats, say)
    assert isinstance(seats, TableSeats)
    table, seat = now.table, seats.seat_of(phone.device)
    if seat is None:
        face = next((one.piece for one in table.party.onlookers if one.device == phone.device), None)
        watching = as_an_onlooker(phone, now, around) | {"face": face}
        return common | _with_no_seat(phone, now, seats, around, say) | watching
    # The TV may still be showing whoever had the seat before.
    shown = (one for one in now.standing.people[seat : seat + 1] if one.person == table.people[seat].person)
    person = next(shown, table.people[seat])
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
        "along": along_view(phone, now, around.pictures),
        **PHONE_VIEWS[pack.family].view(now, seat, phone.language, around.pictures),
    }


def as_an_onlooker(phone: ConnectedPhone, now: GameOnScreen, around: Surroundings) -> Json:
    return {
        "game": around.game,
        "watch": PHONE_VIEWS[now.table.pack.family].watch(now, phone.language),
        "along": along_view(phone, now, around.pictures),
        "news": speaker(now.table.pack, phone.language)(now.news) if now.news else "",
        "paused": now.paused,
    }


def comfort_view(phone: ConnectedPhone, seats: KeepsComforts) -> Json | None:
    if (comfort := comfort_set_by(phone.device, seats)) is None:
        return None
    return {
        "stay_together": comfort.stay_together,
        "skip_kisses": comfort.skip_kisses,
        "level": comfort.level,
    }


def _in_the_lobby(phone: ConnectedPhone, seats: Seats, say: Say) -> Json:
    places = seats.places(phone.language)
    own = next((place for place in places if place.phone == phone.device), None)
    offered = [place for place in places if place.free]
    if own:
        return seating_view(phone, say("phones.seated"), _company(own, say), offered, say) | {
            "piece": own.piece
        }
    if offered:
        return seating_view(phone, say("phones.pick_seat"), "", offered, say)
    return seating_view(phone, say("phones.no_seat"), say("phones.no_seat_note"), [], say)


def _with_no_seat(
    phone: ConnectedPhone, now: GameOnScreen, seats: TableSeats, around: Surroundings, say: Say
) -> Json:
    table, reason = now.table, around.reason
    if not table.view().prompts:
        result = PHONE_VIEWS[table.pack.family].result(now)
        return seating_view(
            phone, say("phones.over" if result else "phones.watch"), say(result) if result else "", [], say
        )
    offered = [] if around.locked or reason == "asking" else seats.places(phone.language)
    if phone.device in seats.held():
        reason = "left"
    elif around.locked:
        reason = "locked_out"
    elif not offered and reason != "asking":
        reason = "no_seat_left" if reason == "unseated" else "no_seat"
    words = (
        (say(f"phones.{reason}"), say(f"phones.{reason}_note")) if reason else (say("phones.pick_seat"), "")
    )
    return seating_view(phone, *words, offered, say)


def _company(place: Place, say: Say) -> str:
    return say("phones.with", names=joined(*place.companions)) if place.companions else ""


def seating_view(phone: ConnectedPhone, headline: str, note: str, offered: list[Place], say: Say) -> Json:
    return {
        "screen": "seats",
        "name": phone.name,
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
