"""Acts on the cards and pictures that guests send to a party, and on what the host's phone says of them."""

from game.engine.protocol import Refused
from game.phones.messages import Approve, ForTheGuestBook, Refusal, Remove, TakeDown, Write
from game.phones.photo_desk import PhotoDesk
from game.table.evening.evening import Evening
from game.table.evening.guest_book import id_of, sender_of
from game.table.remote import GameOnScreen


def hear(evening: Evening, now: GameOnScreen | None, device: int, message: ForTheGuestBook) -> None:
    """Anybody may remove what is their own. The rest is the host's."""
    member, book = evening.roster.owner_of(device), evening.guest_book
    if member is None or member.gone:
        raise Refusal("not_yours")
    is_host = member.id == evening.record.host
    match message:
        case Write():
            try:
                book.write(member, message.kind, message.words, message.answers)
            except Refused as refusal:
                raise Refusal.from_words(refusal.reason) from None
        case Remove() if is_host or any(
            (id_of(one), sender_of(one)) == (message.id, member.id) for one in book.everything
        ):
            book.take_down(message.id)
        case Approve() if is_host:
            book.approve(message.id)
        case TakeDown() if is_host:
            # By their mark, so that a second tap cannot take down the card that replaces them.
            if now is None or message.mark != now.along.words_up:
                raise Refusal("stale")
            evening.take_down(now.table, now.along.typed_words)
        case _:
            raise Refusal("not_yours")


def collect_photos(desk: PhotoDesk, evening: Evening | None) -> None:
    while desk.arrived:
        device, jpeg = desk.arrived.popleft()
        if evening and (member := evening.roster.owner_of(device)) and not member.gone:
            evening.guest_book.send_photo(member, jpeg)


def close_desk_to_the_rest(desk: PhotoDesk, evening: Evening | None) -> None:
    present = evening.roster.present if evening and evening.guest_book.record.takes_photos else []
    desk.withdraw(keep={one.own_phone for one in present if one.own_phone})
