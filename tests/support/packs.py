"""Small packs written for one test, and races on them with loaded dice."""

from itertools import count

from game.authoring.checking import check
from game.engine import chance
from game.engine.protocol import Answer
from game.engine.records import replace
from game.language.catalog import Catalog
from game.language.files import SHIPPED
from game.language.problems import cause_and_remedy
from game.packs.loader import load_pack
from game.rules.race.turns import DIE_SIDES
from game.table.opening import open_table
from game.table.seating import sign_up
from tests.tiled.making import item, objects, tag, tmx, write

HEAD = "format: 1\nmap: board.tmx\n"
"""So what a test adds to it starts on line 3."""


def _nexts(targets):
    """A number is a square, which is picked as an object. A text is typed."""
    properties = (
        tag(
            "property",
            name=f"next {n}",
            **({"value": to} if isinstance(to, str) else {"type": "object", "value": 100 + to}),
        )
        for n, to in enumerate(targets, 1)
    )
    return tag("properties", "".join(properties)) if targets else ""


def board(names=range(21), kinds=None, more="", onward=None):
    """Squares in rows of ten. An object's id is its position plus 100. `onward` has their `next`s."""
    squares = (
        item(
            _nexts((onward or {}).get(n, ())),
            id=100 + n,
            name=name,
            type=(kinds or {}).get(n),
            x=n % 10 * 100,
            y=n // 10 * 100,
            width=80,
            height=70,
        )
        for n, name in enumerate(names)
    )
    return tmx(objects(*squares) + more, width=100, height=60)


def write_game(folder, game="", files=None, head=HEAD):
    title = "" if "\ntitle:" in head + game or not head else "\ntitle: A game"
    write(folder, {"game.yaml": head + game + title, "board.tmx": board()} | (files or {}))
    return folder


def problems_of(folder):
    """What `check` finds. Every language can put each into a cause and a remedy."""
    problems = check(folder / "game.yaml").problems
    for problem in problems:
        said = {cause_and_remedy(problem, Catalog(code)) for code in SHIPPED}
        assert len(said) == len(SHIPPED)
        assert all(cause and remedy for cause, remedy in said)
    return problems


def keys_of(problems):
    return [problem.words.key.removeprefix("check.") for problem in problems]


def cards_of(folder, deck="cards", language="en"):
    """Each card as its text, followed by any answers with the right one first."""
    pack = load_pack(folder)

    def written(key):
        return pack.strings[key].get(language) or pack.strings[key]["en"]

    return [
        list(map(written, (card.text_key, *card.answer_keys))) if card.answer_keys else written(card.text_key)
        for card in pack.deck_cards[deck].cards
    ]


class Playing:
    def __init__(self, pack, players=2, **options):
        names = [(f"P{n}", f"Q{n}") if pack.couples else (f"P{n}",) for n in range(players)]
        self.table = open_table(pack, sign_up(pack, names, 0), options, seed=1)
        self.match, self.events = self.table.match, ()

    @property
    def standing(self):
        return self.match.view().standing

    @property
    def squares(self):
        return [token.square for token in self.standing.tokens]

    @property
    def prompt(self):
        return self.match.view().prompts[0]

    def put(self, *squares):
        tokens = (replace(token, square=n) for token, n in zip(self.standing.tokens, squares, strict=True))
        self.match.state = replace(self.match.state, standing=replace(self.standing, tokens=tuple(tokens)))
        return self

    def answer(self, option):
        self.events = self.match.act(Answer(self.prompt.id, self.prompt.seats[0], option))
        return self

    def throw(self, *throws):
        """Loads the dice, by setting their counter to a throw that gives these pips."""
        for throw in throws:
            pips, seed = throw if isinstance(throw, tuple) else (throw,), self.match.state.seed
            counter = next(n for n in count() if chance.dice(len(pips), DIE_SIDES, seed, n) == pips)
            self.match.state = replace(self.match.state, throws=counter)
            self.answer("throw")
        return self

    def happened(self, kind):
        return [event for event in self.events if isinstance(event, kind)]
