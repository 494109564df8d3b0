"""The bar at the top of the screen."""

from functools import lru_cache

from components.assists import EndlessCabs
from components.base import Effect
from components.declarations import declared, marks
from components.flight import Fuel, Gear
from components.looks import Look
from components.matches import Race
from components.places import Deck
from components.players import Purse, Spares
from components.riders import Leaving, Rider
from components.rush import Rush
from hovercab.art.interface import panels
from hovercab.art.lettering import LEFT, label
from hovercab.art.pen import Colour
from hovercab.art.sprites import crafts
from hovercab.art.style import AMBER, GREEN, MUTED, RED, WHITE, YELLOW
from hovercab.loading.languages import Language
from hovercab.play.goals import Goal
from hovercab.render.canvas import Canvas
from hovercab.render.changing_text import put_figures
from hovercab.render.goal import goal_in
from hovercab.render.system import RenderSystem
from systems.riders.drop_off import WOW_TIP
from systems.world import World

# The left edge and the width of each field, by the key of its caption.
FIELDS = {
    "shift": (17, 122),
    "destination": (151, 50),
    "tip": (213, 52),
    "purse": (277, 58),
    "fuel": (347, 90),
    "riders": (449, 44),
    "spares": (505, 66),
    "gear": (583, 52),
}
Y, SIZE = 14.6, 10.0
MOST_CAB_ICONS, ICON_WIDTH = 4, 15.0


class Wording:
    """The bar's texts in one language. They seldom change, so each is worked out once."""

    def __init__(self, language: Language, number: int | None) -> None:
        self.language = language
        self.text, self.money = lru_cache(32)(language.text), lru_cache(8)(language.money)
        captions = {key: language.text(key, number=number) for key in FIELDS}
        if number is None:
            captions["shift"] = language.text("own_shift")
        self.bar = panels.bar(tuple((captions[key], *FIELDS[key]) for key in FIELDS))


class StatusBar(Effect):
    """On a player: the wording of their bar."""

    wording: Wording | None = None


class DrawStatusBar(RenderSystem):
    """Where the player is bound, their tip and money, fuel, riders, spare cabs and gear."""

    with_several = "never"

    def draw(self, world: World, canvas: Canvas) -> None:
        bar, goal, player = canvas.own(world, StatusBar), goal_in(world, canvas), canvas.player
        if bar.wording is None or bar.wording.language is not canvas.language:
            bar.wording = Wording(canvas.language, canvas.number)
        words = bar.wording
        canvas.sprite(words.bar, 0, 0)
        _words(canvas, "shift", canvas.title, WHITE)
        destination = destination_of(world, words, goal)
        _words(canvas, "destination", destination or "–", GREEN if destination else MUTED)
        if goal.tip is None:
            _words(canvas, "tip", "–", MUTED)
        else:
            colour = GREEN if goal.tip >= WOW_TIP else AMBER if goal.tip else MUTED
            _figures(canvas, "tip", words.money(goal.tip), colour)
        _figures(canvas, "purse", words.money(world.get(player, Purse).cents), YELLOW)
        total = len(canvas.shift.trips)
        done = total - len(world.query(Rider, without=Leaving))
        rush = world.resource(Rush) if canvas.shift.rush else None
        fares = str(rush.fares) if rush else words.text("count", done=done, total=total)
        _words(canvas, "riders", fares, WHITE)
        if rush or world.find(player, EndlessCabs):
            canvas.sprite(label("∞", 1.7 * SIZE, WHITE, LEFT), FIELDS["spares"][0], Y - 0.5)
        else:
            _spares(world, canvas, world.get(player, Spares).count)
        if fuel := world.find(canvas.craft, Fuel):
            draw_fuel(canvas, fuel, *FIELDS["fuel"])
        if gear := world.find(canvas.craft, Gear):
            state = words.text("gear_out" if gear.wanted else "gear_in")
            _words(canvas, "gear", state, GREEN if gear.position == 1 else AMBER)


def destination_of(world: World, words: Wording, goal: Goal) -> str | None:
    place = goal.deck if goal.chore is None else goal.chore
    if place is None:
        return words.text("to_gate") if goal.up else None
    if (deck := world.find(place, Deck)) and deck.number is not None:
        if goal.later and goal.chore is None:
            return " · ".join(str(world.get(it, Deck).number) for it in (place, *goal.later))
        return words.text("to_pad", pad=deck.number)
    for _, (race,) in world.query(Race):
        if place in race.course:
            return words.text("match_to_race_gate", number=race.course.index(place) + 1)
    kinds = [type(part) for part in world.parts(place)]
    if any(mark.does == "opens" for kind in kinds for mark in marks(kind).values()):
        return words.text("to_switch")
    return words.text("to_load" if any(declared(it).group == "loads" for it in kinds) else "to_foe")


def _words(canvas: Canvas, field: str, text: str, colour: Colour) -> None:
    x, room = FIELDS[field]
    canvas.sprite(label(text, SIZE, colour, LEFT, room), x, Y)


def _figures(canvas: Canvas, field: str, text: str, colour: Colour) -> None:
    x, room = FIELDS[field]
    put_figures(canvas.target, text, x, Y, SIZE, colour, room)


def draw_fuel(canvas: Canvas, fuel: Fuel, x: float, room: float) -> None:
    low = fuel.level < fuel.low
    alarm = low and canvas.blink()
    canvas.sprite(panels.gauge(room, 7, "#6b1a1f" if alarm else "#303854"), x, Y)
    colour = RED if low else AMBER if fuel.level < 2 * fuel.low else GREEN
    share = fuel.level / fuel.capacity
    alpha = 0.45 if low and not alarm else 1.0
    canvas.sprite(panels.gauge(room, 7, colour), x, Y, wide=share, alpha=alpha)


def _spares(world: World, canvas: Canvas, count: int) -> None:
    if not 0 < count <= MOST_CAB_ICONS:
        _words(canvas, "spares", str(count), WHITE if count else RED)
        return
    icon = crafts.icon(world.get(canvas.craft, Look).shapes, canvas.theme, ICON_WIDTH)
    for index in range(count):
        canvas.sprite(icon, FIELDS["spares"][0] + index * (ICON_WIDTH + 1.5), Y)
