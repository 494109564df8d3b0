"""Mods, and the files in them that are seen."""

import io
from collections.abc import Callable
from zipfile import ZIP_DEFLATED, ZipFile

from hovercab.loading.looks.themes import PAINTERS
from hovercab.loading.mods.mod import BASE_GAME
from tools.limits.case import (
    CHECK_MOD,
    FLY_MOD,
    LARGEST,
    MB,
    SHOT_MOD,
    TWO_PADS,
    USUAL_FILES,
    Case,
    Files,
    comb,
    each,
    filled,
    shift,
)

MANIFEST = USUAL_FILES["m/mod.toml"]
BARE_THEME = (BASE_GAME / "themes/day.toml").read_text().partition("[[")[0]
BURST = '{speck="puff", count=500, colour=["#ffffff", "#000000"], size=[200, 200], seconds=10}'


def _zip(files: Files) -> Files:
    data = io.BytesIO()
    with ZipFile(data, "w", ZIP_DEFLATED) as archive:
        for name, content in {"mod.toml": MANIFEST, **files}.items():
            archive.writestr(name, content)
    return {"m.zip": data.getvalue()}


def _shifts(count: int) -> Files:
    return {f"m/shifts/stop-{n}.txt": TWO_PADS for n in range(count)}


def _campaign(count: int) -> Files:
    names = [f"stop-{n}" for n in range(count)]
    return {**_shifts(count), "m/campaign.toml": f'name = "Long"\nshifts = {names}'}


def _districts(count: int, stops: int) -> Files:
    names = [[f"stop-{n * stops + k}" for k in range(stops)] for n in range(count)]
    tables = each(count, lambda n: f'[[district]]\nname = "A"\nshifts = {names[n]}')
    return {**_shifts(count * stops), "m/campaign.toml": f'name = "Long"\n{tables}'}


def _combs(count: int, corners: int, side: int = 400) -> str:
    points = [list(point) for point in comb(corners, 0, 0, side, side)]
    return f"[[shapes]]\npoly = {points}\n" * count


def _thing(text: str) -> Files:
    return {"m/blueprints/thing.toml": text}


def _ancestors(count: int) -> Files:
    """The eldest is read first."""
    heirs = {f"m/blueprints/b{n + 1:02}.toml": f'extends = "b{n:02}"' for n in range(count)}
    return {"m/blueprints/b00.toml": "[Deadly]", **heirs}


def _craft(side: int) -> Files:
    shapes = f'extends = "leaner"\n[[shapes]]\nbox = [0, 0, {side}, {side}]\n'
    start = "craft thing\nstart 3\npad 3 400 380 200"
    return {**_thing(shapes + _combs(199, 10, 100)), **shift(start)}


def _crowd(head: str, side: int, change: Callable[[int], str]) -> Files:
    spawns = each(200, lambda n: f"spawn thing {400 + n * 25} {200 + n * 15} {change(n)}")
    return {**_thing(head + _combs(200, 10, side)), **shift(LARGEST + spawns)}


def _theme(tables: str) -> Files:
    return {"m/themes/busy.toml": BARE_THEME + tables, **shift(f"{LARGEST}theme busy")}


def _layers(count: int) -> Files:
    layer = '[[layers]]\npainter = "{}"\ncolour = "#445566"\ncount = 500\nsize = 4\nheight = 2000'
    return _theme(each(count, lambda n: layer.format(PAINTERS[-n])))


def _life(tables: int, count: int) -> Files:
    life = f'[[life]]\npicture = "cloud"\nsize = 10\ncount = {count}\ntrain = 12\nlasts = 1\n'
    return _theme(f"{life}width = 640\nheight = 400\n" * tables)


def _bursts(count: int) -> Files:
    return {"m/effects.toml": f"[cues.Exhaust]\nparticles = [{', '.join([BURST] * count)}]"}


def _titles(size: int) -> Files:
    titles = filled(size, "[shifts]\n", lambda n: f'other-{n} = "A"')
    return {**_shifts(200), "m/languages/en.toml": titles}


