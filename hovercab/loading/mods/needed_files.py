"""The files that a shift needs, so that it can travel without its mods."""

import re
from collections.abc import Collection, Iterable
from pathlib import Path

from components.declarations import marked
from hovercab.loading.library import Library
from hovercab.loading.looks.themes import USUAL_THEME
from hovercab.loading.mods.mod import FOR_RULES, SINGLE_FILES, is_media, pictures_named
from hovercab.loading.parsing.text import read_text
from hovercab.loading.rules.slots import clauses_of
from hovercab.loading.rules.writer import write_clause
from hovercab.loading.shifts.description import Shift

FOR_SHOW = "themes", "materials", "voices", "tunes", "instruments", "sounds"
_COMMENT = re.compile(r"(?:^|\s)#.*")


def files_needed(
    shift: Shift, library: Library, also: Collection[str] = ()
) -> list[dict[str, Path]]:
    """For each of the library's mods, by their paths within it, such as `blueprints/cab.toml`.

    The last is the base game. Of its files, only those count that bear on the rules.

    A thing is only ever used by its name. So a file is needed if its name stands in the shift, in
    `also` or in a needed file: that may take one too many, but never one too few.
    """
    needed: list[dict[str, Path]] = [{} for _ in library.mods]
    unneeded = [
        (files, kind, name, path)
        for files, mod in zip(needed, library.mods, strict=True)
        for kind in (FOR_RULES if mod is library.mods[-1] else FOR_RULES + FOR_SHOW)
        for name, path in mod.files(kind).items()
    ]
    for files, mod in zip(needed, library.mods[:-1], strict=False):
        files |= {name: path for name in SINGLE_FILES if (path := mod.file(name))}
    for name in shift.fittings:
        path = library.names("fittings")[name]
        owner = [mod.files("fittings").get(name) for mod in library.mods].index(path)
        needed[owner][f"fittings/{name}.toml"] = path
    unspoken = [
        *(name for *_, name in marked(shift.craft.parts, "blueprint")),
        "cab",
        USUAL_THEME,
        shift.theme.tune or "",
        *(who.name for who in shift.cast),
        *also,
    ]
    clauses = (clause for rule in shift.all_rules for clause in clauses_of(rule))
    unspoken += [write_clause(it) for it in clauses]  # or a `#` in quotes would hide them
    text = without_comments(
        [shift.text, *unspoken, *(read_text(p) for f in needed for p in f.values())]
    )
    # The game's own effects name the sounds and tunes that a mod's take the place of.
    usual = without_comments(map(read_text, library.all_single("effects.toml")[:1]))

    def is_needed(kind: str, name: str) -> bool:
        return is_named(name, text) or (kind in ("sounds", "tunes") and is_named(name, usual))

    while named := [file for file in unneeded if is_needed(file[1], file[2])]:
        for file in named:
            unneeded.remove(file)
            files, kind, name, path = file
            files[f"{kind}/{name}{path.suffix.lower()}"] = path
        text = without_comments(read_text(path) for *_, path in named if not is_media(path))
    if any(mod.files("pictures") for mod in library.mods):
        texts = (read_text(path) for it in needed for path in it.values() if not is_media(path))
        shown = pictures_named([*texts, *(f'picture = "{name}"' for name in also)])
        for files, mod in zip(needed, library.mods, strict=True):
            pictures = mod.files("pictures").items()
            files |= {f"pictures/{name}.png": path for name, path in pictures if name in shown}
    return needed


def without_comments(texts: Iterable[str]) -> str:
    return _COMMENT.sub("", "\n".join("\n".join(texts).splitlines())).lower()


def is_named(name: str, text: str) -> bool:
    return name in text and bool(re.search(rf"(?<![\w-]){re.escape(name)}(?![\w-])", text))
