"""What a phone does in a game: it answers, reads on, guesses or cheers. Each may raise `Refusal`."""

from game.engine.protocol import Refused
from game.phones.lookout import Lookout
from game.phones.messages import (
    Cheer,
    Choose,
    Guess,
    Proceed,
    Refusal,
)
from game.phones.room import ConnectedPhone, Room
from game.phones.seats import TableSeats
from game.table.gallery import Gallery
from game.table.party import Person
from game.table.remote import GameOnScreen, RemoteControl
from game.table.table import Table


class Playing:
    def __init__(self, room: Room, remote: RemoteControl, lookout: Lookout) -> None:
        self._room, self._remote, self._lookout = room, remote, lookout
        self._cheerers: dict[int | None, Person] = {}
        """By device. It is kept until something changes, since a crowd cheers a hundred times a second."""
        self._cheerers_for: object = None

    def cheer(self, phone: ConnectedPhone, message: Cheer) -> None:
        subject, situation = self._lookout.subject, self._lookout.situation
        if self._cheerers_for is not situation:
            self._cheerers_for = situation
            owners = Gallery(subject).owners if isinstance(subject, Table) else []
            self._cheerers = {one.device: one for one in owners}
        if person := self._cheerers.get(phone.device):
            self._remote.cheer(person, message.kind)

    def guess(self, phone: ConnectedPhone, message: Guess) -> None:
        now = self._remote.now() if message.game == self._lookout.game else None
        if not (
            isinstance(now, GameOnScreen) and now.table is self._lookout.subject and now.along.sideshow_is_up
        ):
            raise Refusal("stale")
        gallery, sideshow = Gallery(now.table), now.table.sideshow
        if (person := gallery.owner_of(phone.device)) is None:
            raise Refusal("not_yours")
        if now.paused:
            raise Refusal("paused")
        if not (sideshow and sideshow.puzzle and sideshow.puzzle.topic == message.puzzle):
            raise Refusal("stale")
        try:
            gallery.guess(person, message.guess)
        except Refused as refusal:
            raise Refusal("stale" if refusal.reason.key == "refused.stale" else "malformed") from None

    def play(self, phone: ConnectedPhone, message: Choose | Proceed) -> None:
        # The number is compared first as well, so that a flood is refused without a look at the game.
        now = self._lookout.look() if message.game == self._lookout.game else None
        if not isinstance(now, GameOnScreen) or message.game != self._lookout.game:
            raise Refusal("stale")
        seat = TableSeats(now.table, self._room.here).seat_of(phone.device)
        if seat is None or (
            isinstance(message, Choose) and (message.seat != seat or now.table.people[seat].bot)
        ):
            raise Refusal("not_yours")
        if now.paused:
            raise Refusal("paused")
        if isinstance(message, Choose):
            self._answer(now, message)
        elif message.reading != now.reading:
            raise Refusal("stale")
        elif seat not in now.readers:
            raise Refusal("not_yours")
        else:
            self._remote.go_on()

    def _answer(self, now: GameOnScreen, message: Choose) -> None:
        cited = [prompt for prompt in now.prompts if prompt.id == message.prompt]
        prompt = next((one for one in cited if message.seat in one.seats), None)
        if prompt is None:
            raise Refusal("not_yours" if cited else "stale")
        answer = now.table.answer_from(message.seat, prompt, message.option, message.text, message.score)
        if answer.text is not None and prompt.input != "text":
            raise Refusal("stale")
        if answer.text is not None and not 0 < len(answer.text) <= prompt.most:
            raise Refusal("too_long" if answer.text else "malformed")
        # A hand's options are listed nowhere but in its view, and the match checks those.
        is_listed = answer.option and (prompt.options or not prompt.secret)
        if is_listed and answer.option not in [one.id for one in prompt.options]:
            raise Refusal("stale")
        try:
            self._remote.answer(answer)
        except Refused:
            raise Refusal("stale") from None
