"""Goes through what a built pack has inherited. What its own author wrote is left as it is."""

from dataclasses import replace
from typing import TypeVar

from game.engine.text import Text, text
from game.packs.builder import Builder
from game.packs.errors import Origin
from game.packs.inheriting import length, words
from game.packs.pack import Board, Pack, PartnersPack, RacePack
from game.packs.schema.base import NOTHING
from game.rules.race.cards import Draw

PackT = TypeVar("PackT", bound=Pack)


def true_race(pack: RacePack, builder: Builder) -> RacePack:
    if old := _giver_of("how_to_play", pack, builder):
        pack = replace(pack, pages=words.true_pages(pack, old, builder))
    if old := _giver_of("tagline", pack, builder):
        pack = replace(pack, tagline=words.true_tagline(pack, old, builder))
    if old := _giver_of("seconds_per_turn", pack, builder):
        pack = replace(pack, seconds_per_turn=length.seconds_per_turn_of(pack, old))
    nearest = next(iter(builder.ancestors.values())).pack
    old = (
        _giver_of("rounds", pack, builder)
        if pack.rounds
        else nearest
        if isinstance(nearest, RacePack)
        else None
    )
    if old:
        pack = replace(pack, rounds=length.rounds_of(pack, old))
    switches = dict(pack.switches)
    for id, switch in switches.items():
        if (old := _writer_of(switch.help, pack, builder)) and id in old.switches:
            switches[id] = words.true_switch(switch, old.switches[id], pack)
    boards = {id: _with_true_draws(board, pack, builder) for id, board in pack.boards.items()}
    return replace(pack, switches=switches, boards=boards)


def true_partners(pack: PartnersPack, builder: Builder) -> PartnersPack:
    if old := _giver_of("how_to_play", pack, builder):
        pack = replace(pack, pages=tuple(words.true_partners_pages(pack, old, builder)))
    return pack


def _with_true_draws(board: Board, pack: RacePack, builder: Builder) -> Board:
    """“Forward or back” is no help for a square whose deck now holds only tasks, nor the other way round."""

    def sorts(pack: RacePack, deck: str) -> set[bool]:
        return {card.task for card in pack.deck_cards[deck].cards} if deck in pack.deck_cards else set()

    looks = dict(zip(board.race.track, board.looks, strict=True))
    for kind, look in looks.items():
        drawn = [effect.deck for effect in board.race.kinds[kind] if isinstance(effect, Draw)]
        old = _writer_of(look.help, pack, builder)
        if old and any(sorts(old, deck) - sorts(pack, deck) for deck in drawn):
            looks[kind] = replace(look, help=text("how.draw"))
    return replace(board, looks=tuple(looks[kind] for kind in board.race.track))


def _giver_of(key: str, pack: PackT, builder: Builder) -> PackT | None:
    """The game from which a top-level key is inherited."""
    written = builder.source.written(key)
    return _from(builder.source.origin(key), pack, builder) if written and written not in NOTHING else None


def _writer_of(phrase: Text | None, pack: PackT, builder: Builder) -> PackT | None:
    origin = pack.origins.get(phrase.key) if phrase else None
    return _from(origin, pack, builder) if origin else None


def _from(origin: Origin, pack: PackT, builder: Builder) -> PackT | None:
    ancestor = builder.ancestors.get(origin.file)
    return ancestor.pack if ancestor and isinstance(ancestor.pack, type(pack)) else None
