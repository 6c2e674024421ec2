"""A game's board, before anyone has sat down at it."""

from game.arcade.graphics.scenery import Scenery
from game.packs.pack import Pack, PartnersPack, RacePack
from game.scenes.kit.places import Place
from game.scenes.partners.board import TableBoard
from game.scenes.race.board_art import RaceBoard
from game.table.seating import PIECES


def board_of(pack: Pack) -> Scenery:
    if isinstance(pack, RacePack):
        return RaceBoard(next(iter(pack.boards.values())))
    assert isinstance(pack, PartnersPack)
    return TableBoard(pack, PIECES[:4])


def place_of(pack: Pack) -> Place:
    """Its scenery alone, with no squares."""
    return Place(pack.maps[0])
