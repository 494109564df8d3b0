"""Feed the readers spoilt files. Exits 1 if one raises anything but its own error, or is slow."""

import gzip
import json
import re
import sys
import traceback
from argparse import ArgumentParser
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import count
from math import inf, nan
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory, mkdtemp
from time import process_time
from typing import Any, NamedTuple, get_args

import msgspec

from components.flight import Controls
from components.matches import Way
from hovercab.generator.shifts import generate
from hovercab.loading.badges import read_badges
from hovercab.loading.diagnostics import ContentError, refusal
from hovercab.loading.fittings import fitted, read_fitting
from hovercab.loading.key_scripts import load_key_script
from hovercab.loading.kits import check_kits, kit_of
from hovercab.loading.library import Library
from hovercab.loading.mods.mod import BASE_GAME, Mod
from hovercab.loading.mods.registry import ModRegistry
from hovercab.loading.shifts.description import Shift
from hovercab.loading.shifts.reader import read_shift
from hovercab.night.daily import begin_daily, replay_of_run, share_line, verify
from hovercab.night.flights import after_flight, take_up
from hovercab.night.run import buy, can_buy, choose
from hovercab.play.flight import Flight
from hovercab.play.match import match_of
from hovercab.replay.file import Replay, load_replay
from hovercab.replay.playback import Playback
from hovercab.replay.staging import stage
from hovercab.speech.speaker import Speaker, SpeechError
from hovercab.store.profile import Profile
from tools.random_rules import random_shift

TESTS, DOCS = (Path(__file__).parents[1] / name for name in ("tests", "docs"))
MOST_SECONDS = 5  # for one file
STEPS = 30  # that are flown with whatever was accepted
RULED_STEPS = 130  # so that timers and events come
TWO_PADS = "pad 1 40 300 100\npad 2 490 180 100\nriders 1>2 2>up\n"
ODD_NUMBERS = (
    *("0", "-0", "-1", "0.5", "1e-320", "1e308", "-1e308", "nan", "inf", "9999", "100000"),
    *("1,5", "٣", "²", "9" * 5000),
)
ODD_WORDS = (
    *("", "\n", "\0", "\ufeff", "\u2028", "{0}", "%s", "../"),
    *("true", '""', "[]", "{}", "[[", "="),
)
ODD_FIGURES = 0, 1, 2, 7, -1, 0.5, 10**6, 10**12, 10**30, 10**400, 1e308, -1e308, inf, nan
ODD_VALUES: tuple[Any, ...] = None, True, False, 1, "", "\ud800", "A" * 5000, [], {}, [[]], [""]
WORD = re.compile(r"-?[\d.]+|\w+|\s+|.", re.DOTALL)


def spoilt(text: str, others: Sequence[str], chance: Random) -> str:
    """Most changes keep the file nearly right, so that they reach far into its reader."""
    words = WORD.findall(text)
    numbers = [at for at, word in enumerate(words) if word[-1].isdigit()] or [0]
    for _ in range(chance.choice((1, 1, 1, 2, 3, 8))):
        at, roll = chance.randrange(len(words)), chance.random()
        if roll < 0.4:
            odd = [
                *ODD_NUMBERS,
                *(str(chance.randint(-(10**n), 10**n)) for n in (1, 2, 2, 3, 3, 4)),
            ]
            words[chance.choice(numbers)] = chance.choice(odd)
        elif roll < 0.55:
            words[at] = chance.choice([*ODD_WORDS, chr(chance.randrange(0xD800))])
        elif roll < 0.7:
            words[at] = chance.choice(words)
        elif roll < 0.9:
            lines = chance.choice(others).splitlines()
            first = chance.randrange(len(lines))
            piece = "\n".join(["", *lines[first : first + chance.randint(1, 4)], ""])
            words[next((n for n in range(at, len(words)) if "\n" in words[n]), at)] = piece
        else:
            end = min(len(words), at + chance.randint(1, 30))
            words[at:end] = [""] * (end - at)
    return "".join(words)


