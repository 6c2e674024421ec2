"""The prompts that the show has got to, with their clock and the bot that may be answering one."""

from game.arcade.audio import Audio
from game.arcade.tween import Runner
from game.engine.prompts import Prompt
from game.engine.protocol import TimeUp
from game.scenes.board.countdown import Countdown
from game.table.table import AnyTable


class OpenPrompts:
    def __init__(self, table: AnyTable) -> None:
        self._table = table
        self.on_screen: tuple[Prompt, ...] = ()
        """One that a bot is answering, or else all that people can. None while events play."""
        self.bot: Runner | None = None
        self._reached: set[int] = set()
        self._deadline: tuple[int, Countdown] | None = None
        """The id of the latest prompt whose time was limited, and its clock."""

    def take_up(self) -> Prompt | None:
        """Puts the rules' open prompts on screen. Returns the one that a bot must answer first, if any."""
        table, prompts = self._table, self._table.view().prompts
        prompts = prompts[:1] if prompts[0].optional else prompts
        for_bots = next((one for one in prompts if table.is_for_bots(one) and not one.live), None)
        in_order = sorted(prompts, key=lambda prompt: (prompt.optional, table.is_for_phones(prompt)))
        self.on_screen = (for_bots,) if for_bots else tuple(in_order)
        self._reached = {prompt.id for prompt in prompts}
        return for_bots

    def reached(self) -> list[Prompt]:
        """The prompts that phones may answer, even while the TV is dealing with another of them.

        A contest is never one, or a phone could name its own score.
        """
        return [one for one in self._table.view().prompts if one.id in self._reached and not one.live]

    @property
    def are_reached(self) -> bool:
        """Whether the show has got to any of the prompts that the rules have open."""
        return any(prompt.id in self._reached for prompt in self._table.match.state.prompts)

    def refresh(self) -> None:
        """Drops the prompts that have closed, and from the others the seats that have answered."""
        now = {prompt.id: prompt for prompt in self._table.view().prompts}
        self.on_screen = tuple(now[prompt.id] for prompt in self.on_screen if prompt.id in now)

    def put_first(self, prompt: Prompt) -> None:
        self.on_screen = (prompt, *(other for other in self.on_screen if other != prompt))

    def put_down(self) -> None:
        self.on_screen, self.bot = (), None

    @property
    def countdown(self) -> Countdown | None:
        """The clock of the first prompt on screen, if its time is limited."""
        if self._deadline and self.on_screen and self.on_screen[0].id == self._deadline[0]:
            return self._deadline[1] if self._table.seconds_for(self.on_screen[0]) else None
        return None

    def run_the_clock(self, seconds: float, audio: Audio) -> bool:
        """Says whether the time has run out, which the rules have then been told."""
        prompt = self.on_screen[0] if self.on_screen and not self.bot else None
        if not (prompt and prompt.seconds):
            return False
        # The time allowed depends on who shares a device, which can change while a prompt is open.
        allowed = self._table.seconds_for(prompt)
        if allowed and not (self.countdown and self.countdown.seconds == allowed):
            self._deadline = (prompt.id, Countdown(allowed))
        if countdown := self.countdown:
            countdown.step(seconds, audio)
            if not countdown.left:
                self._table.act(TimeUp(prompt.id))
                return True
        return False
