"""The two letters of a declaration: dealt, perhaps written and read aloud, and then picked."""

from game.engine import chance
from game.engine.chance import mark_of
from game.engine.prompts import Option, Prompt, ShownCard, Subject
from game.engine.protocol import Event
from game.engine.records import field, replace
from game.engine.sideshows import Puzzle, Sideshow
from game.engine.text import Text, text, typed
from game.rules.people import Level
from game.rules.race import guests, piles
from game.rules.race.consent import Passed
from game.rules.race.draft import Draft
from game.rules.race.standing import RaceStanding
from game.rules.race.step import PASS, Step, ask
from game.rules.race.swaps import OfferSwap, swap_candidates
from game.rules.race.taking_down import is_taken_down

LETTER_IDS = ("first", "second")
SECONDS_TO_WRITE, LONGEST_LETTER = 45, 160
STARTING_LINES = 12
"""So many are under `letters.start` in the language files."""
NO_LETTER = Option("no_letter", text("letters.use_cards"), secondary=True)
READ = Option("read", text("letters.have_read"), icon="📣")


class Letter(Subject, tag="letter"):
    """One of the two that are sent. It says nothing of whose it is."""

    symbol: str
    text: Text


class Declaration(Subject, tag="declaration"):
    challenger: int
    rival: int
    chosen: int
    """A seat. The other two are tokens."""

    def suitors(self, standing: RaceStanding) -> tuple[int, int]:
        """The seats of the challenger and the rival."""
        return standing.token(self.challenger).holder, standing.token(self.rival).holder

    def cast(self, standing: RaceStanding) -> tuple[int, ...]:
        return (*self.suitors(standing), self.chosen)

    def couples(self, standing: RaceStanding) -> tuple[int, ...]:
        return (*standing.token(self.challenger).seats, *standing.token(self.rival).seats)


class LettersToRead(Subject, tag="letters_to_read"):
    declaration: Declaration
    letters: tuple[Letter, ...]

    def shown_card(self) -> ShownCard:
        first, second = (text("letters.signed", symbol=one.symbol, letter=one.text) for one in self.letters)
        return ShownCard("", "💌", first, (second,))


class LettersSealed(Event, tag="letters_sealed"):
    """The time for writing is over. If the letters are the deck's after all, it does not say why."""

    logged = False

    declaration: Declaration = field(name="suit")
    own: bool

    def line(self, standing: RaceStanding) -> Text:
        return text("letters.own" if self.own else "letters.from_the_deck")


class Revealed(Event, tag="revealed"):
    tells_a_secret, logged = True, False

    declaration: Declaration = field(name="suit")
    letters: tuple[Letter, ...]
    picked: int
    challengers: int
    """Which of the letters was the challenger's."""

    @property
    def won_over(self) -> bool:
        return self.picked == self.challengers

    def line(self, standing: RaceStanding) -> Text:
        author = self.declaration.suitors(standing)[not self.won_over]
        key = "news.won_over" if self.won_over else "news.faithful"
        return text(key, chosen=standing.label(self.declaration.chosen), author=standing.label(author))

    def right_guesses(self) -> tuple[str]:
        return (LETTER_IDS[self.picked],)


class PickLetter(Step, tag="pick_letter"):
    deck: str
    declaration: Declaration
    cards: tuple[int, int]
    challengers: int
    """The secret: which of the two cards is the challenger's."""
    written: tuple[str, ...] = ()
    """The rivals' own words, which take the place of the cards' and keep their symbols."""
    reader: int | None = None

    def is_still_on(self, draft: Draft) -> bool:
        rival = swap_candidates(draft).get(self.declaration.rival)
        return rival is not None and rival.partners[0] == self.declaration.chosen

    def _level(self, draft: Draft) -> Level:
        return draft.comfort(draft.token, draft.standing.token(self.declaration.rival)).level

    def suits_them(self, draft: Draft) -> bool:
        """Limits can change while the letters are up."""
        if self.written:
            return guests.are_open_to_it(draft, self.declaration.couples(draft.standing))
        cards = draft.race.decks[self.deck].cards
        return all(piles.suits(cards[n], self._level(draft)) for n in self.cards)

    def was_taken_down(self, draft: Draft) -> bool:
        """Both letters go with either, or the deck's would stand out beside the other."""
        return any(is_taken_down(draft.state, one) for one in self.written)

    def run(self, draft: Draft) -> Prompt | None:
        if not self.is_still_on(draft):
            return None
        if self.was_taken_down(draft):
            draft.do_next(replace(self, written=()))
            return None
        if not self.suits_them(draft):
            draft.do_next(with_a_reader(draft, dealt(draft, self.deck, self.declaration)))
            return None
        chosen = self.declaration.chosen
        question = text("prompt.pick", chosen=draft.label(chosen))
        return ask("pick", (chosen,), question, *self._options(draft), PASS, subject=self.declaration)

    def _options(self, draft: Draft) -> tuple[Option, ...]:
        letters = zip(LETTER_IDS, self.letters(draft), strict=True)
        return tuple(Option(id, letter.text, letter, letter.symbol) for id, letter in letters)

    def sideshow(self, draft: Draft) -> Sideshow:
        people, chosen = draft.standing.people, self.declaration.chosen
        puzzle = Puzzle(
            mark_of(chosen, *(letter.text.key for letter in self.letters(draft))),
            piles.pile_of(draft, self.deck).draws,
            text("along.which_letter", chosen=draft.label(chosen)),
            self._options(draft),
            insiders=() if self.reader is None else (people[self.reader].person,),
        )
        return Sideshow(self.declaration.cast(draft.standing), puzzle, bool(self.written))

    def answer(self, draft: Draft, option: Option) -> None:
        if option == PASS:
            draft.emit(Passed(draft.token.id))
            return
        picked = LETTER_IDS.index(option.id)
        draft.emit(Revealed(self.declaration, self.letters(draft), picked, self.challengers))
        if picked == self.challengers:
            draft.do_next(OfferSwap(self.declaration.rival, on_meeting=False))

    def letters(self, draft: Draft) -> tuple[Letter, ...]:
        cards = [draft.race.decks[self.deck].cards[n] for n in self.cards]
        name = draft.label(self.declaration.chosen)
        texts = [*map(typed, self.written)] or [text(card.text_key, chosen=name) for card in cards]
        return tuple(Letter(card.symbol, words) for card, words in zip(cards, texts, strict=True))


