"""The bar at the top of the screen, with a field for each of several players."""

from collections.abc import Iterator

from components.assists import EndlessCabs
from components.base import Entity
from components.choice import Streak
from components.flight import Fuel, Gear
from components.matches import Race, Round, Score
from components.players import Owner, Player, Purse, Spares
from components.riders import Leaving, Rider
from components.units import STEPS_PER_SECOND, nearest
from hovercab.art.interface import panels
from hovercab.art.interface.players import badge
from hovercab.art.lettering import LEFT, RIGHT, label
from hovercab.art.pen import Colour
from hovercab.art.style import AMBER, GREEN, RED, WHITE, YELLOW
from hovercab.render.canvas import Canvas
from hovercab.render.changing_text import put_figures
from hovercab.render.goal import Guidance
from hovercab.render.hud.status_bar import SIZE, Wording, Y, destination_of, draw_fuel, wording
from hovercab.render.system import RenderSystem
from hovercab.render.target import Drawn
from systems.shared.streaks import multiplier
from systems.world import World

FIRST, PITCH = 17.0, 128.0  # of the players' fields
SHARED = (529.0, 46.0), (587.0, 48.0)  # the left edge and width of two more
CAPTION_Y, FUEL_X, FUEL_WIDTH = 5.4, 66.0, 50.0
WAITING = 0.45  # how strong a player's field is while it is not their turn
LAST_SECONDS = 20


class DrawPlayersBar(RenderSystem):
    """Each player's score, goal, fuel and gear; and two figures that they share."""

    serves = Round

    def draw(self, world: World, canvas: Canvas) -> None:
        words, players, put = wording(world, canvas), world.query(Player, Score), canvas.sprite
        shared = [*zip(_shared(world, canvas, words), SHARED, strict=False)]
        captions = [("", FIRST + n * PITCH, 0.0) for n in range(len(players))]
        put(panels.bar((*captions, *((words.text(key), *at) for (key, _, _), at in shared))), 0, 0)
        for (_, text, colour), (x, room) in shared:
            put_figures(canvas.target, text, x, Y, SIZE, colour, room)
        for entity, (player, _) in players:
            x, facts = FIRST + (player.number - 1) * PITCH, _facts(world, words, entity)
            canvas.target.put_group(_laid_out, words, player.number, player.colour, x, *facts)
            if facts[0] and (fuel := world.find(player.craft, Fuel)):
                draw_fuel(canvas, fuel, x + FUEL_X, FUEL_WIDTH)


def _drives(world: World, player: Entity) -> bool:
    return world.get(world.get(player, Player).craft, Owner).player == player


def _facts(
    world: World, words: Wording, player: Entity
) -> tuple[bool, str, str, bool | None, float]:
    """Whether they have a cab; their score, their goal, whether the gear is out, the multiplier."""
    score, way = world.get(player, Score), world.resource(Round).way
    if way == "race":
        figure = words.text("count", done=score.checkpoints, total=len(world.resource(Race).course))
    else:
        figure = words.money(
            score.cents if way == "together" else nearest(world.get(player, Purse).cents)
        )
    if not _drives(world, player):
        return False, figure, "", None, 1.0
    guidance, streak = world.find(player, Guidance), world.find(player, Streak)
    gear = world.find(world.get(player, Player).craft, Gear)
    goal = destination_of(world, words, guidance.goal) if guidance else words.text("match_rival")
    return (
        True,
        figure,
        goal or "",
        gear.wanted if gear else None,
        multiplier(streak) if streak else 1.0,
    )


def _laid_out(
    words: Wording,
    number: int,
    colour: Colour,
    x: float,
    drives: bool,
    figure: str,
    goal: str,
    gear: bool | None,
    times: float,
) -> Iterator[Drawn]:
    alpha = 1.0 if drives else WAITING
    yield Drawn(badge(number, colour, 6.5), x + 6, 11.0, alpha=alpha)
    yield Drawn(label(figure, SIZE, colour, LEFT, FUEL_X - 20), x + 17, Y, alpha=alpha)
    yield Drawn(label(goal, 6.5, WHITE, LEFT, 40), x + 17, CAPTION_Y)
    if times > 1:
        text = words.text("multiplier", whole=int(times), tenth=round(10 * times) % 10)
        yield Drawn(label(text, 6.5, YELLOW, LEFT), x + 59, CAPTION_Y)
    if gear is not None:
        text = words.text("match_gear_out" if gear else "match_gear_in")
        picture = label(text, 6.5, GREEN if gear else AMBER, RIGHT, 38)
        yield Drawn(picture, x + FUEL_X + FUEL_WIDTH, CAPTION_Y)


def _shared(world: World, canvas: Canvas, words: Wording) -> Iterator[tuple[str, str, str]]:
    """The key of each one's caption, its figure and its colour; the most needed first."""
    now = world.resource(Round)
    if now.ends_at is not None:
        left = max(0, now.ends_at - world.clock.step)
        colour = RED if left <= LAST_SECONDS * STEPS_PER_SECOND else WHITE
        yield "match_time_left", canvas.language.duration(left + STEPS_PER_SECOND - 1), colour
    if now.way == "together":
        yield "purse", words.money(nearest(world.get(canvas.player, Purse).cents)), YELLOW
    if not (canvas.shift.rush or world.find(canvas.player, EndlessCabs)):
        count = world.get(canvas.player, Spares).count
        yield "spares", str(count), WHITE if count else RED
    if now.way != "race" and not canvas.shift.rush:
        total = len(canvas.shift.trips)
        done = total - len(world.query(Rider, without=Leaving))
        yield "riders", words.text("count", done=done, total=total), WHITE
