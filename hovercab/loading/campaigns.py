"""A mod's shifts, in their order."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

from msgspec import Meta

from components.base import Value
from hovercab.loading.languages import Language
from hovercab.loading.library import Library
from hovercab.loading.mistakes import ContentError, printable, unknown
from hovercab.loading.mods.mod import Title
from hovercab.loading.shifts.description import Shift
from hovercab.loading.toml import TomlFile

MOST_SHIFTS = 200


class CampaignFile(Value):
    """campaign.toml"""

    name: Title
    shifts: Annotated[tuple[str, ...], Meta(min_length=1, max_length=MOST_SHIFTS)]


class Campaign(Value):
    key: str  # for what is kept of it; two mods may give theirs the same name
    name: str
    shifts: tuple[Path, ...]
    library: Library

    def title(self, language: Language) -> str:
        return language.campaigns.get(self.name, self.name)

    def number_of(self, shift: Shift) -> int | None:
        """From 1. A file from elsewhere has none."""
        paths = [path.resolve() for path in self.shifts]
        path = Path(shift.file).resolve()
        return paths.index(path) + 1 if path in paths else None

    def after(self, shift: Shift) -> Shift | None:
        """The next, if there is one and it can be read."""
        if (number := self.number_of(shift)) and number < len(self.shifts):
            with suppress(ContentError):
                return self.library.load(self.shifts[number])
        return None

    def title_of(self, shift: Shift, language: Language) -> str:
        translations = language.shifts if self.number_of(shift) else {}
        return translations.get(Path(shift.file).stem.lower(), shift.name)


def load_campaign(library: Library) -> Campaign:
    """That of a library's first mod. With no campaign.toml, it is the mod's shifts by name."""
    mod = library.mods[0]
    name, shifts = mod.manifest.name, tuple(mod.files("shifts").values())[:MOST_SHIFTS]
    if path := mod.file("campaign.toml"):
        file, known = TomlFile(path), library.names("shifts")
        read = file.convert(file.tables, CampaignFile)
        names = [shift.lower().removesuffix(".txt") for shift in read.shifts] if read else []
        for n, shift in enumerate(names):
            line = file.line_with(shift, file.line_of("shifts"))
            if shift not in known:
                file.mistakes.add(line, unknown("shift", shift, mod.files("shifts") or known))
            elif shift in names[:n]:
                file.mistakes.add(line, f"the shift `{shift}` is listed twice: copy its file")
        file.mistakes.raise_any()
        assert read is not None
        name, shifts = printable(read.name), tuple(known[shift] for shift in names)
    source = mod.source.resolve().name.lower().removesuffix(".zip")
    key = f"{source}:{name}" if len(library.mods) > 1 else name
    return Campaign(key=key, name=name, shifts=shifts, library=library)
