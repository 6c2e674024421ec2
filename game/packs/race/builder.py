"""Builds a race from its YAML and its maps."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from game.engine.text import text
from game.packs import limits
from game.packs.ancestors import Ancestor
from game.packs.builder import Builder
from game.packs.files import Files
from game.packs.pack import AUTO, PLAY_ALONG, Look, Salvaged
from game.packs.race.boards import BoardBuilder
from game.packs.race.collecting import Collecting
from game.packs.race.decks import DeckBuilder
from game.packs.race.effects import EffectBuilder
from game.packs.race.inheriting.facts import as_set_up
from game.packs.race.inheriting.length import measured_rounds
from game.packs.race.inheriting.whole import true_race
from game.packs.race.pack import Board, Gauge, RacePack, Switch
from game.packs.race.pages import pages_from_rules
from game.packs.race.schema import BoardSpec, OptionSpec, RaceFile, ThrowSpec
from game.packs.race.squares import Kinds
from game.packs.schema.base import fold
from game.packs.source import Source
from game.packs.tree import Place
from game.rules.people import LEVELS
from game.rules.race.definition import MOST_EFFECTS, Race, SpecialThrow
from game.rules.race.effects.agree import Agree
from game.rules.race.effects.conditions import Win
from game.rules.race.effects.declare import Declare
from game.rules.race.effects.meter import Meter
from game.rules.race.standing import SWAP_RULES
from game.rules.race.state import OPEN_QUESTIONS
from game.rules.race.track import Track

_SECONDS_A_TURN, _SECONDS_A_TURN_WITH_CARDS = 12, 25
_SWITCHABLE = ("dice", "finish", "meeting", "chain")
_BUILT_IN_OPTIONS = (
    "board",
    "level",
    "swaps",
    "last-declaration",
    "difficulty",
    "open-questions",
    "either-friend",
)


class RaceBuilder(Builder):
    model = RaceFile

    def __init__(self, id: str, source: Source, files: Files, ancestors: Mapping[Path, Ancestor]) -> None:
        super().__init__(id, source, files, ancestors)
        self.spec = spec = source.validate(RaceFile)
        self.effects = EffectBuilder(self, spec.players)
        self.collecting = Collecting(self, spec, self.effects)
        self.deck_specs = self.by_id(spec.decks, "decks")
        self.deck_looks = {
            id: Look(
                deck.color,
                self.icon(deck.icon, source.origin(*place, "icon")),
                title=self.text(deck.title or {"en": str(place[-1]).capitalize()}, *place, "title"),
            )
            for id, (place, deck) in self.deck_specs.items()
        }
        self.kinds = Kinds(
            self, self.effects, self.deck_looks, {name: one.everybody for name, one in spec.endings.items()}
        )

    def build(self) -> RacePack:
        spec, common = self.spec, self.common_fields(self.spec)
        self._check_players()
        self.kinds.define(spec.squares)
        switches = {
            id.replace("_", "-").replace(" ", "-"): self._switch(*entry)
            for id, entry in self.by_id(spec.options, "options").items()
        }
        boards = BoardBuilder(self, spec, self.kinds, self._board_specs())
        rules = replace(self._rules(), takes_teams=self._takes_teams())
        # A full meter of one's own wins too, so such a race may go round and round.
        ends_otherwise = any(isinstance(effect, Meter | Win) for effect in self.effects.built)
        needs_finish = bool(spec.endings) or not (ends_otherwise or self.collecting.has_a_limit)
        built = boards.build(rules, self.effects.built, switches.values(), needs_finish)
        meter, pages = self._meter(), self.pages(spec.how_to_play)
        endings = {
            str(name): (
                self.text(one.title, "endings", name, "title"),
                self.text(one.text, "endings", name, "text"),
            )
            for name, one in spec.endings.items()
        }
        pack = RacePack(
            **common,
            pages=pages,
            couples=spec.players.couples,
            entrants=range(spec.players.min, spec.players.max + 1),
            options=self._options(built, rules, switches),
            seconds_per_turn=spec.seconds_per_turn
            or (_SECONDS_A_TURN_WITH_CARDS if spec.decks else _SECONDS_A_TURN),
            rounds=spec.rounds,
            switches=switches,
            boards=built,
            decks=self.deck_looks,
            deck_cards=rules.decks,
            deck_uses={id: use for id, uses in self.effects.uses.items() for use in uses},
            meter=meter,
            endings=endings,
            asks_for_teams=spec.players.teams,
            counters=self.collecting.counter_looks,
            prize=self.collecting.prize_look(rules),
            round_limit=spec.round_limit,
            minutes=self.collecting.minutes,
            needs_no_finish=not needs_finish,
        )
        if built and not pages:
            pack = replace(pack, pages=pages_from_rules(pack, as_set_up(pack)[0]))
        if len(self.report):
            raise Salvaged(pack, self.report.problems)
        added_to = {id for id, (_, deck) in self.deck_specs.items() if deck.add}
        pack = true_race(pack, self, added_to) if self.ancestors else pack
        goes_round = any(board.race.track.goal is None for board in built.values())
        if goes_round and not (pack.rounds or self.collecting.has_a_limit):
            pack = replace(pack, rounds=measured_rounds(pack))
        return pack

    def _check_players(self) -> None:
        spec, complain, players = self.spec, self.source.complain, self.spec.players
        meetings = {("meeting",): spec.meeting} | {
            ("options", name, "meeting"): one.meeting for name, one in spec.options.items()
        }
        for place, meeting in meetings.items():
            if meeting == "swap" and not players.couples:
                complain(place, "check.needs_couples", name="meeting: swap")
        for name, used in (("endings", spec.endings), ("starter", spec.starter == "chosen")):
            if used and (players.couples or players.max > limits.ROUND_A_TABLE):
                complain((name,), "check.needs_few", name=name, most=limits.ROUND_A_TABLE)
        whole = len(self.source.names("endings")) == 2 and (spec.meter or self.source.was_dropped("meter"))
        if spec.endings and not whole:
            complain(("endings",), "check.endings")
        for count in range(players.min, players.max + 1):
            if spec.meter and count not in spec.meter.top:
                complain(("meter", "top"), "check.no_top", number=count)

    def _takes_teams(self) -> bool:
        """Asked once every effect has been built."""
        spec = self.spec
        needs_few = any(effect.needs == "few players" for effect in self.effects.built)
        is_plain = not (spec.players.couples or spec.endings or spec.starter == "chosen" or needs_few)
        if spec.players.teams and not is_plain:
            self.source.complain(("players", "teams"), "check.no_teams")
        return is_plain

    def _board_specs(self) -> dict[str, tuple[Place, BoardSpec]]:
        spec, source = self.spec, self.source
        if bool(spec.map) == bool(source.names("boards")) and not (
            source.was_dropped("map") or source.was_dropped("boards")
        ):
            source.complain(("boards",), "check.map_or_boards")
        return {"main": ((), BoardSpec(map=spec.map))} if spec.map else self.by_id(spec.boards, "boards")

    def _rules(self) -> Race:
        """All that the boards have in common."""
        spec = self.spec
        throws = tuple(
            self._special_throw(("special_throws", n), one) for n, one in enumerate(spec.special_throws)
        )
        last_declaration = self.effects.build(spec.last_declaration, self.source, "last_declaration")
        prize, rounds = self.collecting.prize(), self.collecting.round_effects()
        decks = DeckBuilder(self, self.effects, spec.players.couples).build(self.deck_specs)
        falls_on_all = bool(rounds.all) or any(one.falls_on_many for one in self.effects.built)
        return Race(
            track=Track.line((), 0),
            kinds={},
            decks=decks,
            dice=spec.dice,
            places=0,
            max_tokens=spec.players.max,
            last_declaration=last_declaration,
            couples=spec.players.couples,
            finish=spec.finish,
            meeting=spec.meeting,
            chain=spec.chain,
            special_throws=throws,
            chooses_starter=spec.starter == "chosen",
            endings={name: ending.everybody == "wins" for name, ending in spec.endings.items()},
            counters=self.collecting.counters,
            most_wins=tuple(spec.most_wins),
            prize=prize,
            rounds=rounds,
            most_effects=MOST_EFFECTS * (spec.players.max if falls_on_all else 1),
        )

    def _special_throw(self, place: Place, spec: ThrowSpec) -> SpecialThrow:
        pips = () if spec.throw == "doubles" else tuple(sorted(spec.throw))
        counts = {self.spec.dice, *(option.dice for option in self.spec.options.values() if option.dice)}
        if len(pips) not in counts if pips else max(counts) < 2:
            self.source.complain((*place, "throw"), "check.throw", dice=self.spec.dice)
        effects = self.effects.build(spec.do, self.source, *place, "do")
        return SpecialThrow(self.text(spec.title, *place, "title"), pips, spec.at, spec.jump, effects)

    def _switch(self, place: Place, spec: OptionSpec) -> Switch:
        taken = (*_BUILT_IN_OPTIONS, *["length"] * bool(self.spec.minutes))
        if fold(str(place[-1])).replace("_", "-") in taken:
            self.source.complain(place, "check.option_taken", name=str(place[-1]))
        changed = {
            id: self.kinds.make(square, here, like=id)
            for id, (here, square) in self.by_id(spec.squares, *place, "squares").items()
        }
        return Switch(
            title=self.text(spec.title, *place, "title"),
            help=self.text_if(spec.help, *place, "help"),
            icon=self.icon(spec.icon, self.source.origin(*place, "icon")),
            default=spec.default,
            at_kiosk=spec.default if spec.at_kiosk is None else spec.at_kiosk,
            in_party=spec.in_party,
            rules={name: value for name in _SWITCHABLE if (value := getattr(spec, name)) is not None},
            kinds={id: kind.effects for id, kind in changed.items()},
            passing={id: kind.passing for id, kind in changed.items()},
            looks={id: self.kinds.look(kind) for id, kind in changed.items()},
        )

    def _meter(self) -> Gauge | None:
        meter = self.spec.meter
        if meter is None:
            return None
        title = self.text(meter.title, "meter", "title")
        self.strings[text("meter.name").key] = meter.title
        icon = self.icon(meter.icon, self.source.origin("meter", "icon"))
        return Gauge(title, icon, meter.top, {str(name): n for name, n in meter.difficulty.items()})

    def _options(
        self, boards: dict[str, Board], race: Race, switches: dict[str, Switch]
    ) -> dict[str, tuple[str, ...]]:
        """The options to offer at set-up: only those that would change something in this game."""
        cards = [card for deck in race.decks.values() for card in deck.cards]
        difficulties = self.spec.meter.difficulty if self.spec.meter else {}
        meetings = (race.meeting, *(switch.rules.get("meeting") for switch in switches.values()))
        candidates = (
            (len(boards) > 1, (AUTO, *boards)),
            (any(card.level != LEVELS[0] for card in cards), LEVELS),
            ("swap" in meetings, SWAP_RULES),
            (bool(race.last_declaration), ("off", "on")),
            (bool(difficulties), ("normal", *difficulties)),
            (any(one.is_open for card in cards for one in card.questions), OPEN_QUESTIONS),
            (any(isinstance(one, Agree) and one.not_with for one in self.effects.built), ("off", "on")),
        )
        options = {
            name: tuple(choices)
            for name, (applies, choices) in zip(_BUILT_IN_OPTIONS, candidates, strict=True)
            if applies
        }
        if len(self.collecting.minutes) > 1:
            # The default comes first, and a step on from it makes the game longer.
            lengths = (one for one in ("normal", "long", "short") if one in self.collecting.minutes)
            options = {"length": tuple(lengths)} | options
        if any(isinstance(one, Declare) for one in self.effects.built):
            options |= dict.fromkeys(("own-letters", "read-aloud"), ("off", "on"))
        return (
            options
            | dict(PLAY_ALONG)
            | {id: ("on", "off") if one.default else ("off", "on") for id, one in switches.items()}
        )
