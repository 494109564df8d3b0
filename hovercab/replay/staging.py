"""From a replay back to its shift, as that was when it was flown."""

from base64 import b64decode
from pathlib import Path

from msgspec.structs import replace

from hovercab.loading.campaigns import Campaign
from hovercab.loading.diagnostics import ContentError, printable, quoted, refusal
from hovercab.loading.fittings import fitted, read_fitting
from hovercab.loading.languages import Language
from hovercab.loading.library import Library
from hovercab.loading.mods.archive import empty_mod
from hovercab.loading.mods.mod import CODE, Mod, is_media
from hovercab.loading.mods.registry import ModRegistry
from hovercab.loading.shifts.description import Shift
from hovercab.loading.shifts.reader import read_shift
from hovercab.replay.file import Replay, damaged


def stage(replay: Replay, path: Path, registry: ModRegistry) -> tuple[Campaign, Shift]:
    """Load a replay's own shift, or raise ContentError. Python comes only from installed mods."""
    with_code = [_mod_named(name, path, registry) for name in replay.python]
    library = Library([*(_as_mod(f, path) for f in replay.mods), *with_code], registry.consent())
    library.code.insist()
    try:
        replay.all_controls()
        shift = read_shift(replay.shift, library, "its shift")
        held = {name for mod in library.mods[: len(replay.mods)] for name in mod.files("fittings")}
        fittings = [read_fitting(library.names("fittings")[name], library) for name in held]
        shift = fitted(shift, fittings, library)
        known = library.names("passengers")
        if len(replay.cast) != len(shift.trips) or not known.keys() >= set(replay.cast):
            raise refusal("its passengers", "they are not those of its shift")
        cast = tuple(map(library.passenger, replay.cast))
        library.effects  # noqa: B018 (a mistake is told now, and not in mid-flight)
    except ContentError as error:
        first = error.mistakes[0]
        raise damaged(path, str(replace(first, file=Path(first.file).name))) from error
    campaign = Campaign(key="", name=replay.campaign, shifts=(), library=library)
    return campaign, replace(shift, cast=cast)


def language_for(replay: Replay, staged: Campaign, registry: ModRegistry, code: str) -> Language:
    """A replay has no texts. If its campaign is at hand, it is told in that one's words."""
    named = (
        it for it in (registry.campaigns() if replay.campaign else ()) if it.name == replay.campaign
    )
    language = registry.language(code, next(named, staged).library)
    return replace(language, folders=(*staged.library.folders[:-1], *language.folders))


def _as_mod(files: dict[str, str], path: Path) -> Mod:
    try:
        mod = empty_mod(path)
        for name, text in files.items():
            (mod.folder / name).parent.mkdir(exist_ok=True)
            (mod.folder / name).write_bytes(b64decode(text) if is_media(name) else text.encode())
    except ValueError as error:
        raise damaged(path, "one of its files cannot be unpacked") from error
    except OSError as error:
        raise refusal(path, f"cannot be unpacked: {error.strerror}") from error
    return mod


def _mod_named(name: str, path: Path, registry: ModRegistry) -> Mod:
    for entry in registry.entries:
        if printable(entry.name) == printable(name) and entry.mod.file(CODE):
            return entry.mod
    message = f"it needs the Python of the mod {quoted(name)}, which a replay never brings"
    raise refusal(path, f"{message}: install that mod, or add `--mod PATH --trust`")
