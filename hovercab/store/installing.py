"""Puts a mod into the player's folder."""

import shutil
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from hovercab.loading.diagnostics import refusal
from hovercab.loading.mods.archive import open_mod
from hovercab.loading.mods.reader import load_mod
from hovercab.loading.mods.shelf import Shelf


def install(source: Path, shelf: Shelf) -> str:
    """Copy it whole, beside any of its name, and return what it is called; or a ContentError."""
    mod = open_mod(source)
    load_mod(mod)
    if (folder := shelf.folder) and folder.resolve() not in source.resolve().parents:
        names = (source.with_stem(f"{source.stem} {n}" if n > 1 else source.stem) for n in count(1))
        place = next(folder / path.name for path in names if not (folder / path.name).exists())
        try:
            folder.mkdir(parents=True, exist_ok=True)
            with TemporaryDirectory(prefix=".", dir=folder) as unseen:
                copy = Path(unseen, place.name)
                if source.is_dir():
                    shutil.copytree(
                        source, copy, symlinks=True, ignore=shutil.ignore_patterns(".*")
                    )
                else:
                    shutil.copyfile(source, copy)
                copy.rename(place)
        except OSError as error:
            raise refusal(place, f"cannot be written: {error.strerror}") from error
    shelf.look_again()
    return mod.manifest.name