CASES = (
    Case(
        "ZIP: bytes",
        64 * MB,
        lambda n: _zip({"notes": bytes(n - len(MANIFEST))}),
        ("check m.zip",),
        "64 MB",
    ),
    Case(
        "ZIP: files",
        5000,
        lambda n: _zip(
            {f"{('voices', 'notes')[k % 2]}/{k}.toml": "pitch = 99" for k in range(n - 1)}
        ),
        ("check m.zip",),
    ),
    Case(
        "mod: files in a folder",
        5000,
        lambda n: {f"m/blueprints/{k}.toml": 'extends = "van"' for k in range(n)},
        (CHECK_MOD,),
    ),
    Case("mod: its name", 100, lambda n: {"m/mod.toml": f'name = "{"W" * n}"'}, (CHECK_MOD,)),
    Case(
        "mod: its description",
        300,
        lambda n: {"m/mod.toml": f'{MANIFEST}description = "{"W" * n}"'},
        (CHECK_MOD,),
    ),
    Case("campaign: shifts", 200, _campaign, (CHECK_MOD,)),
    Case("campaign: shifts, unlisted", 200, _shifts, (CHECK_MOD,)),
    Case("campaign: districts", 40, lambda n: _districts(n, 5), (CHECK_MOD,)),
    Case("campaign: shifts of a district", 7, lambda n: _districts(1, n), (CHECK_MOD,)),
    Case("blueprint: shapes", 200, lambda n: _thing(_combs(n, 9)), (CHECK_MOD,)),
    Case("blueprint: corners", 200, lambda n: _thing(_combs(1, n)), (CHECK_MOD,)),
    Case(
        "blueprint: side",
        400,
        lambda n: _thing(f"[[shapes]]\nbox = [0, 0, {n}, {n}]"),
        (CHECK_MOD,),
    ),
    Case("blueprint: a craft's side", 128, _craft, (FLY_MOD, SHOT_MOD)),
    Case(
        "blueprint: rules",
        50,
        lambda n: {
            **_thing(f'rules = """\n{each(n, lambda _: "when every 0.001 do count n")}"""'),
            **shift(each(200, lambda _: "spawn thing 400 200")),
        },
        (FLY_MOD,),
    ),
    Case("blueprint: extends", 20, _ancestors, (CHECK_MOD,)),
    Case(
        "passenger: shapes",
        200,
        lambda n: {
            "m/passengers/big.toml": _combs(n, 9, 20),
            "s.txt": TWO_PADS.replace("1>2", "1>2:big"),
        },
        (CHECK_MOD, f"{SHOT_MOD} --at 3"),
    ),
    Case(
        "passenger: a phrase",
        500,
        lambda n: {"m/passengers/big.toml": f'[phrases.en]\npad = "{"7" * n}"'},
        (CHECK_MOD,),
    ),
    Case(
        "language: a briefing",
        240,
        lambda n: {"m/languages/en.toml": f'[briefings]\nending = "{"W" * n}"'},
        (CHECK_MOD,),
    ),
    Case("language: bytes", MB, _titles, (CHECK_MOD,), "1 MB"),
    Case("theme: layers", 24, _layers, (CHECK_MOD, SHOT_MOD)),
    Case("theme: life", 24, lambda n: _life(n, 300), (CHECK_MOD, SHOT_MOD)),
    Case("theme: copies of a life", 300, lambda n: _life(1, n), (CHECK_MOD,)),
    Case(
        "material: colours",
        16,
        lambda n: {"m/materials/mixed.toml": f'pattern = "paint"\ncolours = {["#112233"] * n}'},
        (CHECK_MOD,),
    ),
    Case("effects: bursts", 24, _bursts, (CHECK_MOD,)),
    Case(
        "mix: 200 spawns of 200 shapes",
        None,
        lambda _: _crowd("[Deadly]\n", 400, lambda n: f"Swing.dx={n} Swing.seconds=9"),
        (FLY_MOD, SHOT_MOD),
    ),
    Case(
        "mix: 200 lights that chase, in the dark",
        None,
        lambda _: {
            **_thing("[Light]\n[Chase]\n" + _combs(1, 9, 20)),
            **shift("dark 1\n" + each(200, lambda n: f"spawn thing {3 * n} {150 + n}")),
        },
        (FLY_MOD, f"{SHOT_MOD} --at 3"),
    ),
    Case(
        "mix: 200 spawns that lean",
        None,
        lambda _: _crowd('extends = "leaner"\n', 100, lambda n: f"Tilt.degrees={n % 12 + 1}"),
        (FLY_MOD,),
    ),
)
