"""Key scripts, replays, pictures and the player's own files."""

import gzip
import io
from typing import Any

import msgspec
from msgspec.structs import replace
from PIL import Image

from components.flight import Controls
from hovercab.loading.campaigns import load_campaign
from hovercab.loading.library import Library
from hovercab.loading.shifts.reader import read_shift
from hovercab.replay.file import Night, Replay, Turn
from hovercab.replay.recording import record
from tools.limits.case import FLY, MB, SHOT, TWO_PADS, Case, Files, each, shift

VERIFY, FILM = "replay r.replay --verify", "replay r.replay --gif r.gif"
GAME_OVER = "9000 U\n"  # every cab flies into the ceiling, and the rest is only read
_TELLING = (
    "-c import sys; "
    "from pathlib import Path; from hovercab.loading.diagnostics import ContentError\n"
    "try: {}\n"
    "except ContentError as error: sys.exit(str(error))"
)
TRACE = _TELLING.format(
    "from hovercab.editor.underlay import load_underlay; load_underlay(Path('p.png'), 640, 400)"
)
KEEP = _TELLING.format(
    "from hovercab.store.json_store import JsonStore; "
    "from hovercab.store.settings import Settings; "
    "JsonStore(Path('settings.json'), Settings(), lambda trouble: sys.exit(trouble.kind))"
)


def _steps(count: int) -> Files:
    return {"k.keys": GAME_OVER + each(count - 9000, lambda n: f"1 x={n % 100}")}


def _recorded(steps: int) -> Replay:
    library = Library()
    return record(load_campaign(library), read_shift(TWO_PADS, library), [Controls()] * steps)


def _replay(steps: int, size: int = 0, **changes: Any) -> Files:
    data = msgspec.json.encode(replace(_recorded(steps), **changes))
    return {"r.replay": gzip.compress(data.ljust(size), 1)}


def _held(mods: int, files: int) -> Files:
    return _replay(9, mods=[{f"blueprints/{n}.toml": "" for n in range(files)}] * mods)


def _daily(flights: int) -> Files:
    turns, earlier = (Turn(bought=(), choice=0),) * flights, (_recorded(9),) * (flights - 1)
    return _replay(9, night=Night(day="2031-12-24", turns=turns, earlier=earlier))


def _heavy_mod(_: int) -> Files:
    things = {f"m/blueprints/b{n}.toml": "[Deadly]\n#".ljust(MB, "-") for n in range(17)}
    return {**things, **shift(each(17, lambda n: f"spawn b{n} 500 300"))}


def _picture(rows: int) -> Files:
    data = io.BytesIO()
    Image.new("L", (10_000, rows)).save(data, "PNG", compress_level=1)
    return {"p.png": data.getvalue()}


CASES = (
    Case(
        "keys: bytes", 16 * MB, lambda n: {"k.keys": ("0 -\n" * (4 * MB)).ljust(n)}, (FLY,), "16 MB"
    ),
    Case("keys: steps", 2_000_000, _steps, (FLY,)),
    Case(
        "replay: steps",
        432_000,
        lambda n: {"k.keys": f"{n} -"},
        (f"{FLY} --record r.replay", VERIFY),
        "an hour",
        seconds_to_refuse=30,  # only flying it shows that the flight does not end sooner
    ),
    Case("replay: bytes", 16 * MB, lambda n: _replay(9, n), (VERIFY,), "16 MB"),
    Case("replay: mods", 100, lambda n: _held(n, 1000), (VERIFY,)),
    Case("replay: files of a mod", 1000, lambda n: _held(1, n), (VERIFY,)),
    Case("replay: a daily's flights", 100, _daily, (VERIFY,), statuses=(1,)),
    Case(
        "mix: a replay that would be too large",
        None,
        _heavy_mod,
        (f"{FLY} --mod m --record r.replay",),
        statuses=(2,),
    ),
    Case("shot: seconds", 600, lambda _: {}, (f"{SHOT} --at N",)),
    Case("shot: side", 8192, lambda _: {}, (f"{SHOT} --size NxN",)),
    Case("film: side", 2048, lambda _: _replay(30), (f"{FILM} --size NxN",)),
    Case("prove: budget", 86_400, lambda _: {}, ("prove s.txt --budget N",)),
    Case("editor: a picture's rows", 8000, _picture, (TRACE,), "80 million"),
    Case(
        "settings: bytes",
        32 * MB,
        lambda n: {"settings.json": '{"version": 1}'.ljust(n)},
        (KEEP,),
        "file_damaged",
    ),
)
