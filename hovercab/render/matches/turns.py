"""One cab that is passed round."""

from components.base import Effect
from components.matches import Turns
from components.players import Owner, Player
from components.units import CEILING, SCREEN_WIDTH
from hovercab.art.interface.marks import note
from hovercab.render.canvas import Canvas
from hovercab.render.context import FrameContext, Watcher
from hovercab.render.system import RenderSystem
from systems.world import World

NEWS_SECONDS = 2.5


class TurnNews(Effect):
    """On the first player: when the cab was last passed on."""

    since: float = 0.0


class FollowTurn(RenderSystem):
    """The screen is for whoever has the cab."""

    serves = Turns

    def update(self, world: World, frame: FrameContext) -> None:
        driver = world.get(frame.craft, Owner).player
        if [it.player for it in frame.watchers] != [driver]:
            frame.watchers = [Watcher(driver, frame.craft)]
            frame.own(world, TurnNews).since = frame.seconds


class DrawTurn(RenderSystem):
    """For a while, a line says whose turn it now is."""

    serves = Turns

    def draw(self, world: World, canvas: Canvas) -> None:
        left = NEWS_SECONDS - canvas.seconds + canvas.own(world, TurnNews).since
        if left > 0:
            player = world.get(world.get(canvas.craft, Owner).player, Player)
            line = note(canvas.language.text("match_turn", number=player.number), 12, player.colour)
            canvas.sprite(line, SCREEN_WIDTH / 2, CEILING + 18, alpha=min(1.0, 3 * left))
