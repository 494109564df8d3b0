"""The bar at the top of the screen."""

from components.assists import EndlessCabs
from components.flight import Fuel, Gear
from components.loads import Tow
from components.looks import Look
from components.machines import Switch
from components.places import Deck
from components.players import Owner, Purse, Spares
from components.riders import Leaving, Rider
from hovercab.art.interface import panels
from hovercab.art.lettering import LEFT, label
from hovercab.art.pen import Colour
from hovercab.art.sprites import crafts
from hovercab.art.style import AMBER, GREEN, MUTED, RED, WHITE, YELLOW
from hovercab.loading.languages import Language
from hovercab.render.changing_text import put_figures
from hovercab.render.context import FrameContext
from hovercab.render.target import SpriteTarget
from systems.riders.drop_off import WOW_TIP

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


class StatusBar:
    def __init__(self, language: Language, number: int | None, title: str, riders: int) -> None:
        captions = {key: language.text(key, number=number) for key in FIELDS}
        if number is None:
            captions["shift"] = language.text("own_shift")
        self._bar = panels.bar(tuple((captions[key], *FIELDS[key]) for key in FIELDS))
        self._title, self._riders = title, riders

    def draw(self, screen: SpriteTarget, now: FrameContext) -> None:
        world, words, errand = now.world, now.language, now.errand
        player = world.get(now.craft, Owner).player
        screen.put(self._bar, 0, 0)
        _words(screen, "shift", self._title, WHITE)
        destination = _destination(now)
        _words(screen, "destination", destination or "–", GREEN if destination else MUTED)
        if errand.tip is None:
            _words(screen, "tip", "–", MUTED)
        else:
            colour = GREEN if errand.tip >= WOW_TIP else AMBER if errand.tip else MUTED
            _figures(screen, "tip", words.money(errand.tip), colour)
        _figures(screen, "purse", words.money(world.get(player, Purse).cents), YELLOW)
        done = self._riders - len(world.query(Rider, without=Leaving))
        _words(screen, "riders", words.text("count", done=done, total=self._riders), WHITE)
        if world.find(player, EndlessCabs):
            screen.put(label("∞", 1.7 * SIZE, WHITE, LEFT), FIELDS["spares"][0], Y - 0.5)
        else:
            _spares(screen, now, world.get(player, Spares).count)
        if fuel := world.find(now.craft, Fuel):
            _fuel(screen, now, fuel)
        if gear := world.find(now.craft, Gear):
            state = words.text("gear_out" if gear.wanted else "gear_in")
            _words(screen, "gear", state, GREEN if gear.position == 1 else AMBER)


def _destination(now: FrameContext) -> str | None:
    find = now.world.find
    words = now.language
    errand = now.errand
    goal = errand.deck if errand.chore is None else errand.chore
    if goal is None:
        return words.text("to_gate") if errand.up else None
    if (deck := find(goal, Deck)) and deck.number is not None:
        return words.text("to_pad", pad=deck.number)
    if find(goal, Switch):
        return words.text("to_switch")
    return words.text("to_load" if find(goal, Tow) else "to_foe")


def _words(screen: SpriteTarget, field: str, text: str, colour: Colour) -> None:
    x, room = FIELDS[field]
    screen.put(label(text, SIZE, colour, LEFT, room), x, Y)


def _figures(screen: SpriteTarget, field: str, text: str, colour: Colour) -> None:
    x, room = FIELDS[field]
    put_figures(screen, text, x, Y, SIZE, colour, room)


def _fuel(screen: SpriteTarget, now: FrameContext, fuel: Fuel) -> None:
    (x, room), low = FIELDS["fuel"], fuel.level < fuel.low
    alarm = low and screen.blink(now.seconds)
    screen.put(panels.gauge(room, 7, "#6b1a1f" if alarm else "#303854"), x, Y)
    colour = RED if low else AMBER if fuel.level < 2 * fuel.low else GREEN
    share = fuel.level / fuel.capacity
    alpha = 0.45 if low and not alarm else 1.0
    screen.put(panels.gauge(room, 7, colour), x, Y, wide=share, alpha=alpha)


def _spares(screen: SpriteTarget, now: FrameContext, count: int) -> None:
    if not 0 < count <= MOST_CAB_ICONS:
        _words(screen, "spares", str(count), WHITE if count else RED)
        return
    icon = crafts.icon(now.world.get(now.craft, Look).shapes, now.theme, ICON_WIDTH)
    for index in range(count):
        screen.put(icon, FIELDS["spares"][0] + index * (ICON_WIDTH + 1.5), Y)
