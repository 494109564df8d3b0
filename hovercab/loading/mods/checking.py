"""Reads every file of a mod, so that it is loaded whole or not at all."""

from collections.abc import Callable, Iterator, Sequence
from difflib import get_close_matches
from functools import partial
from itertools import islice

from hovercab.loading.campaigns import MOST_SHIFTS, Campaign, load_campaign
from hovercab.loading.library import Library
from hovercab.loading.mistakes import MOST_MISTAKES, ContentError, Mistake, closest, unknown
from hovercab.loading.mods.archive import open_mod
from hovercab.loading.mods.mod import FOLDERS, Mod
from hovercab.loading.toml import TomlFile


def load_mod(mod: Mod, *, trusted: bool) -> Campaign:
    """Its campaign, which may have no shifts; or a ContentError with the mistakes of all files."""
    library, found = Library([mod], trusted=trusted), dict[Mistake, None]()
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
    except ContentError as error:
        raise mod.retold(error) from None
    return load_campaign(library)


def reload(campaign: Campaign) -> Campaign:
    """With its mods as they are saved now, or a ContentError."""
    *mods, _ = campaign.library.mods
    trusted = campaign.library.trusted
    loaded = [load_mod(open_mod(mod.source), trusted=trusted) for mod in mods]
    if len(loaded) == 1:
        return loaded[0]
    return together(loaded, trusted=trusted) if loaded else campaign


def together(campaigns: Sequence[Campaign], *, trusted: bool) -> Campaign:
    """A home for loose shifts, which may use all that these mods have."""
    library = Library([campaign.library.mods[0] for campaign in campaigns], trusted=trusted)
    return Campaign(key="", name="", shifts=(), library=library)


def _readers(library: Library) -> Iterator[Callable[[], object]]:
    from hovercab.loading.sound.catalogue import Catalogue  # only mods wait for these two
    from hovercab.loading.sound.sounds import load_sound
    from hovercab.loading.speech.library import SpeechLibrary
    from hovercab.loading.themes import load_material

    mod, speech = library.mods[0], SpeechLibrary(*library.folders)
    by_name: dict[str, Callable[[str], object]] = {
        "blueprints": library.blueprint,
        "passengers": library.passenger,
        "themes": library.theme,
        "languages": library.language,
        "voices": speech.voice,
        "spelling": speech.spelling,
        "tunes": lambda name: Catalogue(library.folders).tune(name),
    }
    by_path = {
        "materials": load_material,
        "sounds": load_sound,
        "instruments": load_sound,
        "shifts": library.load,
    }
    yield from (partial(_check_folders, mod), partial(load_campaign, library))
    yield partial(_check_titles, library)
    for kind in (kind for kind in FOLDERS if kind in by_name | by_path):
        for name, path in mod.files(kind).items():
            yield partial(by_name[kind], name) if kind in by_name else partial(by_path[kind], path)
    singles = {
        "effects.toml": lambda: library.effects,
        "life.toml": lambda: library.theme("day"),
        "phonemes.toml": lambda: speech.phonemes,
    }
    yield from (read for name, read in singles.items() if mod.file(name))


def _check_titles(library: Library) -> None:
    """A language may well name the shifts of other mods. But one that nearly fits is a slip.

    Guessing is slow, so it stops after as many names as one campaign can have.
    """
    shifts = [*library.names("shifts")]
    tables = {
        "shifts": shifts,
        "briefings": [*shifts, "ending"],
        "campaigns": [load_campaign(library).name],
    }
    for file in map(TomlFile, library.mods[0].files("languages").values()):
        for table, known in tables.items():
            texts = file.take(table, {})
            for key in islice(texts, MOST_SHIFTS) if isinstance(texts, dict) else ():
                if key not in known and get_close_matches(
                    key.lower(), [*map(str.lower, known)], 1, 0.85
                ):
                    line = file.line_of(key, file.line_of(table))
                    file.mistakes.add(line, unknown("name", key, known))
        file.mistakes.raise_any()


def _check_folders(mod: Mod) -> None:
    """Files that were meant to count, and would be passed over without a word."""
    mistakes = []
    for path in mod.folder.iterdir():
        name = path.name.lower()
        if path.is_dir() and name not in FOLDERS and name + "s" in FOLDERS:
            mistakes.append(
                Mistake(file=str(path), message=f"rename it to `{closest(name, FOLDERS)}`")
            )
        elif path.is_dir() and FOLDERS.get(name) == ".toml":
            message = "its name must end in `.toml`: take off the `.txt`"
            mistakes += [Mistake(file=str(f), message=message) for f in path.glob("*.toml.txt")]
    if mistakes:
        raise ContentError(mistakes)
