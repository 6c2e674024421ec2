"""A choice that several people each make for themselves, all at once."""

from game.arcade.graphics.canvas import Canvas
from game.arcade.input.buttons import Device, Input
from game.arcade.input.guard import MashGuard
from game.engine.prompts import Prompt
from game.engine.records import replace
from game.engine.text import Text, text
from game.scenes.kit import theme
from game.scenes.kit.characters import Character
from game.scenes.kit.menu import Item, Menu
from game.scenes.play.scene import TableScene
from game.scenes.race.stage.presenter import Presenter
from game.scenes.race.stage.show import RaceShow

_BADGE = 84


class EverybodyChooses(Presenter):
    """Each device has a cursor, marked with whoever is choosing. Those who share one take turns."""

    to_read, bot_seconds = True, 0.1

    def __init__(self, scene: TableScene, show: RaceShow) -> None:
        super().__init__(scene, show)
        self._cursors: dict[int | None, tuple[Menu, MashGuard]] = {}
        self._choosing: dict[int | None, int] = {}
        """By device, the seat whose turn it is there. None stands for any device."""
        self._since_choosing: dict[int, MashGuard] = {}
        """By device. Its second tap must not choose for somebody who has no device of their own."""
        self._device = scene.console.controls.last_device

    def lay_out(self) -> None:
        table, scene, items = self.table, self.scene, self.items()
        seats = [seat for seat in self.prompt.seats if not table.on_a_phone(seat)] if self.at_the_tv else []
        before, self._choosing = self._choosing, {table.person(seat).device: seat for seat in reversed(seats)}
        self.menu = Menu(scene.console.audio, scene.timeline)
        self.menu.offer(items)
        self.menu.focus = None
        for device, seat in reversed(self._choosing.items()):
            # A cursor left on the last person's choice would make it everybody's.
            if before.get(device) != seat:
                self._cursors[device] = (Menu(scene.console.audio, scene.timeline), MashGuard())
            self._cursors[device][0].offer(items)
        if self._choosing:
            self.menu = self._cursors[min(self._choosing, key=self._choosing.__getitem__)][0]

    def live_prompts(self) -> tuple[Prompt, ...]:
        return (replace(self.prompt, seats=tuple(self._choosing.values())),) if self._choosing else ()

    def headline(self) -> Text:
        seats = sorted(self._choosing.values()) or self.prompt.seats
        return self.form.headline if seats[2:] else text("play.choose", names=self.scene.notices.names(seats))

    def respond(self, event: Input, device: Device) -> None:
        key = device.id if device.id in self._choosing else None
        if key in self._choosing:
            menu, guard = self._cursors[key]
            # One person's press must not shut out another's in the same moment.
            guard = guard if len(self._choosing) > 1 else self.scene.guard
            own = self._since_choosing.get(device.id)
            if not menu.chooses(event) or ((own is None or own.admit()) and guard.admit()):
                self._device = device
                menu.handle(event)

    def choose(self, option: str) -> None:
        self._since_choosing[self._device.id] = MashGuard()
        self.scene.answer(self.prompt, option, self._device)

    def step(self, seconds: float) -> None:
        for _, guard in self._cursors.values():
            guard.step(seconds)
        for guard in self._since_choosing.values():
            guard.step(seconds)

    def draw(self, canvas: Canvas) -> None:
        pointing: dict[str, list[int]] = {}
        for device, seat in self._choosing.items():
            if focus := self._cursors[device][0].focus:
                pointing.setdefault(focus.id, []).append(seat)
        for item in self.menu.items:
            canvas.draw(item.focused if item.id in pointing else item.normal, *item.area.center)
        for item in self.menu.items:
            self._draw_badges(canvas, item, pointing.get(item.id, []))

    def _draw_badges(self, canvas: Canvas, item: Item, seats: list[int]) -> None:
        size = min(_BADGE, round(item.area.height / 2))
        pitch = min(size * 0.8, (item.area.width - size) / max(1, len(seats)))
        for index, seat in enumerate(seats):
            x, y = item.area.right - size / 2 - index * pitch, item.area.top + size * 0.4 - 20
            canvas.draw(theme.chip(size, size, theme.NIGHT), x, y)
            canvas.draw(Character(self.show.standing.piece_of(seat), size - 12), x, y)
