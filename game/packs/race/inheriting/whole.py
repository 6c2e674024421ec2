"""Goes through what a built pack has inherited. What its own author wrote is left as it is."""

from collections.abc import Mapping
from dataclasses import replace

from game.engine.text import text
from game.packs import limits
from game.packs.builder import Builder
from game.packs.race.inheriting import length, words
from game.packs.race.pack import Board, RacePack
from game.rules.race.effects.draw import Draw

_USUAL_TABLE = 4


def true_race(pack: RacePack, builder: Builder, added_to: set[str]) -> RacePack:
    """`added_to` has the decks that have been given further cards."""
    if old := builder.giver_of("how_to_play", pack):
        pack = replace(pack, pages=words.true_pages(pack, old, builder))
    if old := builder.giver_of("tagline", pack):
        pack = replace(pack, tagline=words.true_tagline(pack, old, builder))
    if old := builder.giver_of("seconds_per_turn", pack):
        pack = replace(pack, seconds_per_turn=length.seconds_per_turn_of(pack, old))
    if pack.meter:
        pack = replace(pack, meter=replace(pack.meter, tops=_tops_in_proportion(pack.meter.tops, builder)))
    nearest = next(iter(builder.ancestors.values())).pack
    old = (
        builder.giver_of("rounds", pack)
        if pack.rounds
        else nearest
        if isinstance(nearest, RacePack)
        else None
    )
    if old:
        pack = replace(pack, rounds=length.rounds_of(pack, old))
    switches = dict(pack.switches)
    for id, switch in switches.items():
        if (old := builder.writer_of(switch.help, pack)) and id in old.switches:
            switches[id] = words.true_switch(switch, old.switches[id], pack)
    boards = {id: _with_true_draws(board, pack, builder, added_to) for id, board in pack.boards.items()}
    return replace(pack, switches=switches, boards=boards)


def _tops_in_proportion(tops: Mapping[int, int], builder: Builder) -> Mapping[int, int]:
    """A pack that sets the top for a usual table must not leave larger ones with that of another game."""
    own = [
        count
        for count in tops
        if builder.source.origin("meter", "top", str(count)).file not in builder.ancestors
    ]
    last = max(own, default=0)
    base = next(iter(builder.ancestors.values())).pack
    before = base.meter.tops if isinstance(base, RacePack) and base.meter else {}
    if last < _USUAL_TABLE or last not in before:
        return tops
    scaled = {count: round(top * tops[last] / before[last]) for count, top in tops.items() if count > last}
    return {**tops, **{count: min(limits.METER_TOP, max(1, top)) for count, top in scaled.items()}}


def _with_true_draws(board: Board, pack: RacePack, builder: Builder, added_to: set[str]) -> Board:
    """“Forward or back” is no help for a square whose deck now holds only tasks, nor the other way round.

    Nor is “perform it” for a deck of tasks to which cards that just happen have been added.
    """

    def sorts(pack: RacePack, deck: str) -> set[bool]:
        return {card.task for card in pack.deck_cards[deck].cards} if deck in pack.deck_cards else set()

    def has_changed(old: RacePack, deck: str) -> bool:
        before, now = sorts(old, deck), sorts(pack, deck)
        return before != now if deck in added_to else bool(before - now)

    looks = dict(zip(board.race.track.kinds, board.looks, strict=True))
    for kind, look in looks.items():
        drawn = [effect.deck for effect in board.race.kinds[kind] if isinstance(effect, Draw)]
        old = builder.writer_of(look.help, pack)
        if old and any(has_changed(old, deck) for deck in drawn):
            looks[kind] = replace(look, help=text("how.draw"))
    return replace(board, looks=tuple(looks[kind] for kind in board.race.track.kinds))
