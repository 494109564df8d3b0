"""Checks a mod's picture and sound files. One that nothing names cannot spoil the mod."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from hovercab.loading.diagnostics import ContentError, Diagnostic, WordError, quoted
from hovercab.loading.mods.mod import FOR_RULES, RECORDED, Mod, name_of
from hovercab.loading.mods.stack import ModStack
from hovercab.loading.parsing import png
from hovercab.loading.parsing.text import bytes_of, read_text

_ABOUT_MUSIC = re.compile(r"(tune|jingle)\s*=")
_NO_SOUND = re.compile(r"\s*(#|(extends|picture|voice|paint|painter|blueprint|ceiling)\s*=)")


def check_recordings(mods: ModStack) -> None:
    """Those of the first mod that are used. Raises ContentError, with the lines that name them."""
    if found := [fault for fault in _faults_of_recordings(mods) if not fault.warning]:
        raise ContentError(found)


def media_findings(mods: ModStack) -> Iterator[Diagnostic]:
    """What else `check` finds in a mod that has loaded, by decoding all of them to their ends."""
    yield from _faults_of_recordings(mods, whole=True)
    for path in mods.mods[0].files("pictures").values():
        try:
            png.rgba_of(bytes_of(path, png.MOST_BYTES))
        except WordError as error:
            yield Diagnostic(file=str(path), message=str(error), warning=True)


def _faults_of_recordings(mods: ModStack, whole: bool = False) -> Iterator[Diagnostic]:
    mod, base = mods.mods[0], mods.mods[-1]
    files = (*mod.files("sounds").values(), *mod.files("tunes").values())
    if not (paths := [path for path in files if path.suffix.lower() in RECORDED]):
        return
    from hovercab.loading.sound.recordings import LONGEST_EFFECT, Recording  # few mods have any

    lines = list(_lines_with_sounds(mod))
    too_long = f"too long for anything but music: the limit is {LONGEST_EFFECT} seconds"
    for path in paths:
        name = name_of(path)
        naming = re.compile(rf"""(["']|\bsound[\s=]+){re.escape(name)}(\.\w+)?(["'\s]|$)""")
        uses = [line for line in lines if name in line[2] and naming.search(line[2])]
        replaces = name in base.files("sounds")
        try:
            recording = Recording(path)
            if whole:
                recording.check_whole()
            if recording.seconds <= LONGEST_EFFECT:
                continue
            fault, uses = too_long, [line for line in uses if not _ABOUT_MUSIC.search(line[2])]
            if path != mod.files("sounds").get(name) or not (uses or replaces):
                continue
        except ContentError as error:
            fault, replaces = error.mistakes[0].message, replaces or name in base.files("tunes")
        for file, number, _ in uses:
            yield Diagnostic(file=str(file), line=number, message=f"{quoted(path.name)}: {fault}")
        if not uses:
            yield Diagnostic(file=str(path), message=fault, warning=not replaces)


def _lines_with_sounds(mod: Mod) -> Iterator[tuple[Path, int, str]]:
    files = [path for kind in (*FOR_RULES, "themes", "shifts") for path in mod.files(kind).values()]
    for path in filter(None, (*files, mod.file("effects.toml"))):
        with suppress(ContentError):  # its own reader tells
            for number, line in enumerate(read_text(path).lower().splitlines(), start=1):
                if ("=" in line or "sound" in line or "music" in line) and not _NO_SOUND.match(
                    line
                ):
                    yield path, number, line
