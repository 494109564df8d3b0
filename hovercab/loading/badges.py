"""A mod's badges.toml: feats that the player is given a badge for."""

import re
from collections.abc import Mapping
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from components.base import Value
from hovercab.loading.diagnostics import unknown
from hovercab.loading.languages import Texts
from hovercab.loading.library import Library
from hovercab.loading.mods.mod import Mod
from hovercab.loading.parsing.text import read_text
from hovercab.loading.parsing.toml import TomlFile

BADGES, MOST_BADGES = "badges.toml", 100
# What a badge can count beside events: shifts, medals (or better ones), and bests.
OF_RECORDS = "shifts", "bronze", "silver", "gold", "ace", "purse", "night", "dailies"

Emblem = Literal["star", "flag", "coin", "rider", "bolt", "moon", "shield", "drop"]
Metal = Literal["bronze", "silver", "gold", "ace"]


class Badge(Value):
    """A feat: what is counted, and how much of it wins the badge."""

    id: Annotated[str, Meta(min_length=1, max_length=40, description="Its progress is kept by it")]
    name: Annotated[Texts, Meta(description="One text, or a table with one for each language")]
    counts: Annotated[str, Meta(description=f"An event, or one of: {', '.join(OF_RECORDS)}")]
    about: Annotated[Texts, Meta(description="Like the name: how it is won")] = ""
    goal: Annotated[int, Meta(ge=1, le=1_000_000)] = 1
    in_one_flight: Annotated[bool, Meta(description="Only the best cleared flight counts")] = False
    once_a_shift: Annotated[bool, Meta(description="It counts the shifts with that event")] = False
    without: Annotated[
        tuple[str, ...],
        Meta(max_length=20, description="Only cleared flights without these events"),
    ] = ()
    shift: Annotated[str, Meta(description="Only this shift counts, by its file's name")] = ""
    emblem: Emblem = "star"
    metal: Metal = "bronze"


def read_badges(library: Library) -> list[Badge]:
    """Those of a library's first mod, with events in small letters. Raises ContentError."""
    if not (path := library.mods[0].file(BADGES)):
        return []
    file, badges = TomlFile(path), dict[str, Badge]()
    for table, line in file.take_each("badge", MOST_BADGES):
        if not (badge := file.convert(table, Badge, line, shift=library.names("shifts"))):
            continue
        badge = replace(
            badge, counts=badge.counts.lower(), without=tuple(map(str.lower, badge.without))
        )
        for key, fault in _faults(badge, library).items():
            file.mistakes.add(file.line_of(key, line), fault)
        if badges.setdefault(badge.id, badge) is not badge:
            file.mistakes.add(file.line_of("id", line), "two badges have this `id`: change one")
    for key in file.tables:
        file.mistakes.add(file.line_of(key), unknown("table", key, ["badge"]))
    file.mistakes.raise_any()
    return [*badges.values()]


def _faults(badge: Badge, library: Library) -> dict[str, str]:
    """By the field that is to blame. Python that is withheld may have any event."""
    events: Mapping[str, object] = library.code.events
    faults = {}
    if badge.counts in OF_RECORDS:
        for key in ("in_one_flight", "once_a_shift", "without"):
            if getattr(badge, key):
                faults[key] = f"`{key}` is only for a badge that counts an event: take it out"
        if badge.shift and badge.counts in ("purse", "night", "dailies"):
            faults["shift"] = f"`{badge.counts}` is not counted by the shift: take `shift` out"
    elif not library.code.withheld:
        if not events.keys() >= {badge.counts, *badge.without}:
            events = {**events, **dict.fromkeys(_sent_in(library.mods[0]))}
        if badge.counts not in events:
            faults["counts"] = unknown("event", badge.counts, [*events, *OF_RECORDS])
        for name in badge.without:
            if name not in events:
                faults["without"] = unknown("event", name, events)
    return faults


def _sent_in(mod: Mod) -> list[str]:
    """The names that its rules `send`, in small letters."""
    paths = (path for kind in ("shifts", "blueprints") for path in mod.files(kind).values())
    return re.findall(r"\bsend +([\w-]+)", " ".join(map(read_text, paths)).lower())
