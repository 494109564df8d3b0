"""A mod in a ZIP, which is unpacked for as long as it is in use."""

import lzma
import shutil
import stat
import weakref
import zlib
from contextlib import suppress
from pathlib import Path, PurePosixPath, PureWindowsPath
from tempfile import mkdtemp
from zipfile import BadZipFile, ZipFile, ZipInfo

from hovercab.loading.diagnostics import quoted, refusal
from hovercab.loading.mods.mod import MANIFEST, MOST_FILES, TOO_MANY_FILES, Mod, composed

MOST_BYTES = 64 * 1024 * 1024
UTF_8_FLAG = 0x800
# What zipfile raises for a file that is cut, altered, locked or packed in an unknown way.
BROKEN = (BadZipFile, EOFError, OSError, RuntimeError, ValueError, lzma.LZMAError, zlib.error)


def open_mod(source: Path) -> Mod:
    """A folder or a ZIP, or a ContentError."""
    if source.is_dir():
        return Mod(source)
    try:
        if source.stat().st_size > MOST_BYTES:
            raise refusal(source, _too_large())
        with ZipFile(source) as archive:
            members = _members(archive, source)
            mod = empty_mod(source)
            for name, member in members.items():
                (mod.folder / name).parent.mkdir(parents=True, exist_ok=True)
                with archive.open(member) as packed:
                    (mod.folder / name).write_bytes(packed.read(member.file_size))
    except BROKEN as error:
        why = getattr(error, "strerror", None) or "it is no ZIP, or is damaged or has a password"
        raise refusal(source, f"cannot be unpacked: {why}") from error
    return mod


def empty_mod(source: Path) -> Mod:
    """Its folder is there to unpack into, and lasts as long as it does."""
    mod = Mod(Path(mkdtemp(prefix="hovercab-")), source)
    weakref.finalize(mod, shutil.rmtree, mod.folder, ignore_errors=True)
    return mod


def _members(archive: ZipFile, source: Path) -> dict[PurePosixPath, ZipInfo]:
    """The mod's files, by their paths from its top. All is checked before anything is written."""
    if len(archive.infolist()) > 3 * MOST_FILES:  # with folders, and a Mac's hidden files
        raise refusal(source, TOO_MANY_FILES)
    if sum(member.file_size for member in archive.infolist()) > MOST_BYTES:
        raise refusal(source, _too_large())
    files = {}
    for member in archive.infolist():
        path = _path_of(member)
        drives = any(PureWindowsPath(part).drive for part in path.parts)
        if path.is_absolute() or ".." in path.parts or drives:
            raise refusal(source, f"the path {quoted(member.filename)} leads out of the mod")
        if stat.S_ISLNK(member.external_attr >> 16):
            raise refusal(source, f"{quoted(member.filename)} is a link: put a copy in its place")
        hidden = any(part.startswith((".", "__MACOSX", "__pycache__")) for part in path.parts)
        if not (hidden or member.filename.endswith(("/", "\\"))):
            files[path] = member
    if len(files) > MOST_FILES:
        raise refusal(source, TOO_MANY_FILES)
    tops = [path.parent for path in files if path.name.lower() == MANIFEST]
    if len(tops) != 1:
        fix = "pack each mod by itself" if tops else "pack the mod's whole folder"
        raise refusal(source, f"there must be one {MANIFEST} in it, not {len(tops)}: {fix}")
    return {path.relative_to(tops[0]): m for path, m in files.items() if tops[0] in path.parents}


def _path_of(member: ZipInfo) -> PurePosixPath:
    name = member.filename
    if not member.flag_bits & UTF_8_FLAG:  # which `zip` and a Mac's Finder leave out
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return PurePosixPath(composed(name).replace("\\", "/"))


def _too_large() -> str:
    return f"too large: the limit is {MOST_BYTES // 2**20} MB a mod, packed or unpacked"
