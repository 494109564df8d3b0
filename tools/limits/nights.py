"""Fittings, the generator's pieces, badges and saved runs."""

import json
from collections.abc import Callable

from hovercab.loading.mods.mod import BASE_GAME
from tools.limits.case import CHECK_MOD, MB, TWO_PADS, Case, Files, each

GENERATE = "new shift new.txt --seed a --level 10 --mod m"
BOTH = CHECK_MOD, GENERATE
GO_ON = (
    "-c import sys; from pathlib import Path; from hovercab.loading.library import Library; "
    "from hovercab.night.flights import take_up; from hovercab.store.profile import Profile\n"
    "if (it := Profile(Path())).troubles: sys.exit(it.troubles[0].kind)\n"
    "take_up(it.nights.value.runs[0], Library())"
)
OWN_FITTINGS = len([*(BASE_GAME / "fittings").iterdir()])
FITTING = 'price = 1\nname = "A"\n{}\n[Fuel]\ncapacity = "+1"\n'
PLACE = (
    '[[place]]\nname = "{}"\ntitle = "A"\nthemes = ["day"]\nsizes = [[{}, {}]]\nground = "sand"\n'
)
PIECE = '[[piece]]\nname = "A{}"\nplaces = {}\nlines = """\n{}pad 4 -55 72\n"""\n'
TRICK = '[[trick]]\nname = "t{}"\nlines = """\n{}"""\n'
BADGE = '[[badge]]\nid = "b{}"\nname = "A"\ncounts = "Paid"\n'


def _fittings(count: int, head: Callable[[int], str] = lambda _: "") -> Files:
    return {f"m/fittings/f{n}.toml": FITTING.format(head(n)) for n in range(count)}


def _kit(
    lines: str = "", pieces: int = 1, places: int = 1, size: tuple[int, int] = (640, 400)
) -> Files:
    """It takes the place of the game's own, so that it is generated from."""
    names = [f"p{n}" for n in range(places)]
    text = each(places, lambda n: PLACE.format(names[n], *size))
    text += each(pieces, lambda n: PIECE.format(n, names[n % 2 :: 2] or names, lines))
    own = (path.name for path in (BASE_GAME / "generator").iterdir())
    return {**{f"m/generator/{name}": "" for name in own}, "m/generator/it.toml": text}


def _blocks(count: int, choices: int = 1) -> str:
    widths = each(choices, lambda n: f"{80 + n}~{90 + n}", "|")
    return each(count, lambda n: f"block wood 0 {-50 + n % 9} {widths if n == 0 else 80} 52")


def _tricks(count: int, lines: int = 1, choices: int = 1) -> Files:
    seconds = each(choices, lambda n: f"{10 + n}~6", "|")
    rules = f"when every {seconds} do pay 1\n" + "when start do pay 1\n" * (lines - 1)
    return {"m/generator/it.toml": each(count, lambda n: TRICK.format(n, rules))}


def _run(size: int = 0, keys: str = "") -> Files:
    offer = {"text": TWO_PADS, "name": "A", "features": [], "level": 1, "risk": 0, "bonus": 0}
    run = {"id": "a", "seed": "a", "offers": [offer], "choice": 0}
    runs = [{**run, "progress": {"keys": keys, "spares": 3}}]
    return {"nights.json": json.dumps({"version": 1, "runs": runs}).ljust(size)}


CASES = (
    Case("fittings: in all", 300, lambda n: _fittings(n - OWN_FITTINGS), (CHECK_MOD,)),
    Case(
        "fittings: needs",
        10,
        lambda n: _fittings(n + 1, lambda k: f'needs = "f{k - 1}"' * bool(k)),
        (CHECK_MOD,),
    ),
    Case(
        "fittings: a text",
        80,
        lambda n: _fittings(1, lambda _: f'gives = "{"W" * n}"'),
        (CHECK_MOD,),
    ),
    Case("generator: places", 200, lambda n: _kit(pieces=2, places=n), BOTH),
    Case("generator: pieces", 200, lambda n: _kit(_blocks(1), n), BOTH),
    Case("generator: tricks", 200, _tricks, BOTH),
    Case("generator: lines", 100, lambda n: _kit(_blocks(n - 1)), BOTH),
    Case("generator: choices", 20, lambda n: _kit(_blocks(1, n)), (CHECK_MOD,)),
    Case(
        "generator: a number",
        1000,
        lambda n: _kit(f"deco lamp {n} -{n}\n"),
        (CHECK_MOD,),
    ),
    Case("generator: width", 1920, lambda n: _kit(_blocks(1), size=(n, 1200)), (CHECK_MOD,)),
    Case("generator: height", 1200, lambda n: _kit(_blocks(1), size=(1920, n)), (CHECK_MOD,)),
    Case("badges", 100, lambda n: {"m/badges.toml": each(n, BADGE.format)}, (CHECK_MOD,)),
    Case("runs: bytes", 32 * MB, _run, (GO_ON,), "file_damaged"),
    Case("mix: a run with keys past its end", None, lambda _: _run(0, "2000000 U"), (GO_ON,)),
    Case("mix: pieces in a file", None, lambda _: _kit(_blocks(98), 49, size=(960, 400)), BOTH),
    Case("mix: tricks in a file", None, lambda _: _tricks(2, 99, 20), BOTH),
    Case(
        "mix: too many lines in a file",
        None,
        lambda _: _tricks(200, 100, 20),
        (CHECK_MOD,),
        statuses=(1,),
    ),
)
