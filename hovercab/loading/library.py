"""Content by name: that of some mods, and behind it the base game's."""

from functools import cached_property
from pathlib import Path

from msgspec.structs import replace

from hovercab.loading.definitions import Definitions
from hovercab.loading.fittings import Fitting, read_fitting
from hovercab.loading.languages import ENGLISH, Language, load_language
from hovercab.loading.looks.effects import Effects, load_effects
from hovercab.loading.parsing.text import read_text
from hovercab.loading.shifts.description import Shift
from hovercab.loading.shifts.reader import read_shift


class Library(Definitions):
    """All the content of some mods: their definitions, and their shifts, effects and words."""

    def load(self, path: Path) -> Shift:
        """The shift in a file, as it is saved now."""
        return read_shift(read_text(path), self, str(path))

    @cached_property
    def fittings(self) -> dict[str, Fitting]:
        """All that the garage may sell, by their names."""
        return {name: read_fitting(path, self) for name, path in self.names("fittings").items()}

    def shown(self, text: object) -> str:
        """Paths into a ZIP are told as such, wherever it was unpacked."""
        for mod in self.mods:
            text = mod.shown(text)
        return str(text)

    @cached_property
    def effects(self) -> Effects:
        effects = None
        sounds = self.names("sounds")
        tunes = self.names("tunes")
        for path in self.all_single("effects.toml"):
            effects = load_effects(path, sounds, tunes, effects, lenient=self.code.withheld)
        assert effects is not None
        return effects

    def language(self, code: str = ENGLISH) -> Language:
        """All files of a language add up, over English. One that is not here is English.

        The base game's briefings are left out for a mod that has a campaign of its own.
        """
        language, spellings = None, self.names("spelling")
        *own, base = self.mods
        has_campaign = bool(own and (own[0].files("shifts") or own[0].file("campaign.toml")))
        for name in dict.fromkeys((ENGLISH, code)):
            for path in self.all_named("languages", name):
                briefs = not has_campaign or path != base.files("languages").get(name)
                language = load_language(
                    path, self.fault_of_phrase, spellings, language, briefs=briefs
                )
        assert language is not None
        return replace(language, folders=self.folders)
