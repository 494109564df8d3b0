"""How each cue is shown and heard."""

from collections.abc import Collection
from pathlib import Path
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta
from msgspec.structs import asdict

from components.base import Value
from components.events import Event
from hovercab.loading.mistakes import unknown
from hovercab.loading.toml import TomlFile

TABLES = ("cues", "sounds")
OTHER_CUES = ("Exhaust", "Firework")

HexColour: TypeAlias = Annotated[str, Meta(pattern=r"^#[0-9a-fA-F]{6}\Z")]
Speck: TypeAlias = Literal["puff", "glow", "streak", "chip", "star", "ring", "dot"]
Share: TypeAlias = Annotated[float, Meta(ge=0, le=1)]
Seconds: TypeAlias = Annotated[float, Meta(ge=0, le=10)]
Size: TypeAlias = Annotated[float, Meta(ge=0, le=200)]
Count: TypeAlias = Annotated[int, Meta(ge=1, le=500)]
Signed: TypeAlias = Annotated[float, Meta(ge=-1000, le=1000)]


class Burst(Value):
    """Particles of one kind. Each pair of colours, sizes and alphas is from birth to death."""

    speck: Speck
    count: Count = 1
    colour: tuple[HexColour, HexColour]
    size: tuple[Size, Size]
    alpha: tuple[Share, Share] = (1.0, 0.0)
    shine: Share = 0.0  # 1 adds light, and 0 covers
    seconds: Annotated[float, Meta(ge=0.01, le=10)]  # the longest life
    lead: Seconds = 0.0  # starts this far along its way
    during: Seconds = 0.0  # births are spread over this time
    scatter: tuple[Size, Size] = (0.0, 0.0)  # from the cue's place, in x and y
    speed: Signed = 0.0  # at most
    aim: tuple[Signed, Signed] = (0.0, 360.0)  # in degrees, from right toward up
    carry: Share = 0.0  # of the cue's own speed
    fall: Signed = 0.0  # units/s²
    drag: Annotated[float, Meta(ge=0, le=20)] = 0.0
    spin: Signed = 0.0  # turns a second, at most
    flashes: bool = False  # players can switch it off


class Reaction(Value):
    """All that a cue sets off."""

    particles: Annotated[tuple[Burst, ...], Meta(max_length=24)] = ()
    shake: Annotated[float, Meta(ge=0, le=10)] = 0.0
    sound: str | None = None  # in sounds/, panned to the cue's place
    anywhere: bool = False  # the sound is heard even from far outside the view
    jingle: str | None = None  # in tunes/
    wreck_drift: Signed = 0.0  # of a crash: the craft stays whole, and sinks at this speed


class Sounds(Value):
    """What is heard without a cue."""

    jets: dict[Literal["main", "roof", "side"], str]
    refuelling: str
    menu_move: str
    menu_choose: str
    title_tune: str
    boss_tune: str
    burner: str
    wings: str
    leaning: str
    field: str
    ferry: str
    patrol: str
    pusher: str


class Effects(Value):
    cues: dict[str, Reaction]
    sounds: Sounds

    def reaction_to(self, name: str, variant: str) -> Reaction:
        """That of `name-variant` if there is one, else that of `name`."""
        return self.cues.get(f"{name}-{variant}") or self.cues.get(name, Reaction())


def load_effects(
    path: Path,
    sounds: Collection[str],
    tunes: Collection[str],
    under: Effects | None = None,
    lenient: bool = False,
) -> Effects:
    """The effects in a TOML file, on top of those `under` them; or a ContentError.

    If it is `lenient`, unknown cues pass: their events may be in code that has not run.
    """
    file = TomlFile(path)
    for name in sorted(file.tables.keys() - set(TABLES)):
        file.mistakes.add(file.line_of(name), unknown("table", name, TABLES))
    cues, table = _read_reactions(file), file.tables.get("sounds", {})
    if under and isinstance(table, dict):
        table = asdict(under.sounds) | table
    steady = file.convert(table, Sounds, file.line_of("sounds"))
    names = [*OTHER_CUES, *_names_under(Event)]
    for cue, reaction in cues.items():
        if (name := cue.partition("-")[0]) not in names and not lenient:
            file.mistakes.add(file.line_of(f"cues.{cue}"), unknown("cue", name, names))
        for key, named, known in (
            ("sound", reaction.sound, sounds),
            ("jingle", reaction.jingle, tunes),
        ):
            if named and named.lower() not in known:
                line = file.line_of(key, file.line_of(f"cues.{cue}"))
                file.mistakes.add(line, unknown(key, named, known))
    file.mistakes.raise_any()
    assert steady is not None
    return Effects(cues=(under.cues if under else {}) | cues, sounds=steady)


def _names_under(kind: type[Event]) -> list[str]:
    return [name for sub in kind.__subclasses__() for name in (sub.__name__, *_names_under(sub))]


def _read_reactions(file: TomlFile) -> dict[str, Reaction]:
    tables = file.tables.get("cues", {})
    if not isinstance(tables, dict):
        raise file.mistakes.refusal(file.line_of("cues"), "write it as tables: `[cues.NAME]`")
    return {
        name: reaction
        for name, table in tables.items()
        if (reaction := file.convert(table, Reaction, file.line_of(f"cues.{name}")))
    }
