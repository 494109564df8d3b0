"""The bar at the top of the screen."""

from collections.abc import Iterator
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
from components.shapes import Shape
from hovercab.art.interface import panels
from hovercab.art.lettering import LEFT, label
from hovercab.art.pen import Colour
from hovercab.art.sprites import crafts
from hovercab.art.style import AMBER, GREEN, MUTED, RED, WHITE, YELLOW
from hovercab.loading.languages import Language
from hovercab.loading.looks.themes import Theme
from hovercab.play.goals import Goal
from hovercab.render.canvas import Canvas
from hovercab.render.changing_text import figures
from hovercab.render.goal import goal_in
from hovercab.render.system import RenderSystem
from hovercab.render.target import Drawn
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

    def __init__(self, language: Language, number: int | None, *, rush: bool) -> None:
        self.language = language
        self.text, self.money = lru_cache(32)(language.text), lru_cache(8)(language.money)
        captions = {key: language.text(key, number=number) for key in FIELDS}
        if rush:
            captions["shift"] = language.text("rush").upper()
        elif number is None:
            captions["shift"] = language.text("own_shift")
        self.bar = panels.bar(tuple((captions[key], *FIELDS[key]) for key in FIELDS))


class StatusBar(Effect):
    """On a player: the wording of their bar."""

    wording: Wording | None = None


class DrawStatusBar(RenderSystem):
    """Where the player is bound, their tip and money, fuel, riders, spare cabs and gear."""

    with_several = "never"

    def draw(self, world: World, canvas: Canvas) -> None:
        words, goal, player = wording(world, canvas), goal_in(world, canvas), canvas.player
        canvas.sprite(words.bar, 0, 0)
        tip, put_group = goal.tip, canvas.target.put_group
        if tip is None:
            put_group(_figures, "tip", "–", MUTED)
        else:
            colour = GREEN if tip >= WOW_TIP else AMBER if tip else MUTED
            put_group(_figures, "tip", words.money(tip), colour)
        total = len(canvas.shift.trips)
        done = total - len(world.query(Rider, without=Leaving))
        rush = world.resource(Rush) if canvas.shift.rush else None
        gear = world.find(canvas.craft, Gear)
        put_group(
            _laid_out,
            words,
            canvas.title,
            destination_of(world, words, goal),
            world.get(player, Purse).cents,
            (rush.fares, None) if rush else (done, total),
            gear and (gear.wanted, gear.position == 1),
        )
        count = None if rush or world.find(player, EndlessCabs) else world.get(player, Spares).count
        put_group(_spares, count, world.get(canvas.craft, Look).shapes, canvas.theme)
        if fuel := world.find(canvas.craft, Fuel):
            draw_fuel(canvas, fuel, *FIELDS["fuel"])


def wording(world: World, canvas: Canvas) -> Wording:
    bar = canvas.own(world, StatusBar)
    if bar.wording is None or bar.wording.language is not canvas.language:
        bar.wording = Wording(canvas.language, canvas.number, rush=bool(canvas.shift.rush))
    return bar.wording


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


def _laid_out(
    words: Wording,
    title: str,
    destination: str | None,
    cents: float,
    fares: tuple[int, int | None],
    gear: tuple[bool, bool] | None,
) -> Iterator[Drawn]:
    """`fares` are so many, of so many. `gear` is whether it is wanted out, and whether it is."""
    done, total = fares
    yield _words("shift", title, WHITE)
    yield _words("destination", destination or "–", GREEN if destination else MUTED)
    yield from _figures("purse", words.money(cents), YELLOW)
    count = str(done) if total is None else words.text("count", done=done, total=total)
    yield _words("riders", count, WHITE)
    if gear:
        state = words.text("gear_out" if gear[0] else "gear_in")
        yield _words("gear", state, GREEN if gear[1] else AMBER)


def _words(field: str, text: str, colour: Colour) -> Drawn:
    x, room = FIELDS[field]
    return Drawn(label(text, SIZE, colour, LEFT, room), x, Y)


def _figures(field: str, text: str, colour: Colour) -> Iterator[Drawn]:
    x, room = FIELDS[field]
    return figures(text, x, Y, SIZE, colour, room)


def draw_fuel(canvas: Canvas, fuel: Fuel, x: float, room: float) -> None:
    low = fuel.level < fuel.low
    alarm = low and canvas.blink()
    canvas.sprite(panels.gauge(room, 7, "#6b1a1f" if alarm else "#303854"), x, Y)
    colour = RED if low else AMBER if fuel.level < 2 * fuel.low else GREEN
    share = fuel.level / fuel.capacity
    alpha = 0.45 if low and not alarm else 1.0
    canvas.sprite(panels.gauge(room, 7, colour), x, Y, wide=share, alpha=alpha)


def _spares(count: int | None, craft: tuple[Shape, ...], theme: Theme) -> Iterator[Drawn]:
    x = FIELDS["spares"][0]
    if count is None:
        yield Drawn(label("∞", 1.7 * SIZE, WHITE, LEFT), x, Y - 0.5)
    elif 0 < count <= MOST_CAB_ICONS:
        for index in range(count):
            yield Drawn(crafts.icon(craft, theme, ICON_WIDTH), x + index * (ICON_WIDTH + 1.5), Y)
    else:
        yield _words("spares", str(count), WHITE if count else RED)
