"""One mod's files, by kind and name."""

import os
import re
from base64 import b64encode
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path, PurePath
from typing import Annotated
from unicodedata import normalize

from msgspec import Meta
from msgspec.structs import replace

import content
from components.base import Value
from hovercab.loading.diagnostics import ContentError, legible, refusal
from hovercab.loading.parsing import png
from hovercab.loading.parsing.text import bytes_of, read_text, text_of
from hovercab.loading.parsing.toml import TomlFile

BASE_GAME = Path(content.__file__).parent
MANIFEST, CODE = "mod.toml", "mod.py"
FORMAT = 1  # of all the files in a mod
MOST_FILES = 5000
USUAL_ORDER = 100
TOO_MANY_FILES = f"too many files: the limit is {MOST_FILES:,}"
FOLDERS = {
    "shifts": ".txt",
    "replays": ".replay",
    "pictures": ".png",
    "generator": ".toml",
    "fittings": ".toml",
    **dict.fromkeys(("blueprints", "passengers", "voices", "languages", "spelling"), ".toml"),
    **dict.fromkeys(("themes", "materials", "tunes", "instruments", "sounds"), ".toml"),
}
RECORDED = ".mp3", ".ogg", ".flac", ".wav"  # these may stand in for the `.toml` of a sound or tune
MEDIA = ".png", *RECORDED
FOR_RULES = "blueprints", "passengers"  # the folders that bear on how a shift flies
SINGLE_FILES = "effects.toml", "life.toml", "phonemes.toml"
WATCHED = ".txt", ".toml", ".py", *MEDIA

_PICTURE = re.compile(r"""\bpicture["']?\s*=\s*(["'])\1*(.{1,300}?)\1""")

Title = Annotated[str, Meta(min_length=1, max_length=100)]


class Manifest(Value):
    """A mod's mod.toml: its name, and who made it."""

    name: Title
    id: Annotated[str, Meta(max_length=100, description="Tells its versions from other mods")] = ""
    format: Annotated[int, Meta(ge=1, description="Of the files in the mod")] = 1
    author: Annotated[str, Meta(max_length=100)] = ""
    version: Annotated[str, Meta(max_length=100)] = ""
    description: Annotated[str, Meta(max_length=300)] = ""
    order: Annotated[
        int, Meta(ge=0, le=1000, description="Campaigns are listed from the lowest")
    ] = USUAL_ORDER


class Mod:
    """A mod's files, in `folder`. `source` is what the user knows it by: that folder, or a ZIP."""

    def __init__(self, folder: Path, source: Path | None = None) -> None:
        self.folder, self.source = folder, source or folder
        self._files: dict[str, dict[str, Path]] = {}

    @cached_property
    def manifest(self) -> Manifest:
        if (path := self.file(MANIFEST)) is None:
            if misnamed := self.file(f"{MANIFEST}.txt"):
                raise refusal(misnamed, "its name must end in `.toml`: take off the `.txt`")
            raise refusal(self.folder, f'there is no {MANIFEST}: add one, with `name = "My Mod"`')
        file = TomlFile(path)
        written = file.tables.get("format")
        if isinstance(written, int) and written > FORMAT:  # first, as its other keys may be new
            message = f"this mod needs a newer Hover Cab: this one reads `format = {FORMAT}`"
            raise file.mistakes.refusal(file.line_of("format"), message)
        manifest = file.whole(Manifest)
        return replace(manifest, name=legible(manifest.name))

    def files(self, kind: str) -> dict[str, Path]:
        """Those of one folder by their names. Of two with one name, a TOML file counts."""
        if kind not in self._files:
            folder = self._top.get(kind)
            found = self._listed(folder).values() if folder and folder.is_dir() else ()
            suffixes = (*(RECORDED if kind in ("sounds", "tunes") else ()), FOLDERS[kind])
            self._files[kind] = {
                name_of(path): path
                for suffix in suffixes
                for path in found
                if path.suffix.lower() == suffix
            }
        return self._files[kind]

    @cached_property
    def rule_files(self) -> dict[str, str]:
        """Its blueprints and passengers, and the blueprints' pictures, as a replay holds them."""
        return {
            file: b64encode(data).decode() if is_media(file) else text_of(data, file)
            for file, data in self.rule_bytes.items()
        }

    @cached_property
    def rule_bytes(self) -> dict[str, bytes]:
        """By paths such as `blueprints/cab.toml`."""
        files = {
            f"{kind}/{name}{FOLDERS[kind]}": bytes_of(path)
            for kind in FOR_RULES
            for name, path in self.files(kind).items()
        }
        if pictures := self.files("pictures"):
            texts = map(read_text, self.files("blueprints").values())
            for name in pictures_named(texts) & pictures.keys():
                files[f"pictures/{name}.png"] = bytes_of(pictures[name], png.MOST_BYTES)
        return files

    def file(self, name: str) -> Path | None:
        return self._top.get(name)

    def shown(self, text: object) -> str:
        """Paths into a ZIP are told as such, wherever it was unpacked."""
        return str(text).replace(str(self.folder), str(self.source))

    def retold(self, error: ContentError) -> ContentError:
        return type(error)(replace(m, file=self.shown(m.file)) for m in error.mistakes)

    @cached_property
    def _top(self) -> dict[str, Path]:
        return self._listed(self.folder)

    def _listed(self, folder: Path) -> dict[str, Path]:
        try:
            paths = [path for path in folder.iterdir() if path.name[0] not in ".#"]
        except OSError as error:
            raise refusal(folder, f"cannot be read: {error.strerror}") from error
        if len(paths) > MOST_FILES:
            raise refusal(folder, TOO_MANY_FILES)
        home = os.path.realpath(self.folder)
        for link in filter(Path.is_symlink, paths):
            if not Path(os.path.realpath(link)).is_relative_to(home):
                raise refusal(link, "this link leads out of the mod: put a copy in its place")
        paths.sort(key=lambda path: folder / composed(path.name))
        return {composed(path.name.lower()): path for path in paths}


def composed(name: str) -> str:
    """The one spelling in which names are compared: a Mac writes an `é` as two characters."""
    return normalize("NFC", name)


def name_of(path: PurePath) -> str:
    """What other files call a file."""
    return composed(path.stem.lower())


def is_media(file: str | PurePath) -> bool:
    """Whether it is a picture or a recording, and so no text."""
    return str(file).lower().endswith(MEDIA)


def pictures_named(texts: Iterable[str]) -> set[str]:
    """In some TOML files."""
    names = (found[2] for text in texts for found in _PICTURE.finditer(composed(text.lower())))
    return {spelling for name in names for spelling in (name, name.removesuffix(".png"))}


def folder_around(file: Path) -> Path | None:
    """The mod that a file lies in: beside its manifest, or in one of its folders."""
    folder = Path(os.path.abspath(file)).parent  # noqa: PTH100 (a link is not to be followed)
    near = [folder, folder.parent] if folder.name.lower() in FOLDERS else [folder]
    found = next((place for place in near if (place / MANIFEST).is_file()), None)
    return found if found is None or file.is_absolute() else Path(os.path.relpath(found))


def stamp_of(source: Path) -> list[object]:
    """Of a file or a mod. It changes when a file is saved, added or removed."""
    stamps: list[object] = []
    for path in (source, *(source / kind for kind in FOLDERS if source.is_dir())):
        with suppress(OSError):
            files = os.scandir(path) if path.is_dir() else [path]
            stamps += [
                (file.name, (status := file.stat()).st_mtime_ns, status.st_size)
                for file in files
                if file.name.lower().endswith(WATCHED) or file is source
                if file.name[0] not in ".#"
            ]
    return stamps
