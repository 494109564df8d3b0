"""Short ways to make what many tests need."""

from pathlib import Path

from components.declarations import marked
from hovercab.loading.library import Library
from hovercab.loading.mods.code import Consent
from hovercab.loading.mods.mod import Mod
from hovercab.loading.mods.registry import ModRegistry
from hovercab.loading.shifts.reader import read_shift
from hovercab.loading.shifts.solids import all_spawns
from hovercab.play.flight import Flight

ROOT = Path(__file__).parents[1]
FLIGHTS = ROOT / "tests" / "flights"
CAMPAIGN = ModRegistry().base
LIBRARY = CAMPAIGN.library
CAB = LIBRARY.blueprint("cab")
THEMES, MATERIALS = (list(LIBRARY.names(kind)) for kind in ("themes", "materials"))
TWO_PADS = "pad 1 40 300 100\npad 2 490 180 100\nriders 1>2 2>up\n"


def shift_of(text):
    return read_shift(text, LIBRARY)


def flight_of(text):
    return Flight(shift_of(text))


def write_mod(folder, files):
    for name, text in ({"mod.toml": 'name = "Mine"'} | files).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def library_of(folder, files, trusted=False):
    return Library([Mod(write_mod(folder, files))], Consent(anything=trusted))


def kinds_in(shift):
    """The kinds of component that its blueprints and passengers have, or will send out."""
    parts = [part for it in all_spawns(shift) for part in it.blueprint.parts]
    parts += [part for it in (shift.craft, *shift.cast) for part in it.parts]
    parts += [part for *_, name in marked(parts[:], "blueprint") for part in shift.blueprints[name]]
    return set(map(type, parts))
