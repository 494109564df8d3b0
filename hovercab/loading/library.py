"""Content by name: that of some mods, and behind it the base game's."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import Any, TypeVar

from msgspec.structs import replace

from hovercab.loading.blueprints.assembly import Blueprint
from hovercab.loading.blueprints.parts import FOR_PASSENGERS, FOR_THINGS, Kinds
from hovercab.loading.blueprints.reader import load_blueprint
from hovercab.loading.effects import Effects, load_effects
from hovercab.loading.languages import ENGLISH, Language, PhraseCheck, load_language
from hovercab.loading.mistakes import unknown
from hovercab.loading.mods.code import Code
from hovercab.loading.mods.mod import BASE_GAME, Mod
from hovercab.loading.passengers import Passenger, load_passenger
from hovercab.loading.shifts.description import Shift
from hovercab.loading.shifts.reader import load_shift
from hovercab.loading.speech.notation import MOST_CHARACTERS
from hovercab.loading.themes import Material, Theme, load_common_life, load_material, load_theme
from hovercab.loading.toml import TomlFile

T = TypeVar("T")

LONGEST_ANCESTRY = 20


class Library:
    """Reads each file when it is first asked for. The mods' Python runs only if `trusted`."""

    def __init__(self, mods: Sequence[Mod] = (), *, trusted: bool = False) -> None:
        self.mods, self.trusted = (*mods, Mod(BASE_GAME)), trusted
        self.folders = tuple(mod.folder for mod in self.mods)
        self._names: dict[str, dict[str, Path]] = {}
        self._read: dict[Path, Any] = {}
        self._ancestry: list[Path] = []
        self._depths: Counter[Path] = Counter()  # how many ancestors a file has

    def names(self, kind: str) -> dict[str, Path]:
        """The files of a folder. Of two with one name, the earlier mod's counts."""
        if kind not in self._names:
            self._names[kind] = {
                n: p for mod in self.mods[::-1] for n, p in mod.files(kind).items()
            }
        return self._names[kind]

    def load(self, path: Path) -> Shift:
        """The shift in a file, as it is saved now."""
        return load_shift(path, self)

    def shown(self, text: object) -> str:
        for mod in self.mods:
            text = mod.shown(text)
        return str(text)

    @cached_property
    def code(self) -> Code:
        return Code(self.mods, self.trusted)

    @cached_property
    def kinds(self) -> Kinds:
        """The components that a blueprint may have."""
        return {**FOR_THINGS, **self.code.components}

    def blueprint(self, name: str) -> Blueprint:
        return self._blueprint(self.names("blueprints")[name])

    def passenger(self, name: str) -> Passenger:
        return self._passenger(self.names("passengers")[name])

    @cached_property
    def passengers(self) -> tuple[Passenger, ...]:
        return tuple(map(self.passenger, self.names("passengers")))

    @property
    def usual_passenger(self) -> Passenger:
        """Whose look one without shapes has."""
        return self._passenger(self.mods[-1].files("passengers")["traveller"])

    def theme(self, name: str) -> Theme:
        common = self._once(self._nearest("life.toml"), load_common_life)
        load = partial(
            load_theme, materials=self.materials, common=common, tunes=self.names("tunes")
        )
        return self._once(self.names("themes")[name], load)

    @cached_property
    def materials(self) -> dict[str, Material]:
        return {name: load_material(path) for name, path in self.names("materials").items()}

    @cached_property
    def effects(self) -> Effects:
        effects = None
        for path in filter(None, (mod.file("effects.toml") for mod in self.mods[::-1])):
            effects = load_effects(
                path, self.names("sounds"), self.names("tunes"), effects, self.code.withheld
            )
        assert effects is not None
        return effects

    def language(self, code: str = ENGLISH) -> Language:
        """All files of a language add up, over English. One that is not here is English."""
        language = None
        for name in dict.fromkeys((ENGLISH, code)):
            for path in filter(None, (mod.files("languages").get(name) for mod in self.mods[::-1])):
                language = load_language(
                    path, self.fault_of_phrase, self.names("spelling"), language
                )
        assert language is not None
        return replace(language, folders=self.folders)

    def fault_of_phrase(self, text: str) -> str | None:
        """Why a phrase cannot be spoken. Plain words do not make the title wait for phonemes."""
        if len(text) <= MOST_CHARACTERS and "[" not in text and "]" not in text:
            return None
        return self._check_phrase(text)

    @cached_property
    def _check_phrase(self) -> PhraseCheck:
        from hovercab.loading.speech.library import SpeechLibrary

        return SpeechLibrary(*self.folders).check_phrase

    def _nearest(self, name: str) -> Path:
        return next(filter(None, (mod.file(name) for mod in self.mods)))

    def _blueprint(self, path: Path) -> Blueprint:
        parent_of = partial(self._parent, "blueprints", self._blueprint)
        materials, lenient = self.names("materials"), self.code.withheld
        return self._once(
            path, lambda p: load_blueprint(p, parent_of, self.kinds, materials, lenient)
        )

    def _passenger(self, path: Path) -> Passenger:
        load = partial(
            load_passenger,
            parent_of=partial(self._parent, "passengers", self._passenger),
            kinds={**FOR_PASSENGERS, **self.code.components},
            library=self,
        )
        return self._once(path, load)

    def _once(self, path: Path, load: Callable[[Path], T]) -> T:
        if path not in self._read:
            self._ancestry.append(path)
            try:
                self._read[path] = load(path)
            finally:
                self._ancestry.pop()
        value: T = self._read[path]
        return value

    def _parent(self, kind: str, load: Callable[[Path], T], file: TomlFile) -> T | None:
        """What a file `extends`. Its own name means the one that it takes the place of."""
        if (name := file.take("extends", None)) is None:
            return None
        name, own, line = str(name).lower(), self._ancestry[-1], file.line_of("extends")
        paths = [*filter(None, (mod.files(kind).get(name) for mod in self.mods))]
        if not paths:
            raise file.mistakes.refusal(line, unknown(kind[:-1], name, self.names(kind)))
        path = paths[min(paths.index(own) + 1, len(paths) - 1)] if own in paths else paths[0]
        if path in self._ancestry:
            circle = [member.stem for member in self._ancestry[self._ancestry.index(path) :]]
            message = f"`extends` goes round in a circle, through {', '.join(sorted(circle))}"
            raise file.mistakes.refusal(line, f"{message}: take it out of one of them")
        if len(self._ancestry) + self._depths[path] > LONGEST_ANCESTRY:
            raise file.mistakes.refusal(line, f"`extends` goes more than {LONGEST_ANCESTRY} deep")
        parent = load(path)
        self._depths[own] = self._depths[path] + 1
        return parent
