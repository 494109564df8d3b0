"""How each cue is shown and heard."""

from collections.abc import Collection
from pathlib import Path
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta
from msgspec.structs import asdict, replace

from components.base import Value
from components.events import Event
from hovercab.loading.diagnostics import unknown
from hovercab.loading.parsing.fields import Colour, Share, settings_of
from hovercab.loading.parsing.toml import TomlFile

OTHER_CUES = ("Exhaust", "Firework")

Speck: TypeAlias = Literal["puff", "glow", "streak", "chip", "star", "ring", "dot"]
Seconds: TypeAlias = Annotated[float, Meta(ge=0, le=10)]
Size: TypeAlias = Annotated[float, Meta(ge=0, le=200)]
Count: TypeAlias = Annotated[int, Meta(ge=1, le=500)]
Signed: TypeAlias = Annotated[float, Meta(ge=-1000, le=1000)]


class Burst(Value):
    """Particles of one kind. Each pair of colours, sizes and alphas is from birth to death."""

    speck: Speck
    count: Count = 1
    colour: tuple[Colour, Colour]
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
    """The particles, shake and sound that one cue sets off."""

    particles: Annotated[tuple[Burst, ...], Meta(max_length=24)] = ()
    shake: Annotated[float, Meta(ge=0, le=10)] = 0.0
    sound: str | None = None  # in sounds/, panned to the cue's place
    anywhere: bool = False  # the sound is heard even from far outside the view
    jingle: str | None = None  # in tunes/
    wreck_drift: Signed = 0.0  # of a crash: the craft stays whole, and sinks at this speed


NO_REACTION = Reaction()


class Sounds(Value):
    """The names of the sounds that need no cue: jets, refuelling, menus and the title."""

    jets: dict[Literal["main", "roof", "side"], str]
    refuelling: str
    menu_move: str
    menu_choose: str
    title_tune: str


class Effects(Value):
    """All `effects.toml` files together: a reaction for each cue, and the other sounds."""

    cues: dict[str, Reaction]
    sounds: Sounds
    parts: dict[str, str]  # the rest of `[sounds]`, which the parts' own sound systems ask for

    def reaction_to(self, name: str, variant: str) -> Reaction:
        """That of `name-variant` if there is one, else that of `name`."""
        return self.cues.get(f"{name}-{variant}") or self.cues.get(name, NO_REACTION)


def load_effects(
    path: Path,
    sounds: Collection[str],
    tunes: Collection[str],
    under: Effects | None = None,
    *,
    lenient: bool = False,
) -> Effects:
    """The effects in a TOML file, on top of those `under` them; or a ContentError.

    If it is `lenient`, unknown cues pass: their events may be in code that has not run.
    """
    file = TomlFile(path)
    cues = dict(under.cues) if under else {}
    known = [*OTHER_CUES, *_names_under(Event)]
    tables = file.take("cues", {})
    if not isinstance(tables, dict):
        raise file.mistakes.refusal(file.line_of("cues"), "write it as tables: `[cues.NAME]`")
    for cue, table in tables.items():
        line = file.line_of(f"cues.{cue}")
        if (name := cue.partition("-")[0]) not in known and not lenient:
            file.mistakes.add(line, unknown("cue", name, known))
        elif _bursts_are_right(file, table, line) and (
            reaction := file.convert(table, Reaction, line, sound=sounds, jingle=tunes)
        ):
            cues[cue] = reaction

    table = file.take("sounds", {})
    parts, general = dict(under.parts) if under else {}, settings_of(Sounds)
    for key in [it for it in table if it.lower() not in general] if isinstance(table, dict) else ():
        name, line = str(table.pop(key)).lower(), file.line_of(key, file.line_of("sounds"))
        known_names = tunes if key.lower().endswith("_tune") else sounds
        if under and key.lower() not in parts:
            file.mistakes.add(line, unknown("field", key, [*general, *parts]))
        elif name not in known_names:
            file.mistakes.add(line, unknown(key, name, known_names))
        parts[key.lower()] = name
    if under and isinstance(table, dict):
        table = asdict(under.sounds) | table
    names = {key: tunes if key.endswith("_tune") else sounds for key in general}
    if steady := file.convert(table, Sounds, file.line_of("sounds"), **names):
        for name in steady.jets.values():
            if name.lower() not in sounds:
                file.mistakes.add(file.line_of("jets"), unknown("sound", name, sounds))

    for name in file.tables:
        file.mistakes.add(file.line_of(name), unknown("table", name, ("cues", "sounds")))
    file.mistakes.raise_any()
    assert steady is not None
    jets = (under.sounds.jets if under else {}) | steady.jets
    return Effects(cues=cues, sounds=replace(steady, jets=jets), parts=parts)


def _bursts_are_right(file: TomlFile, reaction: object, line: int | None) -> bool:
    """Each is read by itself first, so that a mistake gets its likely fix."""
    bursts = reaction.get("particles") if isinstance(reaction, dict) else None
    line = file.line_of("particles", line)
    return not isinstance(bursts, list) or all(file.convert(it, Burst, line) for it in bursts)


def _names_under(kind: type[Event]) -> list[str]:
    return [name for sub in kind.__subclasses__() for name in (sub.__name__, *_names_under(sub))]
