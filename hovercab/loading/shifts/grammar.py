"""What each keyword takes: the table of the format, and the check of a line against it."""

from collections.abc import Callable, Collection
from itertools import chain, cycle, islice
from typing import Any, get_args

from components.base import Value
from components.matches import MOST_CABS, Way
from components.units import NARROWEST_PAD, SCREEN_HEIGHT, SCREEN_WIDTH
from hovercab.loading.diagnostics import Diagnostics, WordError, quoted, unknown
from hovercab.loading.parsing.numbers import looks_like_number, read_number
from hovercab.loading.shifts.limits import LARGEST_FIELD
from hovercab.loading.shifts.vocabulary import COLOURS, DECO_KINDS, VEHICLES
from hovercab.loading.shifts.words import Line

STRONGEST_WIND = 200
SHORTEST_PERIOD = 1e-6  # below this, the time divided by it would lose all meaning
MOST_WAITING = 20
SHORTEST_RUSH, LONGEST_RUSH = 10, 1800  # seconds; with all that it buys, it fits in a replay
PAD_NUMBERS = range(1, 10)


class Slot(Value):
    """One value of a line: its name in the manual, and how to read it."""

    name: str
    read: Callable[[str], Any] = str.lower
    words: tuple[str, ...] = ()  # if there are these or a folder, it must be one of their names
    folder: str | None = None


class Form(Value):
    """The values of a keyword."""

    slots: tuple[Slot, ...]
    optional: tuple[Slot, ...] = ()  # all of them, or none
    repeated: tuple[Slot, ...] = ()  # all of them, as often as wanted
    text: bool = False  # the rest of the line is text
    once: bool = False

    def usage(self, keyword: str) -> str:
        parts = [keyword, *(slot.name for slot in self.slots)]
        if self.optional:
            parts.append(f"[{' '.join(slot.name for slot in self.optional)}]")
        if self.repeated:
            parts.append("…")
        if self.text:
            parts.append("[TEXT]" if self.slots else "TEXT")
        return f"`{' '.join(parts)}`"

    def takes(self, count: int) -> bool:
        extra = count - len(self.slots)
        if self.repeated:
            return extra >= 0 and extra % len(self.repeated) == 0
        return extra in (0, len(self.optional))


def number(
    name: str, fits: Callable[[float], bool] = lambda _: True, rule: str = "", example: str = "12.5"
) -> Slot:
    def read(word: str) -> float:
        value = read_number(word, name, example)
        if not fits(value):
            raise WordError(f"{name} is {value:g}, but {rule}")
        return value

    return Slot(name=name, read=read)


def read_pad_number(word: str) -> int:
    value = read_number(word, "the pad number") if looks_like_number(word) else None
    if value is None or value not in PAD_NUMBERS:
        raise WordError(f"{quoted(word)} is no pad number: use a whole number from 1 to 9")
    return int(value)


def _size(name: str) -> Slot:
    return number(name, lambda v: v > 0, "a size must be positive: make it more than 0")


def _side(name: str, screen: int, most: int) -> Slot:
    rule = f"it must be a whole number from {screen}, which is one screen, to the limit of {most}"
    return number(name, lambda v: screen <= v <= most and v.is_integer(), rule, str(screen))


def _push(name: str) -> Slot:
    rule = f"a wind must be between -{STRONGEST_WIND} and {STRONGEST_WIND}"
    return number(name, lambda v: abs(v) <= STRONGEST_WIND, rule)


X, Y, W, H = number("X"), number("Y"), _size("W"), _size("H")
N = Slot(name="N", read=read_pad_number)
MATERIAL = Slot(name="MATERIAL", folder="materials")
LOOK = Slot(name="LOOK", words=VEHICLES, folder="materials")
SECONDS = number(
    "SECONDS", lambda v: v >= SHORTEST_PERIOD, "a period must be positive: try a few seconds"
)
WIDTH = number(
    "WIDTH",
    lambda v: v >= NARROWEST_PAD,
    f"that is too narrow: a pad must be at least {NARROWEST_PAD} wide",
)
GRAVITY = number(
    "G", lambda v: 0 <= v <= 1.8, "gravity is a factor: 1 is normal, and it goes from 0 to 1.8"
)
AIR = number("P", lambda v: 0 <= v <= 0.5, "air goes from 0 to 0.5, and 0.2 is normal")
DARKNESS = number(
    "LEVEL", lambda v: 0 <= v <= 1, "darkness goes from 0, which is day, to 1, a blackout", "0.8"
)
STOCK = number("STOCK", lambda v: v >= 0, "a stock cannot be negative: leave it out for no end")
WAITING = number(
    "COUNT",
    lambda v: 1 <= v <= MOST_WAITING and v.is_integer(),
    f"so many riders wait at once: it is a whole number from 1 to {MOST_WAITING}",
    "3",
)
RUSH = number(
    "SECONDS",
    lambda v: SHORTEST_RUSH <= v <= LONGEST_RUSH,
    f"a Rush has from {SHORTEST_RUSH} to {LONGEST_RUSH} seconds: three minutes are `rush 180`",
)
CABS = number(
    "COUNT",
    lambda v: 1 <= v <= MOST_CABS and v.is_integer(),
    f"the shift is made for so many cabs: it is a whole number from 1 to {MOST_CABS}",
    "2",
)
FIELD = (_side("W", SCREEN_WIDTH, LARGEST_FIELD[0]), _side("H", SCREEN_HEIGHT, LARGEST_FIELD[1]))

