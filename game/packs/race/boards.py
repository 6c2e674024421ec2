"""Joins a race's rules to each of its maps."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from game.engine.text import text
from game.packs.boards import MapObjects
from game.packs.builder import Builder
from game.packs.errors import Origin, suggest
from game.packs.race.pack import Board, Switch, switched
from game.packs.race.routes import Routes
from game.packs.race.schema import BoardSpec, RaceFile, SquareSpec
from game.packs.race.squares import FINISH, PLAIN, START, Kind, Kinds
from game.packs.race.ways import Ways
from game.packs.schema.base import fold
from game.packs.tree import Place
from game.rules.race.definition import Race
from game.rules.race.effects.moving import Jump
from game.rules.race.step import Effect
from game.tiled.model import Shape

Changes = dict[int, tuple[Origin, Kind | str]]
"""By number: where it is written, and a kind of its own or the name of one."""


class BoardBuilder:
    def __init__(
        self, builder: Builder, game: RaceFile, kinds: Kinds, specs: Mapping[str, tuple[Place, BoardSpec]]
    ) -> None:
        self._builder, self._game, self._kinds, self._specs = builder, game, kinds, specs
        self._source, self._report = builder.source, builder.report
        everywhere = self._changes(game.at, ("at",))
        self._changed = {
            id: everywhere | self._changes(spec.at, (*place, "at")) for id, (place, spec) in specs.items()
        }

    def _changes(self, specs: Mapping[str, SquareSpec], place: Place) -> Changes:
        changes: Changes = {}
        for name, spec in specs.items():
            origin, kind = self._source.origin(*place, name), self._kinds.make(spec, (*place, name))
            if not (name.isascii() and name.isdecimal()):
                self._report.add(origin.problem("check.at_number", name=name))
            elif int(name) in changes:
                self._report.add(
                    origin.problem("check.twice", name=name, line=changes[int(name)][0].line or 0)
                )
            else:
                only_named = spec.model_fields_set == {"like"} and spec.like in self._kinds.named
                changes[int(name)] = (origin, spec.like if only_named and spec.like else kind)
        return changes

    def build(
        self, rules: Race, effects: Mapping[Effect, Origin], switches: Collection[Switch], needs_finish: bool
    ) -> dict[str, Board]:
        boards = {id: board for id in self._specs if (board := self._board(id, rules))}
        if len(boards) < len(self._specs) or not boards:
            return boards
        self._check_numbers(boards, effects)
        for board in boards.values() if needs_finish and self._is_whole(rules) else ():
            for variant in (board, *(switched(board, switch) for switch in switches)):
                self._check_finish(variant)
        return boards

    def _is_whole(self, rules: Race) -> bool:
        """A deck that could not be read might have held the very card that leads on."""
        named = {fold(name) for name in self._source.names("decks")}
        return named == {id for id, deck in rules.decks.items() if deck.cards}

    def _board(self, id: str, rules: Race) -> Board | None:
        (place, spec), game, before = self._specs[id], self._game, len(self._report)
        title = (
            self._builder.text(spec.title or {"en": id.capitalize()}, *place, "title")
            if place
            else text("options.board.title")
        )
        read = self._builder.files.map(spec.map, self._source.origin(*place, "map"))
        if read is None:
            return None
        objects = MapObjects(*read, self._report)
        squares, places = objects.track(), () if game.endings else objects.podium()
        numbered_well = len(self._report) == before and bool(squares)
        ways, kinds, track = Ways(squares, objects), dict(self._kinds.named), []
        for number, shape in squares.items():
            unnamed = START if number == 0 else FINISH if number == ways.end and not places else PLAIN
            _, kind = self._changed[id].get(number) or (None, self._kind_of(shape, objects) or unnamed)
            track.append(kind if isinstance(kind, str) else f"square {number}")
            kinds |= {} if isinstance(kind, str) else {track[-1]: kind}
        if not numbered_well or not (joined_up := ways.track(track, has_podium=bool(places))):
            return None
        looks = {name: self._kinds.look(kinds[name]) for name in set(track)}
        return Board(
            title=title,
            default_from=spec.default_from,
            road=game.road if spec.road is None else spec.road,
            draws_squares=game.draw_squares,
            file=objects.file,
            map=objects.map,
            squares=tuple(squares.values()),
            looks=tuple(looks[name] for name in track),
            places=places,
            race=replace(
                rules,
                track=joined_up,
                passing={name: kinds[name].passing for name in track if kinds[name].passing},
                prize=rules.prize and replace(rules.prize, squares=rules.prize.squares or joined_up.between),
                kinds={name: kind.effects for name, kind in kinds.items()},
                places=0 if game.endings else len(places) or 1,
            ),
        )

    def _kind_of(self, shape: Shape, objects: MapObjects) -> str:
        name = fold(shape.kind)
        if name and name not in self._kinds.named and not self._source.was_dropped("squares"):
            hint = suggest(name, self._kinds.named)
            self._report.add(objects.origin(shape).problem("check.kind", name=shape.kind, hint=hint))
        return name if name in self._kinds.named else ""

    def _check_numbers(self, boards: Mapping[str, Board], effects: Mapping[Effect, Origin]) -> None:
        """A jump must fit every board, and a change by number at least one."""
        shortest = min(len(board.race.track.successors) - 1 for board in boards.values())
        named = [
            (origin, effect.square, shortest)
            for effect, origin in effects.items()
            if isinstance(effect, Jump)
        ]
        for index, throw in enumerate(self._game.special_throws):
            origin = self._source.origin("special_throws", index)
            named += [(origin, number, shortest) for number in (throw.at, throw.jump) if number]
        for index, number in enumerate(self._game.prize.at if self._game.prize else ()):
            last = min(len(board.squares) - 1 for board in boards.values())
            named.append((self._source.origin("prize", "at", index), number, last))
        longest: dict[tuple[Origin, int], int] = {}
        for id, board in boards.items():
            for number, (origin, _) in self._changed[id].items():
                longest[origin, number] = max(longest.get((origin, number), 0), len(board.squares) - 1)
        for origin, number, last in (*named, *((*written, last) for written, last in longest.items())):
            if number > last:
                self._report.add(origin.problem("check.no_square", number=number, last=last))

    def _check_finish(self, board: Board) -> None:
        routes = Routes(board.race)
        if board.race.track.goal is None:
            self._report.add(Origin(board.file).problem("check.no_ending"))
        elif routes.dead_ends()[:1] == [0]:
            furthest = routes.furthest()
            origin = Origin(board.file, object=board.squares[furthest].id)
            self._report.add(origin.problem("check.unreachable", number=furthest))
