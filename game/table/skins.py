"""Which pieces wear a picture in place of their character: a pack's own, or a guest's photo."""

from collections.abc import Mapping, Sequence

from game.language.catalog import Catalog
from game.packs.pack import Pack
from game.table.piece_looks import Skin
from game.table.pieces import PIECES


def own_skins(pack: Pack) -> dict[str, Skin]:
    return {piece: Skin(own.file) for piece, own in zip(PIECES, pack.pieces, strict=False)}


def party_skins(pack: Pack, entrants: Sequence[tuple[str, Sequence[str]]]) -> dict[str, Skin]:
    """For each entrant's piece and names. A picture goes to its namesake, and the others go in order."""
    spare, worn = list(pack.pieces), {}
    for piece, names in entrants:
        first_names = {word.casefold() for name in names for word in (name, *name.split()[:1])}
        if own := next((one for one in spare if one.name and one.name.casefold() in first_names), None):
            worn[piece] = own
            spare.remove(own)
    worn |= dict(zip([piece for piece, _ in entrants if piece not in worn], spare, strict=False))
    return {piece: Skin(own.file, keeps_character=True) for piece, own in worn.items()}


def guests_skins(photos: Mapping[str, bytes]) -> dict[str, Skin]:
    return {piece: Skin(jpeg, keeps_character=True) for piece, jpeg in photos.items()}


def naming(pack: Pack, language: str) -> Catalog:
    """The console's words, except that a piece with a picture is not called after its character."""
    say = Catalog(language).say
    names = {
        f"piece.{piece}": {language: own.name or say("own_pieces.number", number=number)}
        for number, (piece, own) in enumerate(zip(PIECES, pack.pieces, strict=False), 1)
    }
    return Catalog(language, names)
