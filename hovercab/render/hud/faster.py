"""The hint that time can be made to run faster."""

from components.base import Effect
from components.flight import Body
from components.states import Standing
from hovercab.art.interface.keys import prompt
from hovercab.render.canvas import Canvas
from hovercab.render.context import FrameContext
from hovercab.render.goal import goal_in
from hovercab.render.system import RenderSystem
from systems.world import World

TIMES_FASTER = 4
AFTER_SECONDS, FADING_SECONDS = 0.8, 0.3
SCALE = 0.75


class Faster(Effect):
    """On a player who has a key that runs time faster while their craft stands."""

    key: str = ""  # its name
    held: bool = False
    waited: float = 0.0  # seconds


class DrawFasterHint(RenderSystem):
    """It shows while there is nothing to do but wait, and while time runs faster."""

    serves = Faster
    with_several = "never"

    def update(self, world: World, frame: FrameContext) -> None:
        if faster := world.find(frame.player, Faster):
            standing = world.find(frame.craft, Standing)
            waits = standing and (
                faster.held or goal_in(world, frame).place in (None, standing.deck)
            )
            faster.waited = faster.waited + frame.elapsed if waits else 0.0

    def draw(self, world: World, canvas: Canvas) -> None:
        faster = world.find(canvas.player, Faster)
        if not (faster and faster.key and faster.waited):
            return
        alpha = 1.0 if faster.held else min(1.0, (faster.waited - AFTER_SECONDS) / FADING_SECONDS)
        if alpha <= 0:
            return
        text = f"× {TIMES_FASTER}" if faster.held else canvas.language.text("faster_hint")
        picture = prompt(("", faster.key, f" {text}"))
        width, height = picture.width * SCALE, picture.height * SCALE
        x, y = canvas.hud_place(width, height + 2)
        cab = world.get(canvas.craft, Body)
        left, top = canvas.view.to_screen(cab.x, cab.y)
        if left > x + width or top > y + height:  # never over the cab
            canvas.sprite(
                picture, x + width / 2, y + height / 2, wide=SCALE, tall=SCALE, alpha=alpha
            )