def spoilt_json(text: str, _others: Sequence[str], chance: Random) -> str:
    """It stays JSON. A lone field is as likely to change as a list of a thousand events is."""
    whole, places = json.loads(text), dict[str, list[tuple[Any, Any]]]()
    for name, owner, key in _places(whole, ""):
        places.setdefault(name, []).append((owner, key))
    for name in chance.sample([*places], chance.choice((1, 1, 2))):
        owner, key = chance.choice(places[name])
        value, roll = owner[key], chance.random()
        if roll < 0.1 and isinstance(value, list):
            owner[key] = chance.choice([value * 2, value[1:]])
        elif roll < 0.1 and isinstance(owner, dict):
            del owner[key]
        elif roll < 0.7 and isinstance(value, str) and value:
            owner[key] = spoilt(value, [value], chance)
        else:
            owner[key] = chance.choice(ODD_FIGURES if type(value) in (int, float) else ODD_VALUES)
    return json.dumps(whole)


def _places(value: Any, name: str) -> Iterator[tuple[str, Any, Any]]:
    """Each value in it, by its owner and key. All items of a list have one name."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            inner = f"{name}.{key if isinstance(value, dict) else ''}"
            yield inner, value, key
            yield from _places(value[key], inner)


class Reader(NamedTuple):
    """One of the game's file readers, with valid samples for the fuzzer to spoil."""

    samples: Callable[[], list[str]]
    read: Callable[[str, Path], object]  # a text, and a folder to put it in
    spoil: Callable[[str, Sequence[str], Random], str] = spoilt


def fuzz(name: str, seed: int, goes_on: Callable[[int], bool]) -> tuple[int, int, dict[str, str]]:
    """The files tried, those accepted, and a file for each kind of fault."""
    reader = READERS[name]
    chance = Random(seed)
    tried = 0
    accepted = 0
    faults = {}
    samples = reader.samples()
    with TemporaryDirectory() as folder:
        while goes_on(tried):
            text = reader.spoil(chance.choice(samples), samples, chance)
            start = process_time()
            tried += 1
            try:
                with suppress(ContentError, SpeechError):
                    reader.read(text, Path(folder))
                    accepted += 1
            except Exception as error:
                place = traceback.extract_tb(error.__traceback__)[-1]
                faults[f"{type(error).__name__} at {place.filename}:{place.lineno}"] = text
            if process_time() - start > MOST_SECONDS:
                faults["slow"] = text
    return tried, accepted, faults


def _texts(folder: Path, pattern: str) -> Callable[[], list[str]]:
    return lambda: [path.read_text(encoding="utf-8") for path in sorted(folder.rglob(pattern))]


def _written(path: Path, data: bytes) -> Path:
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(data)
    return path


@cache
def _library() -> Library:
    return Library([Mod(folder) for folder in sorted((BASE_GAME / "mods").iterdir())])


def _with_file(name: str, text: str, folder: Path) -> Library:
    _written(folder / name, text.encode())
    return Library([Mod(folder), *_library().mods[:-1]])


def _fly(text: str, library: Library, steps: int = STEPS) -> None:
    _fly_shift(read_shift(text, library), steps)


def _fly_shift(shift: Shift, steps: int) -> None:
    flight = Flight(shift, match=match_of(shift.cabs, shift.way))
    for _ in range(steps):
        flight.step(*[Controls(x=50, y=-100)] * shift.cabs)


def _ruled_shifts() -> list[str]:
    modes = "", "", "rush 1\n", *(f"cabs 3 {way}\n" for way in get_args(Way))
    made = (random_shift(Random(seed), _library()).text for seed in count())
    return [mode + text for mode, text in zip(modes * 2, made, strict=False)]


def _read_fitting(text: str, folder: Path) -> None:
    library = _with_file("fittings/it.toml", text, folder)
    fitting = read_fitting(folder / "fittings/it.toml", library)
    _fly_shift(fitted(read_shift(TWO_PADS, library), [fitting], library), RULED_STEPS)


def _kits() -> list[str]:
    return re.findall("```toml\n(.*?)```", (DOCS / "generator.md").read_text("utf-8"), re.DOTALL)


def _read_kit(text: str, folder: Path) -> None:
    check_kits(library := _with_file("generator/it.toml", text, folder))
    usual = [place.name for place in kit_of(_library()).place]
    _fly(generate(text, 1 + len(text) % 10, library, avoid=usual).text, library)


def _read_blueprint(text: str, folder: Path) -> None:
    library = _with_file("blueprints/it.toml", text, folder)
    is_craft = library.blueprint("it").find(Controls)
    _fly(TWO_PADS + ("craft it" if is_craft else "spawn it 60 200"), library)


