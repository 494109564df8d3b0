"""A shift, with all that it needs of its mods, as a mod of its own in a ZIP."""

import io
import json
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from components.flight import Controls
from hovercab.editor.analysis import Analysis
from hovercab.loading.diagnostics import ContentError
from hovercab.loading.library import Library
from hovercab.loading.mods.archive import open_mod
from hovercab.loading.mods.mod import CODE, FORMAT, MANIFEST
from hovercab.loading.mods.needed_files import files_needed
from hovercab.loading.mods.reader import load_mod
from hovercab.loading.shifts.description import Shift
from hovercab.loading.shifts.reader import read_shift
from hovercab.replay.file import SUFFIX, packed
from hovercab.replay.recording import record

LONGEST_NAME = 100


def stem_for(name: str) -> str:
    """A title, as the name of a file."""
    return "-".join(re.findall(r"[^\W_]+", name.lower()))[:LONGEST_NAME] or "shift"


def exported(analysis: Analysis, author: str = "", proof: Sequence[Controls] = ()) -> bytes:
    """Or a ContentError, if the game could not load it. The `proof` becomes its ghost."""
    text, library = analysis.text, analysis.library
    shift = read_shift(text.plain, library, analysis.file)
    stem, data = stem_for(shift.name), io.BytesIO()
    with ZipFile(data, "w", ZIP_DEFLATED) as archive:
        archive.writestr(MANIFEST, _manifest(name=shift.name, author=author))
        archive.writestr(f"shifts/{stem}.txt", text.data)
        for inside, path in _files_for(shift, library).items():
            archive.writestr(inside, path.read_bytes())
    with TemporaryDirectory() as folder:  # the files of several mods may not go together
        (trial := Path(folder) / f"{stem}.zip").write_bytes(data.getvalue())
        campaign = load_mod(open_mod(trial), library.consent)
        path = campaign.shifts[0]
        with suppress(ContentError), ZipFile(data, "a") as archive:  # it may be too long to keep
            replay = record(campaign, campaign.library.load(path), proof) if proof else None
            if replay and replay.result.phase == "cleared":
                archive.writestr(f"replays/{path.stem}{SUFFIX}", packed(replay))
    return data.getvalue()


def _manifest(**texts: str) -> str:
    """A string of JSON's is one of TOML's too."""
    return f"format = {FORMAT}\n" + "".join(
        f"{key} = {json.dumps(text[:LONGEST_NAME], ensure_ascii=False)}\n"
        for key, text in texts.items()
        if text
    )


def _files_for(shift: Shift, library: Library) -> dict[str, Path]:
    """By their names in the ZIP. Those of the base game, the last mod, need not go along."""
    files: dict[str, Path] = {}
    mods = [*zip(library.mods, files_needed(shift, library), strict=True)][:-1]
    for mod, needed in mods[::-1]:  # of two with one name, the earlier mod's counts
        files |= needed
        if mod.file(CODE):
            code = sorted(path for path in mod.folder.rglob("*.py") if not path.is_symlink())
            files |= {path.relative_to(mod.folder).as_posix(): path for path in code}
    return files
