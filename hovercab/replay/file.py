"""A replay's file: JSON, packed with gzip."""

import gzip
import re
import zlib
from pathlib import Path
from typing import Annotated
from unicodedata import normalize

import msgspec
from msgspec import UNSET, Meta, UnsetType

from components.base import Value
from components.flight import Controls
from components.units import STEPS_PER_SECOND
from hovercab.files import version_of
from hovercab.loading.diagnostics import ContentError, Diagnostic, UnreadableError, refusal
from hovercab.loading.key_scripts import each_step, read_key_script
from hovercab.loading.languages import Language
from hovercab.loading.mods.mod import FOR_RULES, MEDIA, SINGLE_FILES
from hovercab.loading.mods.needed_files import FOR_SHOW
from hovercab.play.assists import Assists, any_help
from hovercab.play.flight import Phase
from hovercab.play.match import ALONE, Match

SUFFIX = ".replay"
VERSION = 4  # of the format. Each is written as the lowest that holds it:
WITH_MEDIA, WITH_SEVERAL, WITH_FITTINGS = 2, 3, 4  # the last also for a whole night
RULES = 2  # goes up whenever the same shift and controls would give another flight
# Why a flight under earlier rules can differ today. One that met none of this is the same.
MENDED = {
    1: "a fast craft could pass through a wall, controls could go past 100 per cent, a force "
    "with no solid shape did nothing, and a switch did not stop a fan",
}
MOST_STEPS = 3600 * STEPS_PER_SECOND
MOST_BYTES = 16 * 1024 * 1024  # unpacked
MOST_SOUND_BYTES = 2 * 1024 * 1024  # recordings past this are left empty, and are silent
MOST_MODS, MOST_FILES = 100, 1000  # files of each

Count = Annotated[int, Meta(ge=0, le=10**12)]
Cents = Annotated[float, Meta(ge=-(10**12), le=10**12)]
Step = Annotated[int, Meta(ge=0, le=MOST_STEPS)]
Name = Annotated[str, Meta(max_length=300)]
# Data files alone, each in its own folder: there is no way to name Python, or to lead outside.
_IN_A_FOLDER = rf"({'|'.join(FOR_RULES + FOR_SHOW)}|fittings)/[^/\\:\x00]{{1,200}}\.toml"
_MEDIA = rf"(pictures|sounds|tunes)/[^/\\:\x00]{{1,200}}({'|'.join(map(re.escape, MEDIA))})"
DataFile = Annotated[str, Meta(pattern=rf"\A({_IN_A_FOLDER}|{_MEDIA}|{'|'.join(SINGLE_FILES)})\Z")]
Files = Annotated[dict[DataFile, str], Meta(max_length=MOST_FILES)]  # media are in base64


class Start(Value):
    """The purse and spare cabs with which a recorded flight began."""

    cents: Cents
    earned: Count
    spares: Count


class Result(Value):
    """How a recorded flight went, to compare a playback with."""

    steps: Step
    phase: Phase
    cents: Cents
    x: float  # of the craft
    y: float
    events: tuple[tuple[Step, Name], ...]  # each one's step and type
    others: tuple[tuple[float, float, Cents], ...] | UnsetType = UNSET  # players' x, y and purse

    def steps_of(self, event: str) -> list[int]:
        return [step for step, name in self.events if name == event]


class Several(Value):
    """What a replay has more, if it is of several players, or of one who chose a craft."""

    match: Match
    keys: tuple[str, ...]  # a key script for each player after the first

    def __post_init__(self) -> None:
        if len(self.keys) + 1 != len(self.match.seats):
            raise ValueError("it has not one key script for each player")


class Turn(Value):
    """What a player decided before one shift of a night."""

    bought: Annotated[tuple[Name, ...], Meta(max_length=100)]
    choice: Count  # which of the offers


class Night(Value):
    """What a replay has more, if its flight was the last of a daily run."""

    day: Annotated[str, Meta(pattern=r"\A\d{4}-\d\d-\d\d\Z")]
    turns: Annotated[tuple[Turn, ...], Meta(max_length=100)]
    earlier: "tuple[Replay, ...]"
    edition: Annotated[int, Meta(ge=1)] = 1  # of the game's dailies

    def __post_init__(self) -> None:
        if len(self.earlier) + 1 != len(self.turns):
            raise ValueError("it has not one flight for each shift")


