"""Guests' own cards and pictures on a phone: what its owner may send and has sent, and the host's pile."""

from game.engine.text import joined
from game.language.catalog import Catalog
from game.phones import limits
from game.phones.photo_desk import PhotoDesk
from game.phones.pictures import Pictures
from game.phones.views.common import Json
from game.storage.contributions import SentCard, SentPhoto
from game.table.evening.guest_book import (
    LONGEST_ANSWER,
    LONGEST_CARD,
    id_of,
    sender_of,
    shown_answers,
)
from game.table.evening.roster import Member
from game.table.remote import GameOnScreen, PartyOnScreen

_KINDS = ("task", "question", "quiz")


def writing_view(member: Member, party: PartyOnScreen, language: str) -> Json | None:
    """Only the kinds of card that some game on the shelf can deal are offered."""
    book, say = party.evening.guest_book, Catalog(language).say
    is_on = book.record.takes_cards
    if not (is_on or book.cards_by(member)):  # What has been sent can always be removed.
        return None
    kinds = []
    for kind in _KINDS if is_on and book.has_room_for(member) else ():
        if games := [one.catalog(language).say(one.title) for one in party.games if kind in one.guest_kinds]:
            kinds.append({"id": kind, "note": say("along.for_games", games=joined(*games[:3]))})
    mine = [
        {"id": one.card.id, "text": one.card.words, "approved": one.approved} for one in book.cards_by(member)
    ]
    return {
        "on": is_on,
        "kinds": kinds,
        "mine": mine,
        "longest": LONGEST_CARD,
        "longest_answer": LONGEST_ANSWER,
    }


def photo_view(member: Member, party: PartyOnScreen, desk: PhotoDesk, pictures: Pictures) -> Json | None:
    record = party.evening.guest_book.record
    latest = next((one for one in reversed(record.photos) if one.person == member.id), None)
    if not (member.own_phone and (record.takes_photos or latest)):
        return None
    mine = latest and {
        "id": latest.id,
        "picture": pictures.photo_path(latest.jpeg),
        "approved": latest.approved,
    }
    return {"upload": desk.path_for(member.own_phone) if record.takes_photos else None, "mine": mine}


def hosts_view(party: PartyOnScreen, now: GameOnScreen | None, language: str, pictures: Pictures) -> Json:
    evening, say = party.evening, Catalog(language).say

    def listed(sent: SentCard | SentPhoto) -> Json:
        sender, kind = (
            evening.roster.member(sender_of(sent)),
            sent.card.kind if isinstance(sent, SentCard) else "photo",
        )
        content = (
            {"text": sent.card.words, "answers": shown_answers(sent.card)}
            if isinstance(sent, SentCard)
            else {"picture": pictures.photo_path(sent.jpeg)}
        )
        title = say(f"along.book.from.{kind}", name=sender.label if sender else "")
        return {"id": id_of(sent), "title": title, **content}

    book = evening.guest_book
    waiting, approved = book.waiting, [one for one in book.everything if one.approved]
    return {
        "count": len(waiting),
        "waiting": [listed(one) for one in waiting[:1]],
        "approved": [listed(one) for one in reversed(approved[-limits.LISTED_FOR_THE_HOST :])],
        "words_up": now.along.words_up if now else None,
    }