FORMS = {
    "name": Form(slots=(), text=True, once=True),
    "theme": Form(slots=(Slot(name="THEME", folder="themes"),), once=True),
    "dark": Form(slots=(DARKNESS,), once=True),
    "size": Form(slots=FIELD, once=True),
    "gravity": Form(slots=(GRAVITY,), once=True),
    "air": Form(slots=(AIR,), once=True),
    "wind": Form(slots=(_push("STEADY"),), optional=(_push("GUST"), SECONDS), once=True),
    "sea": Form(slots=(Y,), once=True),
    "gate": Form(slots=(number("FROM"), number("TO")), once=True),
    "start": Form(slots=(N,), repeated=(N,), once=True),
    "cabs": Form(slots=(CABS,), optional=(Slot(name="WAY", words=get_args(Way)),), once=True),
    "waiting": Form(slots=(WAITING,), once=True),
    "rush": Form(slots=(RUSH,), once=True),
    "craft": Form(slots=(Slot(name="BLUEPRINT", folder="blueprints"),), once=True),
    "block": Form(slots=(MATERIAL, X, Y, W, H)),
    "poly": Form(slots=(MATERIAL, X, Y, X, Y, X, Y), repeated=(X, Y)),
    "oval": Form(slots=(MATERIAL, X, Y, W, H)),
    "beam": Form(slots=(number("X1"), number("Y1"), number("X2"), number("Y2"))),
    "sign": Form(slots=(Slot(name="COLOUR", words=COLOURS), X, Y, W, H), text=True),
    "deco": Form(slots=(Slot(name="KIND", words=DECO_KINDS), X, Y)),
    "pad": Form(slots=(N, X, Y, WIDTH)),
    "fuel": Form(slots=(X, Y, WIDTH), optional=(STOCK,)),
    "lift": Form(slots=(N, X, Y, WIDTH, number("Y2"), SECONDS)),
    "mover": Form(
        slots=(LOOK, X, Y, W, H, number("DX"), number("DY"), SECONDS),
        optional=(number("AHEAD"),),
    ),
}


def read_values(
    line: Line, mistakes: Diagnostics, names_in: Callable[[str], Collection[str]]
) -> list[Any] | None:
    """The values of a line, or None once its mistakes are noted."""
    form = FORMS[line.keyword]
    if not form.takes(len(line.words)):
        mistakes.add(line.number, _miscount(line, form))
        return None
    if form.text and form.slots and looks_like_number(line.words[0]):  # and text fills the gap
        mistakes.add(line.number, f"too few values: write {form.usage(line.keyword)}")
        return None
    slots = islice(chain(form.slots, form.optional, cycle(form.repeated)), len(line.words))
    values = []
    for slot, word in zip(slots, line.words, strict=True):
        known = (*slot.words, *(names_in(slot.folder) if slot.folder else ()))
        try:  # `mistakes.on_line` is too slow for every word
            if known and word.lower() not in known:
                raise WordError(unknown(slot.name.lower(), word, known))
            values.append(slot.read(word))
        except WordError as error:
            mistakes.add(line.number, str(error))
    return values if len(values) == len(line.words) else None


def _miscount(line: Line, form: Form) -> str:
    count = len(line.words)
    too_many = not form.repeated and count > len(form.slots) + len(form.optional)
    message = f"too {'many' if too_many else 'few'} values: write {form.usage(line.keyword)}"
    if "=" in line.words:
        return f"there is no `=` in a shift: write {form.usage(line.keyword)}"
    if too_many:
        for slot in form.optional:
            if slot.words and not slot.folder:
                message += f", where {slot.name} is one of `{'`, `'.join(slot.words)}`"
        return f"{message}, and start a comment with `#`"
    if joined := next((word for word in line.words if "," in word or ";" in word), None):
        return f"{message}; {quoted(joined)} is one value, unless a space follows the comma"
    if len(form.repeated) > 1:
        return f"{message}, with an X and a Y for each of three corners or more"
    return message
