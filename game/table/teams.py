"""Teams on their way to a table."""

from collections.abc import Sequence
from itertools import cycle

from game.engine.records import replace
from game.rules.people import Entrant
from game.table.pieces import PIECES


def with_own_faces(entrants: Sequence[Entrant]) -> list[Entrant]:
    """Outside a party people bring no character, and a whole team would look like its piece."""
    taken = {entrant.piece for entrant in entrants}
    spare = cycle(piece for piece in PIECES if piece not in taken)

    def dressed(entrant: Entrant) -> Entrant:
        first, *others = entrant.people
        mates = (one if one.piece else replace(one, piece=next(spare)) for one in others)
        return replace(entrant, people=(first, *mates))

    return [dressed(entrant) for entrant in entrants]
