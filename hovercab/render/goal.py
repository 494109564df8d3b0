"""What a player is after, and the arrow over it."""

from components.base import Effect
from components.flight import Body
from components.places import Deck
from hovercab.art.interface import marks
from hovercab.play.goals import NO_GOAL, Goal, goal_of
from hovercab.render.canvas import Canvas
from hovercab.render.context import FrameContext
from hovercab.render.pulse import FIGURES_PULSE
from hovercab.render.system import RenderSystem
from systems.world import World

MARKER_HEIGHT = 12.0


class Guidance(Effect):
    """On a player: the goal that their HUD and all its arrows show."""

    goal: Goal = NO_GOAL


class ChooseGoal(RenderSystem):
    """Works it out once, for all that point the way."""

    with_several = "each"

    def update(self, world: World, frame: FrameContext) -> None:
        if not frame.can_skip(FIGURES_PULSE):
            frame.own(world, Guidance).goal = goal_of(world, frame.craft)


class DrawGoalArrow(RenderSystem):
    """An arrow hops over what has to be dealt with first. A deck has its own marker."""

    with_several = "never"
    is_slow = True

    def draw(self, world: World, canvas: Canvas) -> None:
        goal = goal_in(world, canvas)
        if goal.chore is None or not goal.can_begin or world.find(goal.chore, Deck):
            return
        body = world.get(goal.chore, Body)
        y = canvas.place(body)[1] - MARKER_HEIGHT - 6 * canvas.hop
        canvas.sprite(marks.arrow(), canvas.middle(body)[0], y - 2)


def goals_in(world: World, frame: FrameContext) -> list[Goal]:
    """Of all who watch."""
    if not frame.watchers:
        return [goal_in(world, frame)]
    found = (world.find(it.player, Guidance) for it in frame.watchers)
    return [it.goal for it in found if it] or [goal_in(world, frame)]


def goal_in(world: World, frame: FrameContext) -> Goal:
    return frame.own(world, Guidance).goal
