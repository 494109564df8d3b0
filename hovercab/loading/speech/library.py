"""The speech files of some mods' folders, and those of the base game behind them."""

from functools import cached_property
from pathlib import Path

from hovercab.loading.mods.mod import BASE_GAME
from hovercab.loading.speech.notation import NotationError, read_phrase
from hovercab.loading.speech.phonemes import Phonemes, load_phonemes
from hovercab.loading.speech.spellings import Spelling, add_words, load_spelling
from hovercab.loading.speech.voices import Voice, load_voice


class SpeechLibrary:
    """Reads each file only when it is needed."""

    def __init__(self, *folders: Path) -> None:
        self._folders = list(dict.fromkeys([BASE_GAME, *reversed(folders)]))
        self._spellings: dict[str, Spelling] = {}

    @cached_property
    def voice_files(self) -> dict[str, list[Path]]:
        return self._find("voices/[!.]*.toml")

    @cached_property
    def spelling_files(self) -> dict[str, list[Path]]:
        return self._find("spelling/[!.]*.toml")

    @cached_property
    def phonemes(self) -> Phonemes:
        table: Phonemes = {}
        for path in self._find("phonemes.toml")["phonemes"]:
            table = load_phonemes(path, table)
        return table

    def voice(self, name: str) -> Voice:
        return load_voice(self.voice_files[name][-1])

    def spelling(self, language: str) -> Spelling:
        if language not in self._spellings:
            first, *additions = self.spelling_files[language]
            spelling = load_spelling(first, self.phonemes)
            for path in additions:
                spelling = add_words(spelling, path, self.phonemes)
            self._spellings[language] = spelling
        return self._spellings[language]

    def check_phrase(self, text: str) -> str | None:
        """What is wrong with a phrase's length or its [phonemes], for a loader to put on a line."""
        try:
            read_phrase(text, self.phonemes)
        except NotationError as error:
            return str(error)
        return None

    def _find(self, pattern: str) -> dict[str, list[Path]]:
        """Files by name, the base game's first."""
        files: dict[str, list[Path]] = {}
        for folder in self._folders:
            for path in sorted(folder.glob(pattern)):
                files.setdefault(path.stem.lower(), []).append(path)
        return files
