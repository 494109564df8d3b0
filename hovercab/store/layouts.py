"""A shift's layout: a digest of all that its author has written of how it flies.

It is made from the words of the files, not from what they load as, so it stays the same from one
release of the game to the next. Stored records depend on that: change nothing that alters it.
"""

import re
from base64 import b64decode
from collections.abc import Iterator, Mapping
from functools import lru_cache
from hashlib import sha256
from pathlib import PurePosixPath

import numpy as np

from hovercab.loading.diagnostics import WordError
from hovercab.loading.mods.mod import FOR_RULES, Mod, composed, pictures_named
from hovercab.loading.mods.needed_files import is_named
from hovercab.loading.parsing.png import solid_in

FOR_SHOW = "name", "theme", "dark", "deco"  # lines of a shift
_TOKEN = re.compile(r""""[^"]*"|(?<!\w)'[^']*'|#.*|[^\s"#=,;\[\]{}]+""")
_TABLE = re.compile(r"\s*\[+\s*(\w+)")


def layout_of(shift: str, own: Mapping[str, str], base: Mod) -> str:
    """Of a shift's text, and of those among a mod's `own` files that it uses.

    The base game's files are its rules, not a layout. They count only for the names in them.
    """
    lines = [words for words in _lines(shift) if words[0] not in FOR_SHOW]
    used: dict[str, list[list[str]]] = {}
    pictures = own
    own = {file: text for file, text in own.items() if file.startswith(FOR_RULES)}
    unused = base.rule_files | own if own else {}
    text = _joined(lines) + ("" if any(words[0] == "craft" for words in lines) else " cab")
    while named := [file for file in unused if is_named(PurePosixPath(file).stem, text)]:
        found = {file: list(_lines(_without_phrases(unused.pop(file)))) for file in named}
        used |= {file: words for file, words in found.items() if file in own}
        text = "\n".join(map(_joined, found.values()))
    for name in pictures_named(own[file] for file in [*used] if file.startswith("blueprints")):
        if (file := f"pictures/{name}.png") in pictures:
            used[file] = [[_mask_digest(pictures[file])]]
    parts = [lines, *([[file], *used[file]] for file in sorted(used))]
    whole = "\n\n".join(map(_joined, parts))
    return sha256(whole.encode(errors="replace")).hexdigest()[:16]


@lru_cache(maxsize=32)
def _mask_digest(picture: str) -> str:
    """Of a PNG in base64. Its colours bear on no flight."""
    try:
        solid = solid_in(b64decode(picture))
    except (WordError, ValueError):
        return ""
    return f"{solid.shape[1]} {sha256(np.packbits(solid).tobytes()).hexdigest()}"


def _lines(text: str) -> Iterator[list[str]]:
    """The words of each line, without comments, quotes, spacing or capitals."""
    for line in composed(text.lower()).splitlines():
        if words := [word.strip("\"'") for word in _TOKEN.findall(line) if word[0] != "#"]:
            yield words


def _without_phrases(toml: str) -> str:
    """A passenger's words and their translations bear on no flight."""
    kept, table = [], ""
    for line in toml.splitlines():
        if header := _TABLE.match(line):
            table = header[1].lower()
        if table != "phrases":
            kept.append(line)
    return "\n".join(kept)


def _joined(lines: list[list[str]]) -> str:
    return "\n".join(map(" ".join, lines))
