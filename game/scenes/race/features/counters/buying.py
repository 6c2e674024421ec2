"""An offer: what it costs, what it buys, and what the player has."""

from dataclasses import replace
from typing import ClassVar

from game.arcade.graphics.canvas import Canvas
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Pill
from game.engine.text import joined, text
from game.packs.race.pack import what_it_holds
from game.rules.race.counters import holdings
from game.rules.race.effects.counting import Offer
from game.scenes.board.layout import STAGE
from game.scenes.kit import theme
from game.scenes.kit.characters import draw_alive
from game.scenes.kit.pictures import picture_or_icon
from game.scenes.play.panel import StagePanel
from game.scenes.race.stage import theatre
from game.scenes.race.stage.presenter import ButtonsOnly
from game.scenes.race.stage.show import RaceShow

_BUYER_X, _GOODS_X = STAGE.centerx - 330, STAGE.centerx + 310


class OfferPanel(StagePanel):
    def __init__(self, show: RaceShow, offer: Offer) -> None:
        standing, race = show.standing, show.board.race
        self._offer, self._token = offer, standing.token(standing.turn)
        self._held = what_it_holds(self._token, show.pack, race)
        self._prize = show.pack.prize if self._token.square == standing.prize else None
        title = self._prize.title if self._prize else None
        super().__init__(show.screen, offer, title or text("counters.for_sale"))

    def draw(self, canvas: Canvas) -> None:
        screen, offer, floor = self._screen, self._offer, theatre.FLOOR_Y
        super().draw(canvas)
        theatre.draw_theatre(canvas, screen.timeline, festive=True)
        draw_alive(canvas, screen.timeline, self._token.piece, 270, _BUYER_X, floor)
        canvas.draw(Pill(Label(self._held, theme.HEADING, 420), theme.chip(76), 24), _BUYER_X, floor + 60)
        price = Label(f"{screen.say(holdings(offer.price))} ➡️", replace(theme.HEADING, size=64), 300)
        canvas.draw(Pill(price, theme.chip(100, 0, theme.BERRY), 26), STAGE.centerx - 20, floor - 140)
        picture, icon = (self._prize.picture, self._prize.icon) if self._prize else (None, "🎁")
        goods = picture_or_icon(picture, icon, 340 if picture else 240)
        canvas.draw(goods, _GOODS_X, floor - 150 + 8 * screen.timeline.wave(1.4))
        if offer.goods:
            label = Label(screen.say(joined(*offer.goods, by="list.also")), theme.HEADING, 520, 70)
            canvas.draw(Pill(label, theme.chip(76), 24), _GOODS_X, floor + 60)


class Buying(ButtonsOnly):
    kinds = ("buy",)
    marks: ClassVar = {"no": "🚶"}

    def panel(self) -> StagePanel:
        assert isinstance(self.prompt.subject, Offer)
        return OfferPanel(self.show, self.prompt.subject)
