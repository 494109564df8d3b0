"""The two kinds of system that a frame is made of."""

from typing import ClassVar, Literal, TypeAlias

from components.base import Component
from hovercab.render.canvas import Canvas
from hovercab.render.context import FrameContext
from hovercab.render.mixer import Mixer
from systems.world import World

# How often a system runs in a frame of several players: for all, for each who has a seat at the
# screen, or not at all.
Turns: TypeAlias = Literal["once", "each", "never"]


class RenderSystem:
    """Draws one aspect of a world, for one player. Most need only `draw`.

    It has no state: what it must remember goes in an Effect component on the player.
    """

    serves: ClassVar[type[Component] | None] = None  # it runs only while something has this
    replaces_box: ClassVar[bool] = False  # what it serves needs no striped box, unless it harms
    with_several: ClassVar[Turns] = "once"
    alike_in_panes: ClassVar[bool] = False  # on a split screen, one `draw` serves them all
    # While nothing that it draws moves, 30 pictures a second will do. It puts only sprites.
    is_slow: ClassVar[bool] = False

    def update(self, world: World, frame: FrameContext) -> None:
        """Time has passed. A picture may be drawn of it once, many times, or not at all."""

    def prepare(self, world: World, canvas: Canvas) -> None:
        """Before any system draws: change the `canvas.appearance` of things."""
        if self.replaces_box and self.serves:
            for thing, _ in world.query(self.serves):
                canvas.appearance(thing).boxed = False

    def draw(self, world: World, canvas: Canvas) -> None:
        """Draw over what the systems before it have drawn."""


class SoundSystem:
    """Says how one aspect of a world sounds in this frame, for one player."""

    serves: ClassVar[type[Component] | None] = None  # it runs only while something has this
    with_several: ClassVar[Turns] = "once"

    def sound(self, world: World, mixer: Mixer) -> None:
        """Hum what goes on, and play what has just happened."""
