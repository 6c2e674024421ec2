"""Builds a race from its YAML and its maps."""

from game.packs.boards import podium_of, track_of
from game.packs.builder import Builder, Copy
from game.packs.decks import check_uses, read_cards
from game.packs.effects import build_effects, needs_couples, with_nested
from game.packs.pack import AUTO, Board, Gauge, Look, RacePack
from game.packs.schema import RaceFile, SquareSpec
from game.packs.source import Source, suggest
from game.rules.people import LEVELS
from game.rules.race.definition import Deck, Race
from game.rules.race.questions import Agree
from game.rules.race.state import OPEN_QUESTIONS, SWAP_RULES
from game.rules.race.steps import Effect


class RaceBuilder(Builder):
    def __init__(self, source: Source, copy: Copy | None) -> None:
        super().__init__(source, copy)
        self.spec = spec = source.validate(RaceFile)
        self.deck_sources = {
            id: Source(self.locate(deck.file, ("decks", id, "file"))) for id, deck in spec.decks.items()
        }
        self.decks = {id: self.deck(id) for id in spec.decks}
        self.kinds = {
            kind.casefold(): build_effects(square.do, self.decks, source, ("squares", kind, "do"))
            for kind, square in spec.squares.items()
        }
        self.looks = {
            kind.casefold(): self.look(square, self.kinds[kind.casefold()])
            for kind, square in spec.squares.items()
        }
        self.last_declaration = build_effects(
            spec.last_declaration, self.decks, source, ("last_declaration",)
        )

    def build(self) -> RacePack:
        spec, meter = self.spec, self.spec.meter
        listed = (*self.last_declaration, *(effect for found in self.kinds.values() for effect in found))
        effects = list(with_nested(listed))
        on_cards = [effect for deck in self.decks.values() for card in deck.cards for effect in card.effects]
        for effect in (*effects, *on_cards):
            if needs_couples(effect) not in (None, spec.players.couples):
                needed = "false" if spec.players.couples else "true"
                message = f"the effect “{type(effect).__name__.lower()}” needs “couples: {needed}”"
                raise self.source.error(("players",), message)
        check_uses(self.decks, self.deck_sources, effects, self.strings)
        return RacePack(
            **self.common_fields(spec, spec.how_to_play),
            couples=spec.players.couples,
            entrants=range(spec.players.min, spec.players.max + 1),
            options=self.options(effects),
            seconds_per_turn=spec.seconds_per_turn,
            boards={id: self.board(id) for id in spec.boards},
            squares=self.looks,
            decks={
                id: Look(deck.color, deck.icon, title=self.words(deck.title))
                for id, deck in spec.decks.items()
            },
            meter=Gauge(self.words(meter.title), meter.top, {str(k): n for k, n in meter.difficulty.items()})
            if meter
            else None,
            endings={
                name: (self.words(one.title), self.words(one.text)) for name, one in spec.endings.items()
            },
        )

    def options(self, effects: list[Effect]) -> dict[str, tuple[str, ...]]:
        """Only those that would change something in this game."""
        spec, cards = self.spec, [card for deck in self.decks.values() for card in deck.cards]
        difficulties = spec.meter.difficulty if spec.meter else {}
        candidates = {
            "board": (len(spec.boards) > 1, (AUTO, *spec.boards)),
            "level": (any(card.level != LEVELS[0] for card in cards), LEVELS),
            "swaps": (spec.meeting == "swap", SWAP_RULES),
            "last-declaration": (bool(self.last_declaration), ("off", "on")),
            "difficulty": (bool(difficulties), ("normal", *difficulties)),
            "open-questions": (any(one.is_open for card in cards for one in card.questions), OPEN_QUESTIONS),
            "either-friend": (any(isinstance(one, Agree) and one.not_with for one in effects), ("off", "on")),
        }
        return {name: tuple(choices) for name, (applies, choices) in candidates.items() if applies}

    def look(self, square: SquareSpec, effects: tuple[Effect, ...]) -> Look:
        """A square that only moves the piece labels itself, so that it cannot disagree with what it does."""
        step = square.do[0].move if len(effects) == 1 and not square.icon else None
        title = self.words(square.title) if square.title else effects[0].describe() if step else None
        caption = square.caption or (f"{step:+}" if step else "")
        return Look(
            square.color, square.icon, caption, title, self.words(square.help) if square.help else None
        )

    def deck(self, id: str) -> Deck:
        others = [other for other, deck in self.spec.decks.items() if not deck.instead_of_kisses]
        stand_in = self.spec.decks[id].instead_of_kisses
        if stand_in and stand_in not in others:
            message = f"“{stand_in}” is not a deck without kisses. {suggest(stand_in, others)}"
            raise self.source.error(("decks", id, "instead_of_kisses"), message)
        return Deck(id, read_cards(self.deck_sources[id], self.spec.decks, self.words), stand_in)

    def board(self, id: str) -> Board:
        game, spec = self.spec, self.spec.boards[id]
        with self.map(spec.map, ("boards", id, "map")) as tile_map:
            squares = track_of(tile_map, self.kinds)
            places = () if "finish" in game.endings else podium_of(tile_map)
        track = tuple(square.kind.casefold() for square in squares)
        race = Race(
            track=track,
            goal=len(track) if places else len(track) - 1,
            kinds=self.kinds,
            decks=self.decks,
            dice=game.dice,
            places=len(places),
            max_tokens=game.players.max,
            last_declaration=self.last_declaration,
            couples=game.players.couples,
            bounces=game.finish == "bounce",
            chooses_starter=game.starter == "chosen",
            endings={name: ending.everybody == "wins" for name, ending in game.endings.items()},
        )
        looks = tuple(self.looks[kind] for kind in track)
        return Board(
            self.words(spec.title), spec.default_from, spec.road, tile_map, squares, looks, places, race
        )
