"""Answers a written Partners case with the game's own moves."""

from game.engine.protocol import Refused
from game.engine.text import text
from game.packs.loader import load_pack
from game.packs.partners.pack import PartnersPack
from game.rules.partners.board import SEATS, read_position, write_position
from game.rules.partners.definition import VARIANTS, Deck, Variant
from game.rules.partners.moves import moves
from game.table.options import refuse_clashes


def shipped_deck() -> Deck:
    pack = load_pack("partners")
    assert isinstance(pack, PartnersPack)
    return pack.deck


def answer(case: str, deck: Deck) -> str:
    """Every position that `POSITION SEAT CARD [OPTION...]` leads to. Raises `Refused` if malformed."""
    if len(case.split()) < 3:
        raise Refused(text("refused.case"))
    position, seat, card, *options = case.lower().split()
    cards = {kind.id.lower(): kind for kind in deck.kinds}
    for values, allowed in (([seat], list(map(str, SEATS))), ([card], cards), (options, VARIANTS)):
        for value in (value for value in values if value not in allowed):
            raise Refused(text("refused.word", name=value, allowed=", ".join(allowed)))
    refuse_clashes(PartnersPack.clashes, dict.fromkeys(options, "on"))
    variant = Variant(*(option in options for option in VARIANTS))
    found = moves(read_position(position, variant.spare_partner), int(seat), cards[card], variant)
    return " ".join(sorted({write_position(move.result) for move in found})) or "none"
