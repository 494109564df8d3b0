"""The shifts that the editor has saved, in their order, and the mod that is made of them.

The shifts stay where they were saved. The game finds copies, in a ZIP in its folder of mods.
"""

import json
import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace

from components.base import Value
from hovercab.editor.catalogue import Catalogue
from hovercab.editor.document import Document
from hovercab.editor.files.export import Export, files_for, manifest, stem_for, tried, zipped
from hovercab.files import free_path, write_atomically
from hovercab.loading.campaigns import MOST_SHIFTS
from hovercab.loading.diagnostics import ContentError, refusal
from hovercab.loading.mods.archive import open_mod
from hovercab.loading.mods.mod import (
    BASE_GAME,
    CODE,
    MANIFEST,
    SINGLE_FILES,
    Mod,
    folder_around,
    stamp_of,
)
from hovercab.loading.mods.registry import MY_SHIFTS, ModRegistry
from hovercab.loading.shifts.reader import read_shift

NAME = "My shifts"  # which the languages translate


class MyShifts(Value):
    """What my-shifts.json holds."""

    shifts: tuple[str, ...] = ()  # their files
    name: str = ""  # under which they were last exported

    def with_shift(self, file: Path) -> "MyShifts":
        return replace(self, shifts=tuple(dict.fromkeys((*self.shifts, os.path.realpath(file)))))

    def without(self, file: str) -> "MyShifts":
        return replace(self, shifts=tuple(it for it in self.shifts if it != file))

    def with_earlier(self, file: str) -> "MyShifts":
        shifts = [*self.shifts]
        if file in shifts[1:]:
            shifts.insert((at := shifts.index(file)) - 1, shifts.pop(at))
        return replace(self, shifts=tuple(shifts))


class Parcel(NamedTuple):
    """A shift that is ready to be packed."""

    file: Path
    title: str
    data: bytes
    needs: dict[str, Path]  # the files of its mods, by their names in a ZIP
    left_out: list[str]
    mods: Sequence[Mod]
    stamps: list[object]  # of those mods, when it was read

    def goes_with(self, other: "Parcel") -> bool:
        """Whether each would fly in one mod with the other just as it does by itself."""
        shared = self.needs.keys() & other.needs.keys()
        return all(self.needs[it] == other.needs[it] for it in shared) and not any(
            name == CODE or (name not in SINGLE_FILES and (BASE_GAME / name).exists())
            for name in self.needs.keys() ^ other.needs.keys()
            if "/" in name or name == CODE
        )


Parcels: TypeAlias = dict[str, Parcel | None]  # by file; None if that is gone, or has a mistake


def parcels_of(files: Iterable[str], registry: ModRegistry, known: Parcels) -> Parcels:
    """As they are saved now. Reading is slow, so those that are `known` and unchanged are kept."""
    parcels: Parcels = dict.fromkeys(files)
    catalogues: dict[Path | None, Catalogue] = {}
    for file in parcels:
        with suppress(ContentError, OSError):
            text, home = Document.open(path := Path(file)).text, folder_around(path)
            if (old := known.get(file)) and (old.data, old.stamps) == (
                text.data,
                _stamps(old.mods),
            ):
                parcels[file] = old
                continue
            catalogues[home] = catalogues.get(home) or Catalogue(registry, path)
            library = catalogues[home].library_for(text)
            shift = read_shift(text.plain, library, file)
            mods, used = library.mods[:-1], files_for(shift, library)
            parcels[file] = Parcel(path, shift.name, text.data, *used, mods, _stamps(mods))
    return parcels


def exported_campaign(
    parcels: Sequence[Parcel], name: str, author: str, registry: ModRegistry
) -> Export:
    """Raises ContentError if they cannot be one mod."""
    first, *others = _groups(parcels)
    if others:
        why = "its mod would change how the other shifts fly: take it out, and export it by itself"
        raise refusal(others[0][0].file, why)
    data = _packed(first, manifest(name=name, author=author), name, is_open=False)
    with tried(data, stem_for(name), registry.consent()):
        sent = {it for parcel in parcels for it in (*parcel.needs, f"shifts/{parcel.file.name}")}
        left_out = (it for parcel in parcels for it in parcel.left_out if it not in sent)
        return Export(data, [*dict.fromkeys(left_out)])


def publish(parcels: Iterable[Parcel | None], registry: ModRegistry) -> None:
    """Put them under "My shifts" in the game. Raises OSError.

    Those that cannot be in one mod with the others make "My shifts 2", and so on.
    """
    if registry.folder is None:
        return
    before = {entry.mod.manifest.id: entry for entry in registry.installed if entry.is_mine}
    for number, group in enumerate(_groups([*filter(None, parcels)]), start=1):
        key, name = (
            (f"{MY_SHIFTS}-{number}", f"{NAME} {number}") if number > 1 else (MY_SHIFTS, NAME)
        )
        data = _packed(group, manifest(name=name, id=key), name, is_open=True)
        if entry := before.pop(key, None):
            write_atomically(entry.source, data)
            entry.forget(open_mod(entry.source))
        else:
            registry.folder.mkdir(parents=True, exist_ok=True)
            path = registry.folder / f"{key}.zip"
            write_atomically(free_path(path) if os.path.lexists(path) else path, data)
            registry.look_again()
    for entry in before.values():
        entry.source.unlink(missing_ok=True)
        registry.look_again()


def _stamps(mods: Iterable[Mod]) -> list[object]:
    return [stamp_of(mod.source) for mod in mods]


def _groups(parcels: Sequence[Parcel]) -> list[list[Parcel]]:
    groups: list[list[Parcel]] = []
    for parcel in parcels:
        fitting = (it for it in groups if len(it) < MOST_SHIFTS and all(map(parcel.goes_with, it)))
        if group := next(fitting, None):
            group.append(parcel)
        else:
            groups.append([parcel])
    return groups


def _packed(parcels: Sequence[Parcel], about: str, name: str, *, is_open: bool) -> bytes:
    shifts: dict[str, bytes] = {}
    for parcel in parcels:
        stem = stem_for(parcel.file.stem)
        stems = (stem, *(f"{stem}-{number}" for number in range(2, len(parcels) + 2)))
        shifts[next(it for it in stems if it not in shifts)] = parcel.data
    table = {"name": name, "shifts": [*shifts], "open": is_open}
    order = "".join(f"{k} = {json.dumps(v, ensure_ascii=False)}\n" for k, v in table.items() if v)
    own = {f"shifts/{stem}.txt": data for stem, data in shifts.items()}
    needs = {name: path for parcel in parcels for name, path in parcel.needs.items()}
    return zipped({MANIFEST: about, "campaign.toml": order, **own, **needs})
