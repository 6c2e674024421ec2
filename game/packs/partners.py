"""Builds Partners from its YAML and its map."""

from game.packs.boards import numbered
from game.packs.builder import Builder, Copy
from game.packs.pack import PATH_LAYER, PartnersPack
from game.packs.schema import PartnersDeckFile, PartnersFile
from game.packs.source import Source
from game.rules.partners.board import PIECES_EACH, SEATS, TRACK
from game.rules.partners.definition import HAND, ROUNDS_A_SHUFFLE, STRENGTHS, CardKind, Deck
from game.tiled.model import MapError, Shape, TileMap

OPTIONS = {
    "spare-partner": ("off", "on"),
    "bounce": ("off", "on"),
    "hands": ("hidden", "open"),
    "bots": STRENGTHS,
}


def build_partners(source: Source, copy: Copy | None) -> PartnersPack:
    builder, spec = Builder(source, copy), source.validate(PartnersFile)
    with builder.map(spec.map, ("map",)) as tile_map:
        return PartnersPack(
            **builder.common_fields(spec, spec.how_to_play),
            couples=False,
            entrants=range(len(SEATS), len(SEATS) + 1),
            options=OPTIONS,
            minutes=spec.minutes,
            deck=_deck(Source(builder.locate(spec.deck, ("deck",)))),
            map=tile_map,
            track=_exactly(TRACK, tile_map, PATH_LAYER),
            starts=_exactly(len(SEATS), tile_map, "starts"),
            lanes=_for_each_seat(tile_map, "lanes"),
            homes=_for_each_seat(tile_map, "homes"),
        )


def _deck(source: Source) -> Deck:
    cards = source.validate(PartnersDeckFile).cards
    deck = Deck(
        tuple(CardKind(id, **{**card.model_dump(), "steps": tuple(card.steps)}) for id, card in cards.items())
    )
    needed = HAND * len(SEATS) * ROUNDS_A_SHUFFLE
    if len(deck.cards) < needed:
        raise source.error(("cards",), f"three deals need {needed} cards, and there are {len(deck.cards)}")
    dealt = [kind for kind in deck.kinds if kind.count]
    if not any(kind.enters for kind in dealt) or not any(kind.split or 1 in kind.steps for kind in dealt):
        raise source.error(
            ("cards",), "no game could end without a card that enters, and one that goes a single step"
        )
    return deck


def _exactly(count: int, tile_map: TileMap, layer: str) -> tuple[Shape, ...]:
    shapes = numbered(tile_map, layer, first=0)
    if len(shapes) != count:
        raise MapError(f"it needs an object layer “{layer}” with squares named 0 to {count - 1}")
    return shapes


def _for_each_seat(tile_map: TileMap, layer: str) -> tuple[tuple[Shape, ...], ...]:
    shapes = {shape.name: shape for shape in tile_map.shapes(layer)}
    try:
        return tuple(tuple(shapes[f"{seat}.{n + 1}"] for n in range(PIECES_EACH)) for seat in SEATS)
    except KeyError as missing:
        raise MapError(f"“{layer}” has no object named {missing.args[0]}") from None
