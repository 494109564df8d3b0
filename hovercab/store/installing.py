"""Puts a mod into the player's folder, beside the others or in place of an earlier version."""

import filecmp
import os
import re
import shutil
from contextlib import suppress
from datetime import date
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from components.base import Value
from hovercab.files import free_path, patiently
from hovercab.loading.campaigns import campaign_key, key_of, load_campaign
from hovercab.loading.diagnostics import ContentError, refusal
from hovercab.loading.library import Library
from hovercab.loading.mods.archive import open_mod
from hovercab.loading.mods.mod import Mod
from hovercab.loading.mods.reader import load_mod
from hovercab.loading.mods.registry import Entry, ModRegistry
from hovercab.store.home import home_folder
from hovercab.store.identity import identity_of
from hovercab.store.profile import Profile
from hovercab.store.standings import Standings, claim, unused_key

OLD_MODS = "old-mods"  # beside the folder of mods
REMOVED = "removed"  # starts the names of those of its folders that hold a removed mod


class Installed(Value):
    """What has become of a mod that was installed."""

    name: str
    place: Path
    replaced: Path | None = None  # where its earlier version was
    kept_at: Path | None = None  # and where that is now


class DoubtError(Exception):
    """The player must say whether `new` is to replace `old`. `question` is the key of a text."""

    def __init__(self, question: str, old: Mod, new: Mod) -> None:
        super().__init__(question)
        self.question, self.old, self.new = question, old, new


def install(
    source: Path,
    registry: ModRegistry,
    profile: Profile | None = None,
    *,
    update: bool | None = None,
) -> Installed:
    """Copy a folder or a ZIP whole. Raises ContentError; or DoubtError, which `update` answers."""
    mod, folder = open_mod(source), registry.folder
    campaign, name = load_mod(mod), mod.manifest.name
    registry.look_again()
    if folder is None or folder.resolve() in (source.parent.resolve(), source.resolve().parent):
        return Installed(name=name, place=source)
    rivals = _versions_of(mod, registry)
    for rival in rivals:
        if source.is_file() and filecmp.cmp(source, rival.source, shallow=False):
            return Installed(name=name, place=rival.source)
    if rivals and update is None and (question := _doubt(mod, rivals)):
        raise DoubtError(question, rivals[0], mod)

    profile = profile or Profile(home_folder())
    old = rivals[0] if rivals and update is not False else None
    old_key = _settle_records(rivals[0], profile) if rivals else None
    place = _free_place(source, folder, registry, old.source if old else None)
    try:
        kept_at = _put(source, place, old.source if old else None)
    except OSError as error:
        raise refusal(place, f"cannot be written: {error.strerror or error}") from error
    finally:
        registry.look_again()
    campaign = replace(campaign, key=campaign_key(place, campaign.name))
    if old_key:
        claim(profile, campaign, old_key if old else unused_key(profile, campaign))
    return Installed(name=name, place=place, replaced=old.source if old else None, kept_at=kept_at)


def remove(entry: Entry, registry: ModRegistry, profile: Profile) -> None:
    """Move one of the player's mods to where `removed` finds it. Raises ContentError."""
    with suppress(ContentError):  # a broken one can be removed too
        _settle_records(entry.mod, profile)
    folder = free_path(entry.source.parent.parent / OLD_MODS / REMOVED)
    _move(entry.source, folder / entry.source.name, registry)


def removed(registry: ModRegistry) -> list[Path]:
    """The mods that can be brought back."""
    found = (registry.folder.parent / OLD_MODS).glob(f"{REMOVED}*/[!.]*") if registry.folder else ()
    return sorted(found)


def restore(kept: Path, registry: ModRegistry) -> None:
    """Bring a removed mod back, in place of no other. Raises ContentError."""
    assert registry.folder
    _move(kept, _free_place(kept, registry.folder, registry, None), registry)
    with suppress(OSError):
        kept.parent.rmdir()


