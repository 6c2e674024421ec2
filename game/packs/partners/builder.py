"""Builds Partners from its YAML and its map."""

from dataclasses import replace

from game.packs.boards import MapObjects
from game.packs.builder import Builder
from game.packs.errors import Origin, PackError
from game.packs.pack import PATH_LAYER, PLAY_ALONG
from game.packs.partners.inheriting import true_pages
from game.packs.partners.pack import PartnersPack
from game.packs.partners.schema import PartnersDeckFile, PartnersFile
from game.packs.source import Source
from game.rules.partners.board import LANE, PIECES_EACH, SEATS, TRACK
from game.rules.partners.definition import HAND, ROUNDS_A_SHUFFLE, STRENGTHS, CardKind, Deck
from game.tiled.model import Shape

OPTIONS = {
    "length": ("full", "short"),
    "spare-partner": ("off", "on"),
    "bounce": ("off", "on"),
    "exact-goal": ("off", "on"),
    "hands": ("hidden", "open"),
    "bots": STRENGTHS,
    **PLAY_ALONG,
}


class PartnersBuilder(Builder):
    model = PartnersFile

    def build(self) -> PartnersPack:
        spec = self.source.validate(PartnersFile)
        common, pages, deck = self.common_fields(spec), self.pages(spec.how_to_play), self._deck(spec.deck)
        read = self.files.map(spec.map, self.source.origin("map"))
        if read is None:
            raise self.report.failure()
        objects = MapObjects(*read, self.report)
        track, starts = (
            self._named(objects, layer, [str(n) for n in range(count)])
            for layer, count in ((PATH_LAYER, TRACK), ("starts", len(SEATS)))
        )
        lanes, homes = (
            self._named(objects, layer, [f"{seat}.{n + 1}" for seat in SEATS for n in range(PIECES_EACH)])
            for layer in ("lanes", "homes")
        )
        if deck is None or len(self.report):
            raise self.report.failure()
        pack = PartnersPack(
            **common,
            pages=pages,
            couples=False,
            entrants=range(len(SEATS), len(SEATS) + 1),
            options=OPTIONS if _reaches_an_exact_goal(deck) else OPTIONS | {"exact-goal": ("off",)},
            minutes=spec.minutes,
            deck=deck,
            map=objects.map,
            track=track,
            starts=starts,
            lanes=_by_seat(lanes),
            homes=_by_seat(homes),
        )
        old = self.giver_of("how_to_play", pack)
        return replace(pack, pages=tuple(true_pages(pack, old, self))) if old else pack

    def _deck(self, name: str) -> Deck | None:
        file, before = self.files.locate(name, self.source.origin("deck")), len(self.report)
        if file is None:
            return None
        try:
            source = Source.of_yaml(file, self.report)
            cards = source.validate(PartnersDeckFile).cards
        except PackError:  # It has been reported.
            return None
        for id in cards:
            if len(id.split()) != 1:
                source.complain(("cards", id), "check.card_name", name=id)
        if len(self.report) > before:
            return None
        deck = Deck(
            tuple(
                CardKind(id, **{**card.model_dump(), "steps": tuple(card.steps)})
                for id, card in cards.items()
            )
        )
        needed, dealt = HAND * len(SEATS) * ROUNDS_A_SHUFFLE, [kind for kind in deck.kinds if kind.count]
        if len(deck.cards) < needed:
            source.complain(("cards",), "check.few_cards", needed=needed, number=len(deck.cards))
        if not any(kind.enters for kind in dealt) or not any(kind.split or 1 in kind.steps for kind in dealt):
            source.complain(("cards",), "check.endless_deal")
        return deck

    def _named(self, objects: MapObjects, layer: str, names: list[str]) -> tuple[Shape, ...]:
        found = objects.map.shapes(layer)
        shapes = {shape.name.strip(): shape for shape in found}
        if len(found) != len(names) or set(shapes) != set(names):
            problem = Origin(objects.file).problem("check.layer", layer=layer, first=names[0], last=names[-1])
            self.report.add(problem)
            return ()
        return tuple(shapes[name] for name in names)


def _reaches_an_exact_goal(deck: Deck) -> bool:
    """Whether its cards can bring a piece from any square to each of the lane's, with no stop in the lane."""
    steps = {one for kind in deck.kinds if kind.count for one in (*kind.steps, kind.split) if one}
    for goal in LANE:
        # As seat 0 sees it, for which the lane follows the last square.
        leading_there = {goal - one for one in steps if 0 <= goal - one < TRACK}
        while more := {
            square
            for square in set(range(TRACK)) - leading_there
            for one in steps
            if square + one < TRACK and (square + one) % TRACK in leading_there
        }:
            leading_there |= more
        if len(leading_there) < TRACK:
            return False
    return True


def _by_seat(shapes: tuple[Shape, ...]) -> tuple[tuple[Shape, ...], ...]:
    return tuple(shapes[seat * PIECES_EACH : (seat + 1) * PIECES_EACH] for seat in SEATS)
