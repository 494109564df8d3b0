"""Feed the readers spoilt files. Exits 1 if one raises anything but its own error, or is slow."""

import gzip
import re
import sys
import traceback
from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory, mkdtemp
from time import process_time
from typing import NamedTuple

from components.flight import Controls
from hovercab.loading.diagnostics import ContentError
from hovercab.loading.key_scripts import load_key_script
from hovercab.loading.library import Library
from hovercab.loading.mods.mod import BASE_GAME, Mod
from hovercab.loading.mods.registry import ModRegistry
from hovercab.loading.shifts.reader import read_shift
from hovercab.play.flight import Flight
from hovercab.replay.file import load_replay
from hovercab.replay.playback import Playback
from hovercab.replay.staging import stage
from hovercab.speech.speaker import Speaker, SpeechError
from tools.random_rules import random_shift

TESTS = Path(__file__).parents[1] / "tests"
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
WORD = re.compile(r"-?[\d.]+|\w+|\s+|.", re.DOTALL)


class Reader(NamedTuple):
    """One of the game's file readers, with valid samples for the fuzzer to spoil."""

    samples: Callable[[], list[str]]
    read: Callable[[str, Path], object]  # a text, and a folder to put it in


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
            text = spoilt(chance.choice(samples), samples, chance)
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


def _fly(text: str, library: Library, steps: int = STEPS) -> None:
    flight = Flight(read_shift(text, library))
    for _ in range(steps):
        flight.step(Controls(x=50, y=-100))


def _read_blueprint(text: str, folder: Path) -> None:
    _written(folder / "blueprints/it.toml", text.encode())
    library = Library([Mod(folder), *_library().mods[:-1]])
    is_craft = library.blueprint("it").find(Controls)
    _fly(TWO_PADS + ("craft it" if is_craft else "spawn it 60 200"), library)


def _read_replay(text: str, folder: Path) -> None:
    replay = load_replay(path := _written(folder / "it", gzip.compress(text.encode(), 1)))
    Playback(replay, stage(replay, path, ModRegistry())[1]).seek(STEPS)


def _phonemes() -> list[str]:
    speaker, library = _speaker(), _library()
    calls = [(c, t) for c in library.names("languages") for t in library.language(c).calls.values()]
    return [" ".join(map(str, speaker.transcribe(text, code))) for code, text in calls]


_speaker = cache(Speaker)

READERS = {
    "shifts": Reader(_texts(BASE_GAME, "shifts/*.txt"), lambda text, _: _fly(text, _library())),
    "rules": Reader(
        lambda: [random_shift(Random(seed), _library()).text for seed in range(12)],
        lambda text, _: _fly(text, _library(), RULED_STEPS),
    ),
    "keys": Reader(
        _texts(TESTS / "flights", "*.keys"),
        lambda text, folder: load_key_script(_written(folder / "it", text.encode())),
    ),
    "blueprints": Reader(_texts(BASE_GAME, "blueprints/*.toml"), _read_blueprint),
    "replays": Reader(
        lambda: [
            gzip.decompress(path.read_bytes()).decode()
            for folder in (BASE_GAME, TESTS)
            for path in sorted(folder.rglob("*.replay"))
        ],
        _read_replay,
    ),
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
