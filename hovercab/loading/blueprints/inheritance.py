"""The `extends` of a blueprint or a passenger."""

from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from hovercab.loading.diagnostics import unknown
from hovercab.loading.mods.stack import ModStack
from hovercab.loading.parsing.toml import TomlFile

T = TypeVar("T")

MOST_ANCESTORS = 20


class Inheritance:
    """Finds parents, and refuses circles and endless lines."""

    def __init__(self) -> None:
        self._waiting: list[Path] = []  # each of these extends the next
        self._ancestors: Counter[Path] = Counter()  # how many a file has

    def parent_of(
        self, file: TomlFile, kind: str, mods: ModStack, load: Callable[[Path], T]
    ) -> T | None:
        """A file that extends its own name means the one that it takes the place of."""
        if (written := file.take("extends", None)) is None:
            return None
        name, line = str(written).lower(), file.line_of("extends")
        if not (paths := mods.all_named(kind, name)):
            message = unknown(kind.removesuffix("s"), name, mods.names(kind))
            raise file.mistakes.refusal(line, message)
        path = paths[max(paths.index(file.path) - 1, 0)] if file.path in paths else paths[-1]

        heirs = [*self._waiting, file.path]
        if path in heirs:
            circle = ", ".join(sorted(heir.stem for heir in heirs[heirs.index(path) :]))
            message = f"`extends` goes round in a circle, through {circle}"
            raise file.mistakes.refusal(line, f"{message}: take it out of one of them")
        if len(heirs) + self._ancestors[path] > MOST_ANCESTORS:
            raise file.mistakes.refusal(line, f"`extends` goes more than {MOST_ANCESTORS} deep")

        self._waiting.append(file.path)
        try:
            parent = load(path)
        finally:
            self._waiting.pop()
        self._ancestors[file.path] = self._ancestors[path] + 1
        return parent
