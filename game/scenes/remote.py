"""What phones see of the scenes, and how their answers reach them."""

from pathlib import Path

from game.arcade.input.buttons import KEYBOARD, Button, Press
from game.engine.protocol import Answer
from game.engine.text import Text
from game.scenes.contests.arena import Arena
from game.scenes.contests.screen import ContestScreen
from game.scenes.front.lobby import LobbyScreen
from game.scenes.kit.console import Console
from game.scenes.kit.screens import MenuScreen
from game.scenes.party.gathering import Gathering
from game.scenes.phones.seat_question import SeatQuestion
from game.scenes.play.ending import GuardedScreen
from game.scenes.play.scene import TableScene
from game.table.gallery import Gallery
from game.table.party import Person
from game.table.piece_looks import Skin
from game.table.remote import (
    AlongOnScreen,
    ContestOnScreen,
    GameOnScreen,
    MenuKey,
    PartyOnScreen,
    SeatRequest,
)
from game.table.sign_up_sheet import SignUpSheet


class StageRemote:
    def __init__(self, console: Console) -> None:
        self._console, self._stage = console, console.stage

    def now(self) -> SignUpSheet | GameOnScreen | None:
        base = self._stage.base if self._stage.scenes else None
        if isinstance(base, LobbyScreen):
            return base.sheet
        # A game with no save is the kiosk's demonstration.
        if isinstance(base, TableScene) and base.session.slot:
            return base.on_screen()
        if isinstance(base, GuardedScreen) and (table := base.finished_table):
            return GameOnScreen(
                table, table.view().standing, along=AlongOnScreen(scores=Gallery(table).scores)
            )
        return None

    def party(self) -> PartyOnScreen | None:
        return self._console.party if self._stage.scenes else None

    def own_pieces(self) -> dict[str, Path]:
        skins = self._console.display.canvas.skins
        pictures = {piece: skin.picture for piece, skin in skins.items() if isinstance(skin, Skin)}
        return {piece: file for piece, file in pictures.items() if isinstance(file, Path)}

    @property
    def _arena(self) -> Arena | None:
        top = self._stage.top if self._stage.scenes else None
        return top.arena if isinstance(top, TableScene | ContestScreen) else None

    def contest(self) -> ContestOnScreen | None:
        return self._arena.on_screen() if self._arena else None

    def tap(self, device: int, at: float) -> None:
        if self._arena:
            self._arena.tap(device, at)
            self._console.stir()

    def press(self, key: MenuKey) -> None:
        top = self._stage.top
        if key == "pause" or not (isinstance(top, TableScene | ContestScreen) or top.takes_raw_presses):
            self._console.deliver(Press(Button[key.upper()], KEYBOARD))

    @property
    def _board(self) -> TableScene:
        assert isinstance(self._stage.base, TableScene)
        return self._stage.base

    def answer(self, answer: Answer) -> None:
        self._board.answer_from_phone(answer)
        self._console.stir()

    def go_on(self) -> None:
        self._board.go_on()
        self._console.stir()

    def cheer(self, person: Person, kind: str) -> None:
        if isinstance(top := self._stage.top, TableScene):
            top.crowd.cheer(person, kind)
        elif isinstance(top, GuardedScreen):
            top.cheer(person, kind)

    @property
    def shows_free_text(self) -> bool:
        return self._console.shows_free_text

    def limits_changed(self) -> None:
        if isinstance(self._stage.base, TableScene):
            self._board.drop_closed_prompts()
            if (
                not self._board.session.table.view().prompts
            ):  # It was the last, and the menus are out of date.
                self._stage.pop_overlays()

    def seconds_left(self) -> float:
        return self._board.countdown.left if self._board.countdown else 0

    def put_to_the_room(self, request: SeatRequest) -> None:
        top, board = self._stage.top, self._stage.base
        is_busy = isinstance(top, SeatQuestion) or top.takes_text or top.takes_raw_presses
        if is_busy or self._arena:
            return
        if isinstance(board, TableScene):
            self._stage.forget_last_frame()  # It may show a hand.
            board.cover_with(SeatQuestion(self._console, request))
        elif self._console.party:
            self._stage.push(SeatQuestion(self._console, request))

    def seats_changed(self, news: Text | None = None) -> None:
        if isinstance(self._stage.base, TableScene):
            self._board.seats_changed(news)
        self._console.audio.play("join")
        self._console.stir()
        self.phones_changed()

    def phones_changed(self) -> None:
        for scene in self._stage.scenes:
            if isinstance(scene, TableScene):
                scene.crowd.look_afresh()
            elif isinstance(scene, MenuScreen) and (
                scene.overlay or isinstance(scene, LobbyScreen | Gathering)
            ):
                scene.refresh()
