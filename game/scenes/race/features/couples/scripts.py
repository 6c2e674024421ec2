"""The scripts of swaps, declarations, and people coming and going."""

from game.arcade.tween import Tween, ease_in_out
from game.engine.text import text
from game.rules.race.effects.declare import Declared, NoDeclaration
from game.rules.race.host import SwapRuleChanged
from game.rules.race.letters import Declaration, LettersSealed, Revealed
from game.rules.race.lineup import NoRoom, Regrouped
from game.rules.race.swaps import Met, Pairing, Swapped
from game.scenes.board.layout import STAGE
from game.scenes.kit import particles
from game.scenes.play.cues import SECRET_IS_OUT, Cues, plays
from game.scenes.race.features.couples.comings_and_goings import new_couples
from game.scenes.race.features.couples.letter_panels import EnvelopesPanel, RevealPanel
from game.scenes.race.features.couples.swap_panel import CouplesPanel
from game.scenes.race.stage import theatre
from game.scenes.race.stage.show import RaceShow


@plays
def _met(show: RaceShow, event: Met) -> Cues:
    show.light(event.token)
    for token in (event.token, event.other):
        show.pieces.feel(token, "cheer")
    show.burst_at(event.token, particles.HEARTS, 14, 190)
    show.shout(text("shout.met"), "💞", 1.2)
    show.tell()
    show.sound("meet")
    yield 1.1
    show.sound("curtain")


@plays
def _swapped(show: RaceShow, event: Swapped) -> Cues:
    assert show.line
    yield (panel := CouplesPanel(show.screen, show.standing, Pairing(event.token, event.other), show.line))
    panel.crossing = Tween(show.tempo, 0.75, ease_in_out)
    show.sound("swap", duck_music=True)
    yield 0.75
    show.apply(event)
    show.tell()
    show.sound("applause")
    for side in (-1, 1):
        x = STAGE.centerx + side * 350
        show.particles.burst(particles.ROSES, x, theatre.FLOOR_Y - 200, 12, 300, life=1.5, fall=130)
    yield 1.6


@plays
def _no_declaration(show: RaceShow, event: NoDeclaration) -> Cues:
    show.shout(text("shout.no_post"), "🌙", 1.8)
    show.sound("pass")
    yield 1.7


@plays
def _declared(show: RaceShow, event: Declared) -> Cues:
    yield from _shuffle_the_letters(show, event.declaration)


@plays
def _letters_sealed(show: RaceShow, event: LettersSealed) -> Cues:
    yield from _shuffle_the_letters(show, event.declaration)


def _shuffle_the_letters(show: RaceShow, declaration: Declaration) -> Cues:
    panel = EnvelopesPanel(
        show.screen, show.standing, declaration, show.line, Tween(show.tempo, 1.5, ease_in_out, 0.3)
    )
    yield panel
    show.tell()
    show.sound("declare", duck_music=True)
    yield 2.1


@plays
def _revealed(show: RaceShow, event: Revealed) -> Cues:
    panel = RevealPanel(show.screen, show.standing, event, Tween(show.tempo, 1.45, delay=0.3))
    yield panel
    show.sound("spot")
    yield 0.3
    show.sound("drumroll", duck_music=True)
    yield 1.45
    show.tell()
    panel.question, panel.signed = show.news, True
    yield SECRET_IS_OUT
    show.particles.burst(particles.ROSES, *panel.author_at, 20, 380, life=1.6, fall=130)
    show.sound("applause")
    show.sound("reveal_yes" if event.won_over else "reveal_no", duck_music=True)
    yield 0.6
    yield show.read_by(event.declaration.challenger, event.declaration.rival)


@plays
def _swap_rule_changed(show: RaceShow, event: SwapRuleChanged) -> Cues:
    show.apply(event)
    yield from show.announce("🔁", text(f"options.swaps.{event.rule}_help"), show.line)


@plays
def _no_room(show: RaceShow, event: NoRoom) -> Cues:
    yield from show.announce("🛋️")
    yield 2


@plays
def _regrouped(show: RaceShow, event: Regrouped) -> Cues:
    before, staying = show.standing, {token.id for token in event.tokens}
    for token in before.tokens:
        if token.id not in staying:
            show.burst_at(token.id, particles.SPARKLES, 14, 170)
    show.apply(event)
    show.tell()
    show.sound("join" if event.joined else "leave")
    if couples := show.pack.couples and new_couples(before, show.standing):
        show.shout(couples, "💞", 3)
    else:
        show.shout(show.news, "🙋" if event.joined else "👋", 1.6)
    yield 3 if couples else 1.6
