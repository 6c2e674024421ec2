"""What a phone is sent at a party: its seat's view if it has one, and always its owner's own place."""

from collections import Counter
from pathlib import Path

from game.engine.text import Text, joined, text
from game.language.catalog import Catalog
from game.phones.party_seats import PartySeats
from game.phones.pictures import Pictures
from game.phones.room import ConnectedPhone
from game.phones.views.building import Surroundings, as_an_onlooker, comfort_view, seating_view, view_for
from game.phones.views.common import Json
from game.phones.views.guest_book import hosts_view, photo_view, writing_view
from game.table.evening import teams
from game.table.evening.evening import Evening
from game.table.evening.lineup import Lineup, misfit
from game.table.evening.roster import Member
from game.table.remote import GameOnScreen

_LEADERS, _PICTURE_SIDE = 3, 1920


def party_view(
    phone: ConnectedPhone, seats: PartySeats, now: GameOnScreen | None, around: Surroundings
) -> Json:
    party, say = seats.party, Catalog(phone.language).say
    member = party.evening.roster.owner_of(phone.device)
    if member is None:
        return _who_are_you(phone, seats, around)
    who = {
        "name": member.label,
        "piece": member.piece,
        "host": member.id == party.evening.record.host and not member.gone,
    }
    if party.picture:
        return keepsake_view(phone, party.picture, around.pictures) | who
    is_seated = seats.is_seated(member)
    own = {
        "comfort": comfort_view(phone, seats),
        "me": None if member.gone else _me(member, party.evening, is_seated),
        "host": who["host"],
        "hosting": hosts_view(party, now, phone.language, around.pictures) if who["host"] else None,
        "writing": None if member.gone else writing_view(member, party, phone.language),
        "photo": None if member.gone else photo_view(member, party, around.photo_desk, around.pictures),
    }
    if now and is_seated and member.phone:
        return view_for(phone, now, around) | own
    headline, note = _situation(member, seats)
    is_between = party.stage in ("shelf", "game") and not member.gone
    games = _games(member, seats, phone.language, around.pictures) if is_between and not is_seated else []
    title, lineup = _title(seats, phone.language), None if member.gone else party.lineup
    return {
        "screen": "party",
        **who,
        "title": title,
        "coming": say("party.next_up", game=title) if lineup else "",
        "headline": say(headline),
        "note": say(note) if note else "",
        "offers": [offer | {"text": say(offer["text"])} for offer in _offers(member, seats)],
        "games": games,
        "shortcuts": _shortcuts(member, seats),
        "invites_limits": bool(lineup and lineup.pack.couples and party.evening.roster.partners(member)),
        # A set-up needs the room for its questions, and the finale keeps its winner for last.
        "leaders": [] if party.stage in ("set_up", "finale") else _leaders(member, party.evening),
        **(as_an_onlooker(phone, now, around) if now and not member.gone else {}),
        **own,
    }


def keepsake_view(phone: ConnectedPhone, picture: Path, pictures: Pictures) -> Json:
    say = Catalog(phone.language).say
    return {
        "screen": "keepsake",
        "name": phone.name,
        "headline": say("party.thanks"),
        "picture": pictures.path_for(picture, _PICTURE_SIDE),
    }


def _who_are_you(phone: ConnectedPhone, seats: PartySeats, around: Surroundings) -> Json:
    say, reason = Catalog(phone.language).say, "locked_out" if around.locked else around.reason
    places = [] if reason in ("asking", "locked_out") else seats.places_for(phone.name)
    if reason in ("asking", "declined", "locked_out"):
        return seating_view(phone, say(f"phones.{reason}"), say(f"phones.{reason}_note"), places, say)
    words = (
        ("party.who_are_you", "party.who_are_you_note") if places else ("party.is_full", "party.is_full_note")
    )
    return seating_view(phone, say(words[0]), say(words[1]), places, say)


def _title(seats: PartySeats, language: str) -> str:
    game = seats.table or seats.party.lineup
    return game.pack.catalog(language).say(game.pack.title) if game else Catalog(language).say("party.title")


def _me(member: Member, evening: Evening, is_seated: bool) -> Json:
    """A character and a partner cannot change under a piece that is on the board."""
    roster = evening.roster
    partners = roster.partners(member)
    people = [] if is_seated else roster.may_pair_with(member)
    return {
        "name": member.name if member.named else "",
        "stars": evening.stars[member.id],
        "piece": member.piece,
        "pieces": [] if is_seated else roster.free_pieces(member),
        "people": [
            {
                "id": one.id,
                "piece": one.piece,
                "text": one.label,
                "with": one in partners,
                "asked": one.id == member.asks_for,
            }
            for one in sorted(people, key=lambda one: (one not in partners, one.label.casefold()))
        ],
        "opted_in": member.opted_in if partners else None,
        "sits_out": evening.sits_out(member),
        "seated": is_seated,
    }


