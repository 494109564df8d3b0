"""The speech files of some mods' folders, and those of the base game behind them."""

from functools import cached_property
from pathlib import Path

from msgspec import structs

from hovercab.loading.diagnostics import WordError
from hovercab.loading.mods.mod import BASE_GAME
from hovercab.loading.mods.stack import ModStack, mods_in
from hovercab.loading.parsing.toml import TomlFile
from hovercab.loading.speech.notation import read_phrase
from hovercab.loading.speech.phonemes import Phonemes, load_phonemes
from hovercab.loading.speech.spellings import Spelling, load_spelling
from hovercab.loading.speech.voices import Voice


class SpeechLibrary(ModStack):
    """The phonemes, voices and spellings of some mods, each read when it is first needed."""

    def __init__(self, *folders: Path) -> None:
        mods = [folder for folder in dict.fromkeys(folders) if folder != BASE_GAME]
        super().__init__(mods_in([*mods, BASE_GAME]))
        self._spellings: dict[str, Spelling] = {}

    @property
    def voice_files(self) -> dict[str, Path]:
        return self.names("voices")

    @property
    def spelling_files(self) -> dict[str, Path]:
        return self.names("spelling")

    @cached_property
    def phonemes(self) -> Phonemes:
        return self._tables[-1]

    @cached_property
    def _tables(self) -> list[Phonemes]:
        """The game's phonemes, and then as each mod leaves them."""
        tables: list[Phonemes] = []
        for path in self.all_single("phonemes.toml"):
            tables.append(load_phonemes(path, tables[-1] if tables else {}))
        return tables

    def voice(self, name: str) -> Voice:
        return TomlFile(self.voice_files[name]).whole(Voice)

    def spelling(self, language: str) -> Spelling:
        if language not in self._spellings:
            first, *others = self.all_named("spelling", language)
            spelling = load_spelling(first, self.phonemes)
            if first.parent.parent == BASE_GAME:  # a mod's own phoneme wins over the game's accent
                own = {n: p for n, p in self.phonemes.items() if p is not self._tables[0].get(n)}
                spelling = structs.replace(spelling, phonemes={**spelling.phonemes, **own})
            for path in others:
                spelling = load_spelling(path, self.phonemes, spelling)
            self._spellings[language] = spelling
        return self._spellings[language]

    def check_phrase(self, text: str) -> str | None:
        """What is wrong with a phrase's length or its [phonemes], for a loader to put on a line."""
        try:
            read_phrase(text, self.phonemes)
        except WordError as error:
            return str(error)
        return None