class Replay(Value):
    """A recorded flight, with all that it needs, so that it outlives its shift's file."""

    version: int = 1
    rules: int = RULES
    title: Name
    campaign: Name  # its name, or nothing
    stem: Name  # of the shift's file, by which its title is translated
    shift: str
    cast: Annotated[tuple[Name, ...], Meta(max_length=1000)]
    mods: Annotated[tuple[Files, ...], Meta(max_length=MOST_MODS)]  # the nearest first
    python: tuple[Name, ...] = ()  # the names of the mods whose code ran
    start: Start
    assists: dict[Step, Assists] = msgspec.field(default_factory=dict)  # from after that step on
    keys: str  # a key script
    several: Several | UnsetType = UNSET
    night: Night | UnsetType = UNSET
    result: Result

    @property
    def flights(self) -> tuple["Replay", ...]:
        """All that it holds, in their order."""
        return (self,) if self.night is UNSET else (*self.night.earlier, self)

    @property
    def match(self) -> Match:
        return ALONE if self.several is UNSET else self.several.match

    @property
    def assisted(self) -> bool:
        return any_help(self.assists.values())

    def title_in(self, language: Language) -> str:
        in_a_campaign = self.campaign in language.campaigns
        return (
            language.shifts.get(normalize("NFC", self.stem.lower()), self.title)
            if in_a_campaign
            else self.title
        )

    def controls(self) -> list[Controls]:
        """The first player's, one for each step; or a ContentError."""
        return self._read(self.keys)

    def scripts(self) -> list[list[Controls]]:
        """Each player's `controls`."""
        others = () if self.several is UNSET else self.several.keys
        return [self._read(keys) for keys in (self.keys, *others)]

    def all_controls(self) -> list[tuple[Controls, ...]]:
        """For each step, every player's; or a ContentError."""
        return list(zip(*self.scripts(), strict=True))

    def _read(self, keys: str) -> list[Controls]:
        script = read_key_script(keys, "its keys")
        if sum(hold.steps for hold in script) != self.result.steps:
            raise refusal("its keys", "they are not as long as the flight")
        return list(each_step(script))


class NewerReplayError(ContentError):
    """A replay is from a newer game. It may well be sound, and must be left as it is."""


def why_unreadable(replay: Replay) -> str | None:
    """What it has that `load_replay` would refuse, if anything."""
    if len(replay.mods) > MOST_MODS or any(len(files) > MOST_FILES for files in replay.mods):
        return f"more than {MOST_MODS} mods, or more than {MOST_FILES:,} files of one"
    try:
        if len(data := msgspec.json.encode(replay)) > MOST_BYTES:
            return f"more than {MOST_BYTES // 2**20} MB, with the files of its mods"
        msgspec.json.decode(data, type=Replay)
    except (UnicodeError, msgspec.MsgspecError) as error:
        return f"a name or a figure that no replay can hold ({error})"
    return None


def packed(replay: Replay) -> bytes:
    return gzip.compress(msgspec.json.encode(replay), mtime=0)


def load_replay(path: Path) -> Replay:
    """Read a replay without verifying it. Raises ContentError."""
    data = _unpacked(path)
    try:
        if version_of(data) > VERSION:
            message = "this replay is from a newer version of the game: update the game"
            raise NewerReplayError([Diagnostic(file=str(path), message=message)])
        return msgspec.json.decode(data, type=Replay)
    except (ValueError, msgspec.MsgspecError, RecursionError) as error:
        raise damaged(path, str(error)[:200]) from error


def damaged(path: Path, why: str) -> ContentError:
    return refusal(path, f"this replay is damaged or was altered ({why}): get a new copy")


def _unpacked(path: Path) -> bytes:
    try:
        with gzip.open(path) as file:
            data = file.read(MOST_BYTES + 1)
    except EOFError as error:
        raise refusal(path, "this replay is cut short: get a new copy") from error
    except (gzip.BadGzipFile, zlib.error) as error:
        message = "this is no replay, or a damaged one: `--record FILE` makes them"
        raise refusal(path, message) from error
    except OSError as error:
        problem = Diagnostic(file=str(path), message=f"cannot be read: {error.strerror}")
        raise UnreadableError([problem]) from error
    if not data:
        raise refusal(path, "this replay is empty: get a new copy")
    if len(data) > MOST_BYTES:
        raise refusal(path, f"too large: the limit is {MOST_BYTES // 2**20} MB a replay, unpacked")
    return data