class WriteLetters(Step, tag="write_letters"):
    """They write even where a limit rules their letters out, or the room could tell that there is one."""

    pick: PickLetter

    def run(self, draft: Draft) -> Prompt | None:
        declaration, standing = self.pick.declaration, draft.standing
        if not self.pick.is_still_on(draft):
            return None
        # Both start from the same line, or that would tell the letters apart.
        line = 1 + chance.below(STARTING_LINES, draft.state.seed, "line", draft.throws)
        name = draft.label(declaration.chosen)
        start = text(f"letters.start.{line}", chosen=name)
        return ask(
            "letter",
            tuple(sorted(declaration.suitors(standing))),
            text("letters.write", chosen=name, start=start),
            NO_LETTER,
            subject=declaration,
            heading=text("letters.write_to", chosen=name),
            note=text("letters.unsigned"),
            start=start,
            input="text",
            most=LONGEST_LETTER,
            each=True,
            secret=True,
            seconds=SECONDS_TO_WRITE,
        )

    def sideshow(self, draft: Draft) -> Sideshow:
        return Sideshow(self.pick.declaration.suitors(draft.standing))

    def is_decided(self, prompt: Prompt) -> bool:
        return not prompt.unanswered or not all(reply.text for reply in prompt.replies)

    def close(self, draft: Draft, prompt: Prompt) -> None:
        pick, state = self.pick, draft.state
        sent = {
            one.seat: one.text for one in prompt.replies if one.text and not is_taken_down(state, one.text)
        }
        suitors = pick.declaration.suitors(draft.standing)
        is_welcome = guests.are_open_to_it(draft, pick.declaration.couples(draft.standing))
        if is_welcome and all(seat in sent for seat in suitors):
            in_order = suitors[::-1] if pick.challengers else suitors
            pick = replace(pick, written=tuple(sent[seat] for seat in in_order))
        draft.emit(LettersSealed(pick.declaration, bool(pick.written)))
        draft.do_next(with_a_reader(draft, pick))


class ReadLetters(Step, tag="read_letters"):
    pick: PickLetter

    def run(self, draft: Draft) -> Prompt | None:
        pick, reader = self.pick, self.pick.reader
        if pick.was_taken_down(draft):
            draft.do_next(ReadLetters(replace(pick, written=())))
            return None
        is_there = any(reader == one.seat for one in draft.standing.present)
        if reader is None or not (is_there and pick.is_still_on(draft) and pick.suits_them(draft)):
            draft.do_next(pick)
            return None
        if pick.written and not guests.are_open_to_it(draft, [reader]):
            draft.do_next(with_a_reader(draft, pick))
            return None
        subject = LettersToRead(pick.declaration, pick.letters(draft))
        heading = text("letters.read", chosen=draft.label(pick.declaration.chosen))
        card = subject.shown_card()
        words = text("letters.read_these", heading=heading, first=card.text, second=card.notes[0])
        return ask("read", (reader,), words, READ, subject=subject, heading=heading, secret=True)

    def sideshow(self, draft: Draft) -> Sideshow:
        return Sideshow(self.pick.declaration.cast(draft.standing), has_typed_words=bool(self.pick.written))

    def answer(self, draft: Draft, option: Option) -> None:
        draft.do_next(self.pick)


def dealt(draft: Draft, deck: str, declaration: Declaration) -> PickLetter:
    level = draft.comfort(draft.token, draft.standing.token(declaration.rival)).level
    one = piles.draw(draft, deck, level)
    other = piles.draw(draft, deck, level, unlike_symbol=draft.race.decks[deck].cards[one].symbol)
    # A coin of its own, so that neither the cards nor their order tell whose is whose.
    challengers = chance.below(2, draft.state.seed, "owner", deck, piles.pile_of(draft, deck).draws)
    return PickLetter(deck, declaration, (one, other), challengers)


def with_a_reader(draft: Draft, pick: PickLetter) -> Step:
    """If the host has asked for one. The challenger's partner reads only if nobody else can."""
    state, standing, declaration = draft.state, draft.standing, pick.declaration
    able = [
        one.seat
        for one in standing.present
        if state.settings.read_aloud
        and one.seat in state.phones
        and one.seat not in declaration.cast(standing)
        if not pick.written or guests.are_open_to_it(draft, [one.seat])
    ]
    readers = [seat for seat in able if seat not in declaration.couples(standing)] or able
    if not readers:
        return pick
    return ReadLetters(
        replace(pick, reader=readers[chance.below(len(readers), state.seed, "reader", draft.throws)])
    )


def send_letters(draft: Draft, deck: str, declaration: Declaration) -> None:
    pick, state = dealt(draft, deck, declaration), draft.state
    can_write = state.settings.own_letters and set(declaration.suitors(draft.standing)) <= set(state.phones)
    draft.do_next(WriteLetters(pick) if can_write else with_a_reader(draft, pick))
