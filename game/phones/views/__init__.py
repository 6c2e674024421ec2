"""What one phone is sent, already in its own language.

Each view is built from what the TV shows and from its own seat's view, field by field. The state is never
filtered, so nothing that is added to the rules can leak by default.
"""

from game.engine.text import joined
from game.language.catalog import Catalog
from game.phones.room import Caller
from game.phones.seats import LobbySeats, Seats, TableSeats
from game.phones.views import partners, race
from game.phones.views.common import Json, Say, speaker
from game.table.partners import PartnersTable
from game.table.remote import Moment
from game.table.sign_up_sheet import SignUpSheet


def view_for(caller: Caller, now: SignUpSheet | Moment | None, game: int, locked: bool) -> Json:
    if now is None:
        return {
            "screen": "waiting",
            "name": caller.name,
            "headline": Catalog(caller.language).say("phones.no_game"),
        }
    if isinstance(now, SignUpSheet):
        say = speaker(now.pack, caller.language)
        return {"title": say(now.pack.title), **_seating(caller, LobbySeats(now), say, may_sit=True)}
    table, seats = now.table, TableSeats(now.table)
    say, seat = speaker(table.pack, caller.language), seats.seat_of(caller.device)
    if seat is None:
        may_sit = not locked and bool(table.view().prompts)
        return {"title": say(table.pack.title), **_seating(caller, seats, say, may_sit)}
    person = now.standing.people[seat] if seat < len(now.standing.people) else table.people[seat]
    return {
        "title": say(table.pack.title),
        "name": person.label,
        "piece": person.piece,
        "game": game,
        "seat": seat,
        "news": say(now.news) if now.news else "",
        "reading": now.reading,
        "paused": now.paused,
        **(partners if isinstance(table, PartnersTable) else race).view(now, seat, caller.language),
    }


def _seating(caller: Caller, seats: Seats, say: Say, may_sit: bool) -> Json:
    places = seats.places(caller.language)
    own = next((place for place in places if place.phone == caller.device), None)
    offered = [place for place in places if place.free and may_sit]
    return {
        "screen": "seats",
        "name": caller.name,
        "piece": own and own.piece,
        "headline": say("phones.seated" if own else "phones.pick_seat" if offered else "phones.no_seat"),
        "note": say("phones.with", names=joined(*own.companions)) if own and own.companions else "",
        "places": [
            {
                "id": place.id,
                "piece": place.piece,
                "text": say("option.name", name=place.label),
                "note": say("phones.with", names=joined(*place.companions)) if place.companions else "",
            }
            for place in offered
        ],
    }
