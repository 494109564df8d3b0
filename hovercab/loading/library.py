"""The installed content: campaigns, their shifts, the cab, passengers, words and effects."""

import os
from contextlib import suppress
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import Annotated

from msgspec import Meta

import content
from components.base import Value
from hovercab.loading.blueprints import Blueprint, load_blueprint
from hovercab.loading.effects import Effects, load_effects
from hovercab.loading.languages import ENGLISH, Language, PhraseCheck, load_language
from hovercab.loading.mistakes import ContentError, Mistake, UnreadableError, closest
from hovercab.loading.passengers import Passenger, load_passenger
from hovercab.loading.shifts.description import Shift
from hovercab.loading.shifts.reader import load_shift
from hovercab.loading.speech.notation import MOST_CHARACTERS
from hovercab.loading.toml import load_toml

BASE_GAME = Path(content.__file__).parent


class Campaign(Value):
    name: str
    shifts: tuple[Path, ...]


class _CampaignFile(Value):
    name: str
    shifts: Annotated[tuple[Annotated[str, Meta(pattern=r"^[\w -]+$")], ...], Meta(min_length=1)]


class Library:
    """Reads each thing from a content folder when it is first asked for."""

    def __init__(self, folder: Path = BASE_GAME) -> None:
        self.folder = folder

    @cached_property
    def cab(self) -> Blueprint:
        return load_blueprint(self.folder / "blueprints" / "cab.toml")

    @cached_property
    def passengers(self) -> tuple[Passenger, ...]:
        voices, paths = self._files("voices"), self._files("passengers").values()
        return tuple(load_passenger(path, voices, self.fault_of_phrase) for path in paths)

    def language(self, code: str = ENGLISH) -> Language:
        """A language, with English for the texts that it lacks; or English, if it is not here."""
        files = self._files("languages")
        english = load_language(files[ENGLISH], self.fault_of_phrase)
        return (
            load_language(files[code], self.fault_of_phrase, english) if code in files else english
        )

    @cached_property
    def language_names(self) -> dict[str, str]:
        """What each language calls itself, by its code."""
        files = self._files("languages")
        return {
            code: load_language(path, self.fault_of_phrase).name for code, path in files.items()
        }

    def fault_of_phrase(self, text: str) -> str | None:
        """Why a phrase cannot be spoken. Plain words do not make the title wait for phonemes."""
        if len(text) <= MOST_CHARACTERS and "[" not in text and "]" not in text:
            return None
        return self._check_phrase(text)

    @cached_property
    def _check_phrase(self) -> PhraseCheck:
        from hovercab.loading.speech.library import SpeechLibrary  # which imports this module

        return SpeechLibrary(self.folder).check_phrase

    @cached_property
    def effects(self) -> Effects:
        return load_effects(self.folder / "effects.toml")

    @cached_property
    def campaigns(self) -> tuple[Campaign, ...]:
        file = load_toml(self.folder / "campaign.toml", _CampaignFile)
        paths = tuple(self.folder / "shifts" / f"{name}.txt" for name in file.shifts)
        return (Campaign(name=file.name, shifts=paths),)

    @property
    def shift_paths(self) -> list[Path]:
        return [path for campaign in self.campaigns for path in campaign.shifts]

    def load(self, path: Path) -> Shift:
        """The shift in a file, as it is saved now."""
        return load_shift(path, self.cab)

    def number_of(self, shift: Shift) -> int | None:
        """A shift's place in its campaign, from 1. A file from elsewhere has none."""
        path = Path(shift.file)
        return next((c.shifts.index(path) + 1 for c in self.campaigns if path in c.shifts), None)

    def after(self, shift: Shift) -> Shift | None:
        """The next in its campaign, if there is one and it can be read."""
        for campaign in self.campaigns:
            for path, following in pairwise(campaign.shifts):
                if path == Path(shift.file):
                    with suppress(ContentError):
                        return self.load(following)
        return None

    def title_of(self, shift: Shift, language: Language) -> str:
        """Only installed shifts are translated."""
        translations = language.shifts if self.number_of(shift) else {}
        return translations.get(Path(shift.file).stem, shift.name)

    def locate(self, wanted: str) -> Path:
        """The file meant by a path, a shift's name, a number, or `CAMPAIGN/N`."""
        if os.path.isfile(wanted):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
            return Path(wanted)
        names: dict[str, Path] = {}
        for campaign in self.campaigns:
            for number, path in enumerate(campaign.shifts, start=1):
                for name in (str(number), f"{campaign.name}/{number}", path.stem):
                    names.setdefault(name, path)
        if found := _look_up(wanted, names):
            return found
        names |= {self.load(path).name: path for path in self.shift_paths}
        if found := _look_up(wanted, names):
            return found
        guess = closest(wanted, [name for name in names if not name[-1].isdigit()])
        fix = f"did you mean `{guess}`?" if guess else "`hovercab list` shows the installed ones"
        raise UnreadableError([Mistake(file=wanted, message=f"no such file or shift: {fix}")])

    def _files(self, folder: str) -> dict[str, Path]:
        return {path.stem: path for path in sorted((self.folder / folder).glob("*.toml"))}


def _look_up(wanted: str, names: dict[str, Path]) -> Path | None:
    def plain(name: str) -> list[str]:
        return name.casefold().replace("-", " ").split()

    return next((path for name, path in names.items() if plain(name) == plain(wanted)), None)