def _replays() -> list[str]:
    """Those of each format count as much as all the shipped ones."""
    own, shipped = (sorted(folder.rglob("*.replay")) for folder in (TESTS, BASE_GAME))
    paths = [*own * (len(shipped) // len(own)), *shipped]
    return [gzip.decompress(path.read_bytes()).decode() for path in paths]


def _read_replay(text: str, folder: Path) -> Replay:
    replay = load_replay(path := _written(folder / "it", gzip.compress(text.encode(), 1)))
    for flown in replay.flights:
        Playback(flown, stage(flown, path, _registry())[1]).seek(STEPS)
    return replay


def _dailies() -> list[str]:
    """A day of the game's own generator, given up after a second."""
    library = _registry().base.library
    career = take_up(run := choose(begin_daily("", "2031-12-24", library), 0), library)
    for _ in range(120):
        career.flight.step(Controls(y=-100))
    return [msgspec.json.encode(replay_of_run(after_flight(run, career, library))).decode()]


def _read_daily(text: str, folder: Path) -> None:
    if (replay := _read_replay(text, folder)).night:
        share_line(verify(replay, _registry().base.library)[0])


def _read_runs(text: str, folder: Path) -> None:
    """Go on with each as the game does: shop, fly, give up, and save."""
    _written(folder / "nights.json", text.encode())
    profile, library = Profile(folder), _registry().base.library
    if profile.troubles:
        profile.troubles[0].file.unlink()
        raise refusal(folder, "it is damaged")
    for run in profile.nights.value.runs:
        for ware in run.stock:
            run = buy(run, ware) if can_buy(run, ware, library) else run
        if run.offers:
            career = take_up(run := choose(run, run.choice or 0), library)
            career.flight.step(Controls(y=-100))
            run = after_flight(run, career, library)
        if replay := replay_of_run(run):
            profile.replays.delete(profile.replays.keep_daily(run.day, replay))
        words = library.language()
        words.money(run.savings.cents), words.money(run.takings)
        profile.nights.value.with_run(run, "2031-12-24").best()


def _phonemes() -> list[str]:
    speaker, library = _speaker(), _library()
    calls = [(c, t) for c in library.names("languages") for t in library.language(c).calls.values()]
    return [" ".join(map(str, speaker.transcribe(text, code))) for code, text in calls]


_speaker, _registry = cache(Speaker), cache(ModRegistry)

READERS = {
    "shifts": Reader(_texts(BASE_GAME, "shifts/*.txt"), lambda text, _: _fly(text, _library())),
    "rules": Reader(_ruled_shifts, lambda text, _: _fly(text, _library(), RULED_STEPS)),
    "keys": Reader(
        _texts(TESTS / "flights", "*.keys"),
        lambda text, folder: load_key_script(_written(folder / "it", text.encode())),
    ),
    "blueprints": Reader(_texts(BASE_GAME, "blueprints/*.toml"), _read_blueprint),
    "fittings": Reader(_texts(BASE_GAME, "fittings/*.toml"), _read_fitting),
    "generator": Reader(_kits, _read_kit),
    "badges": Reader(
        _texts(BASE_GAME, "badges.toml"),
        lambda text, folder: read_badges(_with_file("badges.toml", text, folder)),
    ),
    "replays": Reader(_replays, _read_replay, spoilt_json),
    "dailies": Reader(_dailies, _read_daily, spoilt_json),
    "runs": Reader(_texts(TESTS, "nights.json"), _read_runs, spoilt_json),
    "phonemes": Reader(_phonemes, lambda text, _: _speaker().say(text, "man", "en", phonemes=True)),
}


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("readers", nargs="*", help=f"{', '.join(READERS)}; default all")
    parser.add_argument("--minutes", type=float, default=10, help="of processor time, for each")
    parser.add_argument("--seed", type=int, default=0)
    options, status = parser.parse_args(), 0
    for name in options.readers or READERS:
        end = process_time() + 60 * options.minutes
        tried, accepted, faults = fuzz(name, options.seed, lambda _: process_time() < end)  # noqa: B023
        print(f"{name}: {tried:,} files, {accepted:,} accepted, {len(faults)} faults", flush=True)
        for fault, text in faults.items():
            status = 1
            kept = _written(Path(mkdtemp(prefix="fuzz-"), name), text.encode())
            print(f"  {fault}: {kept}", flush=True)
    return status


if __name__ == "__main__":
    sys.exit(main())
