"""Reads every file of a mod, so that it is loaded whole or not at all."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from hovercab.loading.badges import read_badges
from hovercab.loading.campaigns import Campaign, load_campaign
from hovercab.loading.diagnostics import MOST_MISTAKES, ContentError, Diagnostic
from hovercab.loading.fittings import read_fitting
from hovercab.loading.kits import check_kits
from hovercab.loading.library import Library
from hovercab.loading.looks.themes import load_material
from hovercab.loading.mods.archive import open_mod
from hovercab.loading.mods.code import NO_CONSENT, Consent
from hovercab.loading.mods.media import check_recordings
from hovercab.loading.mods.mod import Mod, is_media
from hovercab.loading.mods.slips import check_file_names, check_titles


def load_mod(mod: Mod, consent: Consent = NO_CONSENT) -> Campaign:
    """Its campaign, which may have no shifts; or a ContentError with the mistakes of all files."""
    library = Library([mod], consent)
    found = dict[Diagnostic, None]()
    try:
        mod.manifest, library.code  # noqa: B018 (without these two, nothing else makes sense)
        for read in _readers(library):
            try:
                read()
            except ContentError as error:
                found |= dict.fromkeys(error.mistakes)
            if len(found) >= MOST_MISTAKES:
                break
        if found:
            raise ContentError(found)
        mod.rule_bytes  # noqa: B018 (as they were loaded, whatever is saved later)
    except ContentError as error:
        raise mod.retold(error) from None
    return load_campaign(library)


def reload(campaign: Campaign) -> Campaign:
    """With its mods as they are saved now, or a ContentError."""
    *mods, _ = campaign.library.mods
    consent = campaign.library.consent
    loaded = [load_mod(open_mod(mod.source), consent) for mod in mods]
    if len(loaded) == 1:
        return loaded[0]
    return together(loaded, consent) if loaded else campaign


def together(campaigns: Sequence[Campaign], consent: Consent) -> Campaign:
    """A home for loose shifts, which may use all that these mods have."""
    library = Library([campaign.library.mods[0] for campaign in campaigns], consent)
    return Campaign(key="", name="", shifts=(), library=library)


def _readers(library: Library) -> Iterator[Callable[[], object]]:
    """One for each file of the first mod, and the checks between files."""
    from hovercab.loading.sound.sounds import load_sound  # the title does not wait for these
    from hovercab.loading.sound.tunes import load_tune
    from hovercab.loading.speech.library import SpeechLibrary

    mod = library.mods[0]
    speech = SpeechLibrary(*library.folders)
    by_name: dict[str, Callable[[str], object]] = {
        "blueprints": library.blueprint,
        "passengers": library.passenger,
        "themes": library.theme,
        "languages": library.language,
        "voices": speech.voice,
        "spelling": speech.spelling,
    }
    by_path: dict[str, Callable[[Path], object]] = {
        "materials": load_material,
        "sounds": load_sound,
        "instruments": load_sound,
        "tunes": lambda path: load_tune(path, library.names("instruments")),
        "shifts": library.load,
        "fittings": lambda path: read_fitting(path, library),
    }
    single: dict[str, Callable[[], object]] = {
        "effects.toml": lambda: library.effects,
        "life.toml": lambda: library.life,
        "phonemes.toml": lambda: speech.phonemes,
    }
    yield partial(check_file_names, mod)
    yield partial(check_recordings, library)
    yield partial(check_kits, library)
    yield partial(read_badges, library)
    yield lambda: check_titles(load_campaign(library))
    for kind, read_named in by_name.items():
        yield from (partial(read_named, name) for name in mod.files(kind))
    for kind, load in by_path.items():
        yield from (partial(load, it) for it in mod.files(kind).values() if not is_media(it))
    yield from (read for name, read in single.items() if mod.file(name))
