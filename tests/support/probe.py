from game.arcade.graphics.lighting import Wash
from game.arcade.input.buttons import Press
from game.arcade.scene import Scene


class Probe(Scene):
    """A scene that notes all that the loop gives it."""

    def __init__(self, color="black"):
        super().__init__()
        self.color = color
        self.inputs, self.steps, self.drawn_at = [], [], []

    @property
    def buttons(self):
        return [event.button for event in self.inputs if isinstance(event, Press)]

    def handle(self, event):
        self.inputs.append(event)

    def step(self, seconds):
        super().step(seconds)
        self.steps.append(seconds)

    def draw(self, canvas):
        self.drawn_at.append(self.timeline.now)
        if self.color:
            canvas.paint(Wash((0, 0, *canvas.size), self.color))
