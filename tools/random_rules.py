"""Rules made at random from the declarations of their parts, for tests and for the fuzzer."""

from contextlib import suppress
from functools import cache
from random import Random

from msgspec import inspect

from components.registry import parts_for
from components.rules import Clause
from hovercab.loading.diagnostics import ContentError, WordError
from hovercab.loading.library import Library
from hovercab.loading.parsing.fields import bare, fields_of, is_link, is_running, marks_of
from hovercab.loading.rules.reader import read_rule
from hovercab.loading.rules.slots import Slot, slots_of, words_of
from hovercab.loading.shifts.description import Shift
from hovercab.loading.shifts.reader import read_shift

THINGS = """\
pad 1 40 300 100 as home
pad 2 490 180 100 as far
lift 3 200 300 60 200 4 as lift
riders 1>2 2>up
block brick 300 100 40 40 as block
oval rock 150 100 40 30 as oval
deco tree 400 380 as tree
mover van 400 330 30 16 60 0 4 as van
spawn zone 50 220 as zone
spawn door 360 200 as door
spawn button 85 260 as button Switch.doors=door
spawn ferry 300 250 as ferry
spawn crate 110 280 as crate
spawn cannon 560 100 as cannon
spawn watchman 500 160 as man
spawn pigeon 200 60 as bird
spawn tow-truck 300 340 as boss Boss.switches=button,switch
spawn switch 310 320 as switch Mounted.on=boss
spawn fan 200 150 as fan Phase
spawn portal 20 200 as west Portal.twin=east
spawn portal 600 250 as east Portal.twin=west
"""
LABELS = [line.split(" as ")[1].split()[0] for line in THINGS.splitlines() if " as " in line]
NUMBERS = ("0", "0.01", "0.1", "0,25", "0.5", "1", "2", "30", "-40", "100", "250")
EVENTS = (
    "TookOff",
    "Landed",
    "Crashed",
    "Entered",
    "Left",
    "Touched",
    "Pressed",
    "Boarded",
    "Bell",
)
_game = cache(Library)


def random_rule(dice: Random) -> str:
    """One that can be read, though it may not fit the shift."""
    words = _game().code

    def some(known: dict[str, type[Clause]], count: int) -> list[str]:
        kinds = [*known.values(), *filter(None, [known.get("set"), known.get("")] * 3)]
        return [_clause(dice.choice(kinds), dice) for _ in range(count)]

    while True:
        tests = " and ".join(some({**words.tests}, dice.choice((0, 0, 0, 1, 2))))
        actions = " then ".join(some({**words.actions}, dice.randint(1, 3)))
        once = dice.choice(("", "", "once"))
        line = f"when {some({**words.triggers}, 1)[0]} {tests and 'if'} {tests} {once} do {actions}"
        with suppress(WordError):
            read_rule(line, _game())
            return line


def random_shift(dice: Random, library: Library, tries: int = 30) -> Shift:
    """With those of some random rules that fit."""
    craft = dice.choice(("cab", "cab", "leaner", "balloon", "glider"))
    lines = [*THINGS.splitlines(), f"craft {craft}", *(random_rule(dice) for _ in range(tries))]
    while True:
        try:
            return read_shift("\n".join(lines), library)
        except ContentError as error:
            wrong = {mistake.line for mistake in error.mistakes}
            lines = [line for number, line in enumerate(lines, start=1) if number not in wrong]


def _clause(kind: type[Clause], dice: Random) -> str:
    slots = [slot for slot in slots_of(kind) if not slot.optional or dice.random() < 0.5]
    return " ".join([words_of(kind)[0], *(f"{it.after} {_value(it, dice)}" for it in slots)])


def _value(slot: Slot, dice: Random) -> str:
    if slot.takes == "changes":
        return " ".join(_change(dice) for _ in range(dice.choice((1, 1, 2))))
    choices = {
        "number": NUMBERS,
        "share": ("0.5", "90%"),
        "amount": (*NUMBERS, "n"),
        "counter": ("n", "m"),
        "event": EVENTS,
        "choice": slot.choices,
        "text": ('"a then b"', "Hello #1"),
        "blueprint": tuple(_game().names("blueprints")),
        "sound": ("refuel",),
        "tune": ("boss",),
        "target": (*LABELS, "it", "new", *("craft", "world") * 4),
        "movable": (*LABELS, "it", "new", "craft"),
    }
    if slot.takes == "new label":
        return "new"
    return dice.choice(choices.get(slot.takes.removeprefix("new "), (*LABELS, "it", "new")))


def _change(dice: Random) -> str:
    kinds = {**parts_for("blueprints"), **parts_for("world")}
    kind = kinds[dice.choice([*kinds, *["Body"] * 8])]
    fields = [it for it in fields_of(kind) if not is_running(it) or "live" in marks_of(it)]
    if not fields or dice.random() < 0.2:
        return dice.choice(("", "-")) + kind.__name__
    field = dice.choice(fields)
    choices = {
        inspect.BoolType: ("=true", "=false"),
        inspect.StrType: ("=shot", "=crate"),
        inspect.VarTupleType: ("=40,0 40,-30", "=0,0"),
        inspect.LiteralType: tuple(f"={it}" for it in getattr(bare(field.type), "values", ())),
    }.get(type(bare(field.type)), [op + it for op in ("=", "=", "+=", "-=") for it in NUMBERS])
    value = f"={dice.choice(LABELS)}" if is_link(kind, field.name) else dice.choice(choices)
    return f"{kind.__name__}.{field.name}{value}"
