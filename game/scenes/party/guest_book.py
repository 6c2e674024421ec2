"""The host's say over guests' own cards and pictures: allowing them, approving them, and keeping them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial

from game.arcade.graphics.canvas import Placed, Sprite
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Panel
from game.engine.text import text, typed
from game.language import grammar
from game.rules.guest_cards import GuestCard
from game.scenes.kit import theme, widgets
from game.scenes.kit.characters import RoundPhoto
from game.scenes.kit.console import Console, Screen
from game.scenes.kit.menu import Item
from game.scenes.kit.screens import Line, ListOverlay, Message
from game.scenes.party.watching import Watching
from game.storage.contributions import SentCard, SentPhoto
from game.storage.files import packs_folder
from game.storage.guests_pack import keep_as_a_pack
from game.table.evening.evening import Evening
from game.table.evening.guest_book import GuestBook, id_of, sender_of, shown_answers

_PAPER = widgets.box(theme.MIDDLE, 480, 1160, 440)


def guest_book_line(screen: Screen, evening: Evening) -> Line:
    console, waiting = screen.console, len(evening.guest_book.waiting)
    return Line(
        "guest_book",
        "✍️",
        screen.say("along.book.title"),
        lambda: console.stage.push(GuestBookMenu(console, evening)),
        screen.say("along.book.waiting_count", count=waiting) if waiting else "",
        help=screen.say("along.book.help"),
    )


def switch_line(screen: Screen, book: GuestBook, what: str) -> Line:
    """`what` is `cards` or `photos`."""
    say, is_on = screen.say, getattr(book.record, f"takes_{what}")
    return Line(
        f"guests_{what}",
        "✍️" if what == "cards" else "📷",
        say(f"along.book.{what}"),
        value=say("common.yes" if is_on else "common.no"),
        adjust=lambda _: book.change(**{f"takes_{what}": not is_on}),
        help=say(f"along.book.{what}_help"),
    )


def has_cards_to_keep(book: GuestBook) -> bool:
    return any(card.id not in book.record.kept for card in book.approved_cards)


def keep_the_cards(screen: Screen, book: GuestBook) -> bool:
    """Says whether it could. If not, the host has been told why."""
    date = grammar.long_date(screen.console.language, datetime.now())
    title = screen.say("along.book.pack_title").replace("{date}", date)
    try:
        folder = keep_as_a_pack(book.approved_cards, title, packs_folder())
    except OSError as error:
        why = text("refused.unwritable", file=str(packs_folder()), cause=str(error.strerror))
        screen.console.stage.push(Message(screen.console, why))
        return False
    kept = tuple(card.id for card in book.approved_cards)
    book.change(kept=kept, kept_in=(*book.record.kept_in, folder.name))
    screen.console.audio.play("done")
    return True


class GuestBookMenu(Watching, ListOverlay):
    def __init__(self, console: Console, evening: Evening) -> None:
        super().__init__(console)
        self.evening = evening

    def title(self) -> str:
        return self.say("along.book.title")

    def lines(self) -> Sequence[Line]:
        book, say = self.evening.guest_book, self.say
        lines = [switch_line(self, book, "cards"), switch_line(self, book, "photos")]
        for id, icon, approved in (("waiting", "📥", False), ("approved", "🗂️", True)):
            if count := sum(one.approved == approved for one in book.everything):
                look = partial(self._look_through, approved)
                lines.append(
                    Line(
                        id, icon, say(f"along.book.{id}"), look, str(count), help=say(f"along.book.{id}_help")
                    )
                )
        if book.approved_cards:
            key = "along.book.keep" if has_cards_to_keep(book) else "along.book.kept"
            lines.append(Line("keep", "📦", say(key), self._keep, help=say("along.book.keep_help")))
        return [*lines, self.done()]

    def _look_through(self, approved: bool) -> None:
        self.console.stage.push(LookingThrough(self.console, self.evening, approved))

    def _keep(self) -> None:
        if has_cards_to_keep(self.evening.guest_book):
            keep_the_cards(self, self.evening.guest_book)


class LookingThrough(Watching):
    """One card or picture at a time."""

    overlay = True

    def __init__(self, console: Console, evening: Evening, approved: bool) -> None:
        super().__init__(console)
        self.evening, self._approved = evening, approved
        self._index, self._shown = 0, 0
        """The place and the id of the one that is up."""

    def _pile(self) -> list[SentCard | SentPhoto]:
        return [one for one in self.evening.guest_book.everything if one.approved == self._approved]

    def step(self, seconds: float) -> None:
        if self._pile():
            super().step(seconds)
        else:
            self.back()

    def refresh(self, focus: str | None = None) -> None:
        before = self._shown
        super().refresh(focus)
        if self._shown != before and self.menu.items:  # Or the focus would stay on Remove.
            self.menu.focus = self.menu.items[0]

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        pile, say, book = self._pile(), self.say, self.evening.guest_book
        if not pile:
            return [], []
        ids = list(map(id_of, pile))
        self._index = ids.index(self._shown) if self._shown in ids else self._index % len(pile)
        sent = pile[self._index]
        if id_of(sent) != self._shown:  # A press that was meant for the one before must not approve it.
            self._shown = id_of(sent)
            self.guard_again()
        sender = self.evening.roster.member(sender_of(sent))
        kind = sent.card.kind if isinstance(sent, SentCard) else "photo"
        title = say(f"along.book.from.{kind}", name=sender.label if sender else "")
        ways: list[tuple[str, str, Callable[[], None]]] = [
            *[("approve", "✅", partial(book.approve, self._shown))] * (not self._approved),
            *[("next", "⏭️", partial(self._turn_to, ids[(self._index + 1) % len(ids)]))] * (len(ids) > 1),
            ("close", "↩️", self.back),
            ("take_down", "🗑️", partial(book.take_down, self._shown)),
        ]
        areas = widgets.grid(len(ways), len(ways), theme.MIDDLE, 790, (340, 84), 14)
        return [
            Placed(theme.sheet(1480, 780), theme.MIDDLE, 490),
            Placed(Label(title, theme.TITLE, 1100), theme.MIDDLE, 170),
            Placed(Label(f"{self._index + 1}/{len(pile)}", theme.NOTE), 1600, 170),
            *(self._card(sent.card) if isinstance(sent, SentCard) else self._photo(sent)),
        ], [
            widgets.button(id, say(f"along.book.{id}"), area, go, icon)
            for (id, icon, go), area in zip(ways, areas, strict=True)
        ]

    def _turn_to(self, id: int) -> None:
        self._shown = id

    def _card(self, card: GuestCard) -> list[Placed]:
        answers = "  ·  ".join(shown_answers(card))
        parts: list[tuple[Sprite, float]] = [
            (Panel(*_PAPER.size, theme.CREAM, theme.VIOLET, 40, 8), 0),
            (
                Label(self.say(typed(card.words)), theme.PRINT, _PAPER.width - 80, 250 if answers else 380),
                -70 * bool(answers),
            ),
            (
                Label(answers, replace(theme.inked(theme.BODY), color=theme.BERRY), _PAPER.width - 80, 130),
                135,
            ),
        ]
        return [
            Placed(sprite, _PAPER.centerx, _PAPER.centery + down)
            for sprite, down in parts[: 2 + bool(answers)]
        ]

    def _photo(self, sent: SentPhoto) -> list[Placed]:
        return [Placed(RoundPhoto(sent.jpeg, _PAPER.height, theme.CREAM), *_PAPER.center)]


class KeepingTheCards(ListOverlay):
    """As the party ends, which the cards would not outlast."""

    def __init__(self, console: Console, book: GuestBook, onward: Callable[[], None]) -> None:
        super().__init__(console)
        self._book, self._onward = book, onward

    def title(self) -> str:
        return self.say("along.book.keep_question", count=len(self._book.approved_cards))

    def back(self) -> None:
        """There is nothing to go back to, and a stray press must not lose the cards."""

    def lines(self) -> Sequence[Line]:
        say = self.say
        return [
            Line("keep", "📦", say("along.book.keep"), self._keep, help=say("along.book.keep_help")),
            Line("let_go", "🗑️", say("along.book.let_go"), self._onward, help=say("along.book.let_go_help")),
        ]

    def _keep(self) -> None:
        if keep_the_cards(self, self._book):
            self._onward()
