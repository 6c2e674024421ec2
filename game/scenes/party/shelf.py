"""The shelf at a party: what fits these people, how long it takes them, and what they have voted for."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain

from game.arcade.graphics.canvas import BOTTOM, LEFT, Canvas, Placed, Sprite
from game.arcade.graphics.label import Label
from game.arcade.graphics.sprites import Pill, Row
from game.arcade.input.buttons import Button, Device, Input, Press
from game.packs.pack import Pack
from game.scenes.front.shelf import Attraction, ShelfScreen
from game.scenes.kit import hints, theme, widgets
from game.scenes.kit.characters import Character
from game.scenes.kit.console import Console, marked
from game.scenes.kit.hints import Hint
from game.scenes.kit.menu import Item
from game.scenes.party.menu import PartyMenu, PartyWays, ask_for_finale
from game.scenes.party.watching import Watching
from game.storage.library import Broken
from game.table.evening.evening import Evening
from game.table.evening.lineup import Lineup, misfit

_TOP_Y, _LEADERS, _VOTERS_SHOWN = 96, 3, 5


class PartyShelf(Watching, ShelfScreen):
    play_area = widgets.box(1596, 792, 380, 112)
    offers_sending = False
    maker_area = None

    def __init__(
        self,
        console: Console,
        evening: Evening,
        packs: Sequence[Pack | Broken],
        next_up: Pack | Broken | None,
        options: Callable[[Pack], Mapping[str, str]],
        choose: Callable[[Pack], None],
        ways: PartyWays,
        contest: Callable[[], None],
        maker: Attraction,
    ) -> None:
        """`next_up` is from the evening's list, if there is one."""
        super().__init__(console, packs, choose, maker=maker)
        self.evening, self._options, self._ways, self._next_up = evening, options, ways, next_up
        self._contest = contest
        self._tags: dict[Pack, Sprite] = {}
        self._tagged_for: object = None
        self._signs: dict[str, Sprite | None] = {}
        self._is_steered = False
        """Somebody at the console has turned it, so votes no longer do."""
        self.index = self._before = self._favourite()

    def turn_to(self, game: str) -> None:
        self._is_steered = True
        super().turn_to(game)

    def on_top(self) -> None:
        self.console.audio.play_music("title")
        super().on_top()

    def back(self) -> None:
        self.console.stage.push(PartyMenu(self.console, self.evening, self._ways))

    def press(self, button: Button) -> None:
        """Until a game has been played, Back goes back the way that the host came."""
        if button is Button.BACK and not self.evening.results:
            self.console.audio.play("back")
            self._ways.gather()
        else:
            super().press(button)

    def _lineup(self, pack: Pack) -> Lineup:
        return Lineup(self.evening, pack, self._options(pack), hopeful=True)

    def _favourite(self) -> int:
        """By the votes, then the list, and then whichever fits, is fresh, and seats the most."""
        evening = self.evening
        votes = Counter(one.vote for one in evening.roster.present)
        played = Counter(game.game for game in evening.games)

        def appeal(index: int) -> tuple[int, ...]:
            pack = self.packs[index]
            if isinstance(pack, Broken):
                return (-1,)
            seats = Lineup(evening, pack, {}).seats
            fits = misfit(evening, pack) is None
            return (
                votes[pack.id] * fits,
                pack is self._next_up,
                fits,
                -played[pack.id],
                sum(map(len, seats)),
                -seats.count(()),
            )

        return max(range(len(self.packs)), key=appeal)

    def handle(self, event: Input) -> None:
        before = self.index
        if isinstance(event, Press) and event.button is Button.PEEK:
            self._vote(event.device)
        else:
            super().handle(event)
        self._is_steered |= self.index != before

    def _vote(self, device: Device) -> None:
        """On a device that is passed round, each press is the next person's vote."""
        pack, people = self.game, [one for one in self.evening.roster.present if not one.bot]
        voters = [one for one in people if one.device == device.id] + [
            one for one in people if one.device is None
        ]
        voter = next((one for one in voters if not one.vote), None) or next(
            (one for one in voters if pack and one.vote != pack.id), None
        )
        if voter and isinstance(pack, Pack) and not misfit(self.evening, pack):
            self.console.audio.play("join")
            self._is_steered = True
            self.evening.vote(voter, pack.id)
        else:
            self.console.audio.play("deny")

    def step(self, seconds: float) -> None:
        if (
            self._laid_out_for is not self.evening.record
            and not self._is_steered
            and (turn := self._favourite() - self.index)
        ):
            self._browse(turn)
        super().step(seconds)

    def build(self) -> tuple[Sequence[Placed], Sequence[Item]]:
        evening, say = self.evening, self.say
        self._signs = {pack.id: self._sign(pack) for pack in self.packs}
        can_vote_here = any(not (one.phone or one.bot) for one in evening.roster.present)
        vote = [Hint(Button.PEEK, "party.vote")] * can_vote_here
        self.hints = (Hint(Button.UP, "shelf.browse"), hints.SELECT, *vote, Hint(Button.PAUSE, "hint.menu"))
        (logo, *fixed), items = super().build()
        area, words = widgets.box(1596, 898, 380, 80), say("quick_contest.button")
        items = [*items, widgets.button("contest", words, area, self._contest, "🎪", color=theme.BERRY)]
        who = widgets.button(
            "who", say("party.who"), widgets.box(1639, _TOP_Y, 370, 76), self._ways.gather, "🙋"
        )
        if not evening.results:
            return [logo, self.heading(say("party.what_to_play"), 960), *fixed], [*items, who]
        finale = partial(ask_for_finale, self.console, self._ways)
        area = widgets.box(1322, _TOP_Y, 244, 76)
        return [*self._leaders(), *fixed], [
            *items,
            who,
            widgets.button("finale", say("party.finale"), area, finale, "🏆"),
        ]

    def _leaders(self) -> list[Placed]:
        stars = self.evening.stars
        leaders = sorted(self.evening.faces, key=lambda face: -stars[face.id])[:_LEADERS]
        parts = []
        for rank, face in enumerate(leaders):
            left = theme.SAFE_LEFT + rank * 366
            count = Label(f"⭐{stars[face.id]}", replace(theme.BUTTON, size=32, color=theme.GOLD), 104)
            parts += [
                Placed(theme.chip(76, 358), left, _TOP_Y, LEFT),
                Placed(Character(face.piece, 72), left + 42, _TOP_Y + 32, BOTTOM),
                Placed(Label(marked(face.label), theme.NAME, 164), left + 80, _TOP_Y, LEFT),
                Placed(count, left + 298, _TOP_Y),
            ]
        return parts

    def facts(self, pack: Pack) -> tuple[str, str]:
        if reason := misfit(self.evening, pack):
            return "💞 " * pack.couples + self.say(reason), self.length(pack, pack.entrants)
        lineup = self._lineup(pack)
        seated = len(list(chain(*lineup.seats)))
        if pack.couples:
            seats = "💞 " + self.say("party.for_couples", count=len(lineup.seats))
        elif lineup.has_teams:
            seats = "👥 " + self.say("teams.all_play", count=len(lineup.seats))
        elif lineup.unseated:
            seats = "👥 " + self.say("party.some_play", count=seated)
        else:
            seats = "👥 " + self.say("party.with_bots" if () in lineup.seats else "party.all_play")
        sheet = lineup.sheet(self.console.language)
        minutes = sheet.likely_minutes
        sheet.options = sheet.options | pack.short_game
        key = "party.or_short" if sheet.likely_minutes < minutes else "shelf.about"
        return seats, "⏱️ " + self.say(key, minutes=minutes, short=sheet.likely_minutes)

    def refresh(self, focus: str | None = None) -> None:
        if (now := (self.evening.record, self.console.wording)) != self._tagged_for:
            self._tags, self._tagged_for = {}, now
        super().refresh(focus)

    def tag(self, pack: Pack) -> Sprite:
        if pack not in self._tags:
            self._tags[pack] = self._tag_for(pack)
        return self._tags[pack]

    def _tag_for(self, pack: Pack) -> Sprite:
        if reason := misfit(self.evening, pack):
            return Pill(Label(self.say(reason), theme.SMALL, 340), theme.chip(52, 0, theme.BERRY), 16)
        lineup = self._lineup(pack)
        minutes = lineup.sheet(self.console.language).likely_minutes
        words = self.say("party.tag", count=len(list(chain(*lineup.seats))), minutes=minutes)
        if lineup.has_teams:
            words = self.say("teams.tag", count=len(lineup.seats), minutes=minutes)
        return Pill(Label(words, theme.inked(theme.SMALL), 340), theme.chip(52, 0, theme.TEAL), 16)

    def _sign(self, pack: Pack | Broken) -> Sprite | None:
        """For the lid of its box: who has voted for it, or else that it is next on the evening's list."""
        if pieces := [one.piece for one in self.evening.roster.members if one.vote == pack.id]:
            count = Label(str(len(pieces)), replace(theme.BUTTON, color=theme.GOLD), 60)
            faces = Row((*(Character(piece, 52) for piece in pieces[-_VOTERS_SHOWN:]), 8, count))
            return Pill(faces, theme.chip(64), 14)
        if pack is self._next_up:
            words = Label(self.say("party.on_the_list"), theme.inked(theme.NAME), 270)
            return Pill(words, theme.chip(56, 0, theme.GOLD), 16)
        return None

    def draw_between(self, canvas: Canvas) -> None:
        super().draw_between(canvas)
        for index, pack in enumerate(self.packs):
            if (sign := self._signs[pack.id]) and self.is_in_view(index):
                canvas.draw(sign, self.x_of(index), 596)
