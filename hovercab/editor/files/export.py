"""A shift, with all that it uses of its mods, as a mod of its own in a ZIP."""

import ast
import io
import json
import os
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from msgspec.structs import replace

from components.flight import Controls
from hovercab.editor.analysis import Analysis
from hovercab.loading.campaigns import Campaign
from hovercab.loading.diagnostics import ContentError
from hovercab.loading.library import Library
from hovercab.loading.mods.archive import open_mod
from hovercab.loading.mods.code import Consent
from hovercab.loading.mods.mod import CODE, FOLDERS, FORMAT, MANIFEST, Mod
from hovercab.loading.mods.needed_files import files_needed
from hovercab.loading.mods.reader import load_mod
from hovercab.loading.shifts.description import Shift
from hovercab.loading.shifts.reader import read_shift
from hovercab.replay.file import SUFFIX, Replay, packed
from hovercab.replay.recording import record

LONGEST_NAME = 100
DOCUMENT = re.compile(
    r"(read_?me|licen[cs]e|copying|notice|credits|authors|changelog)([-_.][\w-]{1,12})??"
    r"(\.md|\.txt|\.rst)?"
)
NEVER_SENT = "__pycache__", "__MACOSX", "CVS", "_darcs"  # nor is any name that starts with a dot


class Export(NamedTuple):
    """A ZIP, and what it does not hold of the mods that it was made from."""

    data: bytes
    left_out: list[str]


def stem_for(name: str) -> str:
    """A title, as the name of a file."""
    return "-".join(re.findall(r"[^\W_]+", name.lower()))[:LONGEST_NAME] or "shift"


def exported(analysis: Analysis, author: str = "", proof: Sequence[Controls] = ()) -> Export:
    """Raises ContentError if the game could not load it. The `proof` becomes its ghost."""
    text, library = analysis.text, analysis.library
    shift = read_shift(text.plain, library, analysis.file)
    stem, (needs, left_out) = stem_for(shift.name), files_for(shift, library)
    about = manifest(name=shift.name, author=author)
    files: dict[str, str | bytes | Path] = {
        MANIFEST: about,
        f"shifts/{stem}.txt": text.data,
        **needs,
    }
    # The flight may be too long to keep.
    with tried(zipped(files), stem, library.consent) as campaign, suppress(ContentError):
        replay = _ghost(campaign, library, proof) if proof else None
        if replay and replay.result.phase == "cleared":
            files[f"replays/{stem}{SUFFIX}"] = packed(replay)
    return Export(zipped(files), left_out)


def zipped(files: Mapping[str, str | bytes | Path]) -> bytes:
    with ZipFile(data := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content.read_bytes() if isinstance(content, Path) else content)
    return data.getvalue()


@contextmanager
def tried(data: bytes, stem: str, consent: Consent) -> Iterator[Campaign]:
    """A ZIP as the game would load it, since the files of several mods may not go together."""
    with TemporaryDirectory() as folder:
        (trial := Path(folder) / f"{stem}.zip").write_bytes(data)
        yield load_mod(open_mod(trial), consent)


def _ghost(campaign: Campaign, own: Library, proof: Sequence[Controls]) -> Replay:
    """Consent to a mod's Python does not cover a part of it, so that flies with the whole."""
    if campaign.library.code.withheld:
        campaign = replace(campaign, library=own)
    replay = record(campaign, campaign.library.load(campaign.shifts[0]), proof)
    return replace(replay, python=(campaign.name,) if replay.python else ())


def manifest(**texts: str) -> str:
    """A string of JSON's is one of TOML's too."""
    return f"format = {FORMAT}\n" + "".join(
        f"{key} = {json.dumps(text[:LONGEST_NAME], ensure_ascii=False)}\n"
        for key, text in texts.items()
        if text
    )


def files_for(shift: Shift, library: Library) -> tuple[dict[str, Path], list[str]]:
    """The files by their names in the ZIP, and the names of all others."""
    mods = library.mods[:-1]  # the last is the base game
    found = [dict(_contents(mod.folder, mod.folder)) for mod in mods]
    plain = [{name: path for name, path in files.items() if path} for files in found]
    code = [_python_of(mod, files) for mod, files in zip(mods, plain, strict=True)]
    strings = {string for _, its_strings in code for string in its_strings}
    needed = [
        {name: path for name, path in files.items() if path in own.values()}
        for files, own in zip(files_needed(shift, library, strings), plain, strict=False)
    ]
    packed: dict[str, Path] = {}
    for mod, files, content, (python, _) in [*zip(mods, plain, needed, code, strict=True)][::-1]:
        packed |= content | python  # of two with one name, the earlier mod's counts
        for name, path in files.items():
            if DOCUMENT.fullmatch(name.lower()) and path.suffix != ".py":
                packed[name if len(mods) == 1 else f"{stem_for(mod.source.stem)}/{name}"] = path
    sent = {*packed.values(), Path(shift.file), *(mod.file(MANIFEST) for mod in mods)}
    left_out = (name for files in found for name, path in files.items() if path not in sent)
    private = (name for files in found for name, path in files.items() if path is None)
    return packed, [*dict.fromkeys((*private, *left_out))]


def _contents(folder: Path, top: Path) -> Iterator[tuple[str, Path | None]]:
    """Each file by its path from the top. What may never be sent on is named, with no file."""
    home = Path(os.path.realpath(top))
    for path in sorted(folder.iterdir()):
        name, real = path.relative_to(top).as_posix(), Path(os.path.realpath(path))
        parts = (path.name, *real.relative_to(home).parts) if real.is_relative_to(home) else ["."]
        if any(part.startswith(".") or part in NEVER_SENT for part in parts):
            yield name, None
        elif path.is_file():
            yield name, path
        elif path.is_dir() and not (path / "pyvenv.cfg").exists():
            is_followed = not path.is_symlink() or (folder == top and real != home)
            yield from _contents(path, top) if is_followed else [(name, None)]
        else:
            yield name, None


def _python_of(mod: Mod, files: dict[str, Path]) -> tuple[dict[str, Path], set[str]]:
    """mod.py with the modules that it imports and the files that it names; and all its strings."""
    used: dict[str, Path] = {}
    modules, strings = {"__init__"}, set[str]()
    new = {name: path for name, path in files.items() if path == mod.file(CODE)}
    while new:
        used |= new
        for node in (n for path in new.values() if path.suffix == ".py" for n in _nodes_in(path)):
            if isinstance(node, ast.ImportFrom) and node.level:
                modules |= {*(node.module or "").split("."), *(it.name for it in node.names)}
            elif isinstance(node, ast.Constant) and isinstance(node.value, str):
                strings.add(node.value)
                modules.update(node.value.split(".") if node.value.startswith(".") else ())
        new = {
            name: path
            for name, path in files.items()
            if name not in used and _is_wanted(PurePosixPath(name), modules, strings)
        }
    return used, strings


def _is_wanted(file: PurePosixPath, modules: set[str], strings: Collection[str]) -> bool:
    if file.suffix == ".py":
        return modules.issuperset(file.with_suffix("").parts)
    is_content = file.parts[0].lower() in (*FOLDERS, MANIFEST)  # which has its own way in
    return not is_content and (str(file) in strings or file.name in strings)


def _nodes_in(python: Path) -> Iterator[ast.AST]:
    with suppress(SyntaxError, ValueError):  # whoever runs it is told
        yield from ast.walk(ast.parse(python.read_bytes()))
