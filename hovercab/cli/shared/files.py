"""The files that commands write. Each is reserved before the work, so that none does harm."""

import errno
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from hovercab.cli.shared.status import CommandError
from hovercab.files import write_unless_protected
from hovercab.loading.diagnostics import ContentError
from hovercab.loading.key_scripts import load_key_script
from hovercab.loading.mods.mod import FOLDERS, Mod, folder_around
from hovercab.replay.file import load_replay


class FileKind(NamedTuple):
    """A kind of file that a command writes, and how to know one by what is in it."""

    name: str
    read: Callable[[Path], object]  # gives something false, or a ContentError, for another kind


def _is_marked(mark: bytes, offset: int, path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(offset + len(mark))[offset:] == mark


KEY_SCRIPT = FileKind("key script", load_key_script)
REPLAY = FileKind("replay", load_replay)
PNG = FileKind("PNG picture", partial(_is_marked, b"\x89PNG\r\n\x1a\n", 0))
GIF = FileKind("GIF film", partial(_is_marked, b"GIF8", 0))
WAV = FileKind("WAV sound", partial(_is_marked, b"WAVEfmt ", 8))


def reserve(
    *outputs: tuple[Path | None, FileKind],
    inputs: Iterable[Path | str | None] = (),
    mods: Iterable[Mod] = (),
) -> None:
    """Raise CommandError unless all can be written. Call it before any long work.

    An output may replace only an empty file or one of its own kind, and never an input.
    """
    wanted = [(path, kind) for path, kind in outputs if path]
    read = [*map(Path, filter(None, inputs)), *(file for mod in mods for file in _files_of(mod))]
    places = set[Path]()
    for path, kind in wanted:
        with _writing(path):
            if path.exists() and not (path.is_file() or path.is_dir()):  # a device or a pipe
                continue
            real = Path(os.path.realpath(path))
            if real.is_dir():
                raise CommandError(f"{path}: that is a folder: give a file's name")
            if real.exists():
                _check_replaceable(path, kind, read)
            # Windows and a Mac make no difference between these spellings.
            place = Path(normalize("NFC", str(real)).casefold())
            if any(place.is_relative_to(it) or it.is_relative_to(place) for it in places):
                raise CommandError(f"{path}: two outputs would go there: choose another name")
            places.add(place)
    for path, _ in wanted:
        with _writing(path):
            if folder_around(path):  # such as a new mod's `replays`
                path.parent.mkdir(exist_ok=True)
            if not (path.exists() or path.parent.is_dir()):
                message = f"cannot be written: there is no folder {path.parent}: make it first"
                raise CommandError(f"{path}: {message}")
            _check_writable(path)


def has_content(path: Path) -> bool:
    return (real := path.resolve()).is_file() and real.stat().st_size > 0


def write_output(path: Path, data: bytes) -> None:
    with _writing(path):
        write_unless_protected(path, data)


def _check_replaceable(path: Path, kind: FileKind, inputs: Iterable[Path]) -> None:
    if any(file.exists() and file.samefile(path.resolve()) for file in inputs):
        raise CommandError(f"{path}: this command reads that file, so it stays: use another name")
    with suppress(ContentError):
        if not has_content(path) or kind.read(path.resolve()):
            return
    raise CommandError(f"{path}: that file is no {kind.name}, so it stays: use another name")


def _check_writable(path: Path) -> None:
    needed = [path] if path.exists() else []
    if path.is_file() or not needed:  # the new file is made beside it
        needed.append(path.resolve().parent)
    if not all(os.access(it, os.W_OK) for it in needed):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))


def _files_of(mod: Mod) -> Iterator[Path]:
    """All but its ghosts, which `--record` is there to renew."""
    yield from (mod.source, *mod.folder.glob("*.toml"), *mod.folder.glob("*.py"))
    for kind in FOLDERS.keys() - {"replays"}:
        yield from mod.files(kind).values()


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, RuntimeError) as error:  # the second is for links that lead in a circle
        why = getattr(error, "strerror", None) or error
        raise CommandError(f"{path}: cannot be written: {why}") from error
