"""What a modder meant to count, and the readers would pass over without a word."""

from itertools import islice

from hovercab.loading.badges import BADGES
from hovercab.loading.campaigns import MOST_SHIFTS, Campaign
from hovercab.loading.diagnostics import ContentError, Diagnostic, closest, unknown
from hovercab.loading.mods.mod import CODE, FOLDERS, SINGLE_FILES, Mod
from hovercab.loading.parsing.toml import TomlFile

NEARLY = 0.85  # how alike two names are, if one is a slip for the other


def check_file_names(mod: Mod) -> None:
    """A folder with an `s` too few or too many, and the `.txt` that Windows adds and hides."""
    newer = "pictures", "generator"  # a mod may well have had a `picture` or `generators` before
    by_singular = {name.removesuffix("s"): name for name in FOLDERS if name not in newer}
    meant = {}
    for path in mod.folder.iterdir():
        name = path.name.lower()
        if not path.is_dir():
            if name in (f"{file}.txt" for file in ("campaign.toml", BADGES, CODE, *SINGLE_FILES)):
                meant[path] = path.stem
        elif FOLDERS.get(name) == ".toml":
            meant |= {file: file.stem for file in path.glob("*.toml.txt")}
        elif (folder := by_singular.get(name.removesuffix("s"), name)) != name:
            meant[path] = folder
    if meant:
        raise ContentError(
            Diagnostic(file=str(path), message=f"rename it to `{name}`")
            for path, name in meant.items()
        )


def check_titles(campaign: Campaign) -> None:
    """A language may well name the shifts of other mods. But one that nearly fits is a slip.

    Guessing is slow, so it stops after as many names as one campaign can have.
    """
    shifts = [*campaign.library.names("shifts")]
    names = [campaign.name, *(district.name for district in campaign.districts)]
    tables = {"shifts": shifts, "briefings": [*shifts, "ending"], "campaigns": names}
    for file in map(TomlFile, campaign.library.mods[0].files("languages").values()):
        for table, known in tables.items():
            texts = file.take(table, {})
            for key in islice(texts, MOST_SHIFTS) if isinstance(texts, dict) else ():
                if key not in known and closest(key, known, NEARLY):
                    line = file.line_of(key, file.line_of(table))
                    file.mistakes.add(line, unknown("name", key, known))
        file.mistakes.raise_any()