def _situation(member: Member, seats: PartySeats) -> tuple[Text, Text | None]:
    party, table = seats.party, seats.table
    if member.gone:
        return text("party.you_left"), text("party.you_left_note")
    if party.evening.sits_out(member):
        return text("party.you_sit_out"), text("party.you_sit_out_note")
    if party.lineup:
        return _at_set_up(member, party.lineup, party.evening)
    if table and seats.is_seated(member):
        return text("phones.no_seat_left"), None
    if table:
        is_next = member.no_room or (member.late and not table.pack.couples)
        return text("phones.watch"), text("party.you_are_next") if is_next else None
    if party.stage == "gathering":
        return text("party.you_are_in"), _awaited(member, party.evening) or text("party.you_are_in_note")
    return text("party.cast_vote" if party.stage == "shelf" else "phones.watch"), None


def _awaited(member: Member, evening: Evening) -> Text | None:
    asked = evening.roster.member(member.asks_for)
    return text("party.awaiting_partner", name=asked.label) if asked and not asked.gone else None


def _shortcuts(member: Member, seats: PartySeats) -> list[str]:
    """The pages of one's own sheet that are worth a button at this moment."""
    party, roster = seats.party, seats.party.evening.roster
    partner = ["partner"] * bool(roster.may_pair_with(member))
    if member.gone or seats.table:
        return []
    if party.stage == "gathering":
        return ["name", "piece", *partner]
    return partner if party.lineup and party.lineup.pack.couples and not roster.partners(member) else []


def _at_set_up(member: Member, lineup: Lineup, evening: Evening) -> tuple[Text, Text | None]:
    partners = [one.label for one in evening.roster.partners(member)]
    if unit := lineup.unit_of(member):
        mates = [one.label for one in unit if one is not member] if lineup.has_teams else []
        team = text("teams.yours_with", team=teams.name_of(unit), names=joined(*mates)) if mates else None
        return text("phones.seated"), team
    if member in lineup.no_room:
        return text("phones.no_seat"), text("party.you_are_next")
    if not lineup.pack.couples:
        return text("phones.watch"), None
    if not partners:
        return text("party.for_couples_only"), _awaited(member, evening) or text("party.for_couples_note")
    if member.opted_in:
        return text("party.you_are_in"), text("party.once_both_are_in", names=joined(*partners))
    return text("party.are_you_in"), text("party.are_you_in_note", names=joined(*partners))


def _offers(member: Member, seats: PartySeats) -> list[Json]:
    """What one tap settles: each has its words, and the change that it asks for."""
    evening, game = seats.party.evening, seats.table or seats.party.lineup
    if member.gone:
        return [_offer("come_back", "🎉", gone=False)]
    if evening.sits_out(member):
        return [_offer("play_after_all", "🎲", sits_out=False)]
    if seats.is_seated(member):
        # It changes nothing: the page connects afresh, and a phone that returns has its seat back.
        return [_offer("play_here", "📱") | {"change": None}]
    partners = evening.roster.partners(member)
    askers = (one for one in evening.roster.members if one.asks_for == member.id)
    if asker := next((one for one in askers if one in evening.roster.may_pair_with(member)), None):
        words = {"text": text("party.yes_came_with", name=asker.label), "piece": asker.piece}
        no = _offer("not_together", "", partner=0) | {"secondary": True}
        return [_offer("yes_came_with", "", partner=asker.id) | words, *[no] * (not partners)]
    if not (game and game.pack.couples and partners):
        return []
    if member.opted_in:
        return [] if seats.table else [_offer("rather_watch", "", opted_in=False) | {"secondary": True}]
    return [_offer("i_am_in", "💌", opted_in=True)]


def _offer(id: str, icon: str, **change: int) -> Json:
    return {"id": id, "text": text(f"party.{id}"), "icon": icon, "change": change}


def _games(member: Member, seats: PartySeats, language: str, pictures: Pictures) -> list[Json]:
    evening = seats.party.evening
    votes = Counter(one.vote for one in evening.roster.members)
    return [
        {
            "id": pack.id,
            "text": pack.catalog(language).say(pack.title),
            "cover": pack.cover and pictures.cover_path(pack.cover),
            "votes": votes[pack.id],
            "mine": member.vote == pack.id,
        }
        for pack in seats.party.games
        if not misfit(evening, pack)
    ]


def _leaders(member: Member, evening: Evening) -> list[Json]:
    """Among equals, this phone's owner comes first."""
    stars = evening.stars
    ranked = sorted(evening.faces, key=lambda face: (-stars[face.id], face.id != member.id)) if stars else []
    return [
        {"piece": face.piece, "text": face.label, "stars": stars[face.id], "mine": face.id == member.id}
        for face in ranked[:_LEADERS]
    ]