def _move(source: Path, place: Path, registry: ModRegistry) -> None:
    try:
        place.parent.mkdir(parents=True, exist_ok=True)
        patiently(lambda: shutil.move(source, place))
    except OSError as error:
        raise refusal(source, f"cannot be moved: {error.strerror or error}") from error
    finally:
        registry.look_again()


def _settle_records(mod: Mod, profile: Profile) -> str | None:
    """Claim them for it, while its files and layouts are still there. Gives their key."""
    with suppress(ContentError):
        campaign = load_campaign(Library([mod]))
        claim(profile, campaign, key := Standings(profile, campaign).key)
        return key
    return None


def _versions_of(mod: Mod, registry: ModRegistry) -> list[Mod]:
    """The player's mods that are, or may be, this one. The likeliest is first."""
    identity, found = identity_of(mod), []
    for entry in registry.installed:
        with suppress(ContentError):
            is_own = entry.source.parent == registry.folder
            if is_own and identity.compared_to(identity_of(entry.mod)) != "other":
                found.append(entry.mod)

    def likelihood(old: Mod) -> tuple[object, ...]:
        same_file = key_of(old.source) == key_of(mod.source)
        return identity_of(old) == identity, old.source.is_file(), _version(old), same_file

    return sorted(found, key=likelihood, reverse=True)


def _doubt(mod: Mod, rivals: list[Mod]) -> str | None:
    """What to ask before the first rival is replaced, if anything."""
    old = rivals[0]
    new_identity, old_identity = identity_of(mod), identity_of(old)
    if old.source.is_dir():
        return "mod_is_folder"
    if len(rivals) > 1:
        return "mod_is_twice"
    if not (new_identity.id and old_identity.id):
        shifts = mod.files("shifts").keys(), old.files("shifts").keys()
        if (
            new_identity.compared_to(old_identity) != "same"
            or not (new_identity.author or key_of(old.source) == key_of(mod.source))
            or (any(shifts) and shifts[0].isdisjoint(shifts[1]))
        ):
            return "mod_is_alike"
    return "mod_is_older" if () < _version(mod) < _version(old) else None


def _version(mod: Mod) -> tuple[int, ...]:
    """Its first numbers: 1.10 comes after 1.9, and 2.0 is 2."""
    found = re.search(r"[0-9]+([._-][0-9]+)*", mod.manifest.version)
    numbers = [*map(int, re.findall("[0-9]+", found[0]))] if found else []
    while numbers[1:] and numbers[-1] == 0:
        numbers.pop()
    return tuple(numbers)


def _free_place(source: Path, folder: Path, registry: ModRegistry, old: Path | None) -> Path:
    """Under a name that the registry sees, and takes for no other mod's."""
    stem, suffix = (source.name, "") if source.is_dir() else (source.stem, ".zip")
    stem = stem.lstrip("._") or "mod"
    taken = {key_of(entry.source) for entry in registry.installed if entry.source != old}
    names = (f"{stem} {number}{suffix}" if number > 1 else stem + suffix for number in count(1))
    free = (folder / name for name in names if key_of(folder / name) not in taken)
    return next(place for place in free if place == old or not os.path.lexists(place))


def _put(source: Path, place: Path, old: Path | None) -> Path | None:
    """All or nothing. Gives the place to which `old` was moved."""
    place.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".", dir=place.parent) as unseen:
        copy = Path(unseen, place.name)
        if source.is_dir():
            shutil.copytree(source, copy, symlinks=True, ignore=shutil.ignore_patterns(".*"))
        else:
            shutil.copyfile(source, copy)
        if old:
            kept_at = free_path(place.parent.parent / OLD_MODS / str(date.today())) / old.name
            kept_at.parent.mkdir(parents=True)
            patiently(lambda: shutil.move(old, kept_at))
        try:
            patiently(lambda: copy.rename(place))
        except OSError:
            if old:
                shutil.move(kept_at, old)
            raise
    return kept_at if old else None
