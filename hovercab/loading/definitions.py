"""All that a shift can name: that of some mods, and behind it the base game's."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path

from components.base import Component
from hovercab.loading.blueprints.assembly import Blueprint
from hovercab.loading.blueprints.inheritance import Inheritance
from hovercab.loading.blueprints.parts import FOR_THINGS, Kinds
from hovercab.loading.blueprints.reader import read_blueprint
from hovercab.loading.diagnostics import unknown
from hovercab.loading.languages import PhraseCheck
from hovercab.loading.looks.life import Life, load_life
from hovercab.loading.looks.themes import Material, Theme, load_material, load_theme
from hovercab.loading.mods.code import NO_CONSENT, Code, Consent
from hovercab.loading.mods.mod import BASE_GAME, Mod
from hovercab.loading.mods.stack import ModStack
from hovercab.loading.parsing.toml import TomlFile
from hovercab.loading.passengers import Passenger, read_passenger
from hovercab.loading.speech.notation import MOST_CHARACTERS
from systems.part import PartSystem

USUAL_PASSENGER = "traveller"


class Definitions(ModStack):
    """The blueprints, passengers, themes and Python of some mods, each read when first asked for.

    The Python runs only with `consent`.
    """

    def __init__(self, mods: Sequence[Mod] = (), consent: Consent = NO_CONSENT) -> None:
        super().__init__([*mods, Mod(BASE_GAME)])
        self.folders = tuple(mod.folder for mod in self.mods)
        self.consent = consent
        self._inheritance = Inheritance()
        self._blueprints: dict[Path, Blueprint] = {}
        self._passengers: dict[Path, Passenger] = {}
        self._themes: dict[str, Theme] = {}

    def start_over(self, mods: Sequence[Mod]) -> None:
        """Forget all that has been read."""
        consent = self.consent
        vars(self).clear()
        Definitions.__init__(self, mods, consent)

    @cached_property
    def code(self) -> Code:
        return Code(self.mods, self.consent)

    @cached_property
    def kinds(self) -> Kinds:
        """The components that a blueprint may have."""
        return {**FOR_THINGS, **self.code.components}

    def kinds_for(self, path: Path) -> Kinds:
        """A mod's component may have the name of one that the game's own files use."""
        return FOR_THINGS if path.parent.parent == self.mods[-1].folder else self.kinds

    @cached_property
    def systems(self) -> list[object]:
        """One of each, for what they can say of a thing before it is in a world."""
        from systems.schedule import in_order  # the title does not wait for the rules

        return [system() for system in in_order(self.code.stages) if issubclass(system, PartSystem)]

    @cached_property
    def parts(self) -> Mapping[str, tuple[Component, ...]]:
        """Those of each blueprint, by its name."""
        return _Parts(self)

    def blueprint(self, name: str) -> Blueprint:
        return self._blueprint(self.names("blueprints")[name])

    def passenger(self, name: str) -> Passenger:
        return self._passenger(self.names("passengers")[name])

    @cached_property
    def passengers(self) -> tuple[Passenger, ...]:
        return tuple(map(self.passenger, self.names("passengers")))

    @property
    def usual_passenger(self) -> Passenger:
        """The base game's. One who has no shapes looks like this."""
        return self._passenger(self.mods[-1].files("passengers")[USUAL_PASSENGER])

    def theme(self, name: str) -> Theme:
        if name not in self._themes:
            path = self.names("themes")[name]
            self._themes[name] = load_theme(path, self.materials, self.life, self)
        return self._themes[name]

    @cached_property
    def materials(self) -> dict[str, Material]:
        return {name: load_material(path) for name, path in self.names("materials").items()}

    @cached_property
    def life(self) -> tuple[Life, ...]:
        """What moves in every theme."""
        return tuple(life for path in self.all_single("life.toml") for life in load_life(path))

    def check_voice(self, name: str) -> None:
        if name.lower() not in (known := self.names("voices")):
            raise ValueError(unknown("voice", name, known))

    def fault_of_phrase(self, text: str) -> str | None:
        """Why a phrase cannot be spoken. Plain words do not make the title wait for phonemes."""
        if len(text) <= MOST_CHARACTERS and "[" not in text and "]" not in text:
            return None
        return self._check_phrase(text)

    @cached_property
    def _check_phrase(self) -> PhraseCheck:
        from hovercab.loading.speech.library import SpeechLibrary

        return SpeechLibrary(*self.folders).check_phrase

    def _blueprint(self, path: Path) -> Blueprint:
        if path not in self._blueprints:
            file = TomlFile(path)
            parent = self._inheritance.parent_of(file, "blueprints", self, self._blueprint)
            kinds = self.kinds_for(path)
            self._blueprints[path] = read_blueprint(file, parent, kinds, self.systems, self)
        return self._blueprints[path]

    def _passenger(self, path: Path) -> Passenger:
        if path not in self._passengers:
            file = TomlFile(path)
            parent = self._inheritance.parent_of(file, "passengers", self, self._passenger)
            self._passengers[path] = read_passenger(
                file, parent, self, self.code, self.fault_of_phrase, lambda: self.usual_passenger
            )
        return self._passengers[path]


class _Parts(dict[str, tuple[Component, ...]]):
    """The parts of blueprints by name, each read when it is first asked for."""

    def __init__(self, library: Definitions) -> None:
        self._library = library

    def __missing__(self, name: str) -> tuple[Component, ...]:
        if name not in (known := self._library.names("blueprints")):
            raise ValueError(unknown("blueprint", name, known))
        return self.setdefault(name, self._library.blueprint(name).parts)
