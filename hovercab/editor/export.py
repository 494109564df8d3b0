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
from hovercab.editor.text import Text
from hovercab.loading.library import Library
from hovercab.loading.mistakes import ContentError
from hovercab.loading.mods.archive import open_mod
from hovercab.loading.mods.checking import load_mod
from hovercab.loading.mods.mod import CODE, MANIFEST
from hovercab.loading.mods.needs import files_needed
from hovercab.loading.shifts.reader import read_shift
from hovercab.replay.file import SUFFIX, packed
from hovercab.replay.recording import record

LONGEST_NAME = 100


def stem_for(name: str) -> str:
    """A title, as the name of a file."""
    return "-".join(re.findall(r"[^\W_]+", name.lower()))[:LONGEST_NAME] or "shift"


def exported(text: Text, library: Library, file: str, proof: Sequence[Controls] = ()) -> bytes:
    """Or a ContentError, if the game could not load it. The `proof` becomes its ghost."""
    shift, files = read_shift(text.plain, library, file), dict[str, Path]()
    mods = [*zip(library.mods, files_needed(shift, library), strict=True)][:-1]
    for mod, needed in mods[::-1]:  # of two with one name, the earlier mod's counts
        files |= needed
        if mod.file(CODE):
            code = sorted(path for path in mod.folder.rglob("*.py") if not path.is_symlink())
            files |= {path.relative_to(mod.folder).as_posix(): path for path in code}
    name = json.dumps(shift.name[:LONGEST_NAME], ensure_ascii=False)
    data = io.BytesIO()
    with ZipFile(data, "w", ZIP_DEFLATED) as archive:
        archive.writestr(MANIFEST, f"name = {name}\n")
        archive.writestr(f"shifts/{stem_for(shift.name)}.txt", text.data)
        for inside, path in files.items():
            archive.writestr(inside, path.read_bytes())
    with TemporaryDirectory() as folder:  # the files of several mods may not go together
        (trial := Path(folder) / f"{stem_for(shift.name)}.zip").write_bytes(data.getvalue())
        campaign = load_mod(open_mod(trial), trusted=library.trusted)
        path = campaign.shifts[0]
        with suppress(ContentError), ZipFile(data, "a") as archive:  # it may be too long to keep
            replay = record(campaign, campaign.library.load(path), proof) if proof else None
            if replay and replay.result.phase == "cleared":
                archive.writestr(f"replays/{path.stem}{SUFFIX}", packed(replay))
    return data.getvalue()
