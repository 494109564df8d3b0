"""A mod's Python. It runs here and nowhere else, and only with consent."""

import logging
import sys
import traceback
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from types import ModuleType, TracebackType
from typing import NamedTuple, TypeVar

import esper
from msgspec import inspect

from components.base import Component, Value
from components.declarations import has_role
from components.events import Event
from hovercab.loading.blueprints.parts import FOR_PASSENGERS, FOR_THINGS, spelt
from hovercab.loading.diagnostics import ContentError, Diagnostic, printable, refusal, unknown
from hovercab.loading.mods.importer import Sources
from hovercab.loading.mods.mod import CODE, Mod
from hovercab.loading.parsing.fields import bare, fields_of
from hovercab.loading.rules.lexicon import RuleWords
from systems.world import conditions_of

CHANGEABLE = inspect.ListType, inspect.DictType, inspect.SetType
LONGEST_FAILURE = 300  # letters


S = TypeVar("S", bound=type)


class FrameSystem(NamedTuple):
    """A render or sound system that a mod adds. It is checked once there are frames to make."""

    system: type
    layer: str
    before: str
    after: str
    origin: TracebackType  # the mod's line that added it


class Setup(RuleWords):
    """What a mod's `setup` is given. What it adds holds in that mod's shifts alone."""

    def __init__(self) -> None:
        super().__init__()
        self.components: dict[str, type[Component]] = {}
        self.frame_systems: list[FrameSystem] = []

    @cached_property
    def stages(self) -> dict[str, tuple[type[esper.Processor], ...]]:
        from systems.schedule import STAGES  # the title does not wait for the rules

        return dict(STAGES)

    def add_component(self, kind: type[Component]) -> None:
        """Blueprints and passengers may then have a table of its name."""
        if not (isinstance(kind, type) and issubclass(kind, Component)):
            raise TypeError("a component must be a subclass of Component")
        ours = {**FOR_THINGS, **FOR_PASSENGERS}  # but for the general ones, a mod's own wins
        reserved = [name for name in ours if has_role([ours[name]], "reserved")]
        if spelt(kind.__name__, [*reserved, *self.components]):
            raise ValueError(f"there is a component `{kind.__name__}` already: rename yours")
        for field in fields_of(kind):  # fails for a type that no file can hold
            if isinstance(bare(field.type), CHANGEABLE):
                fix = "use a tuple, or a snapshot would share it"
                raise TypeError(f"`{kind.__name__}.{field.name}` can be changed in place: {fix}")
            if field.name != field.name.lower():
                raise TypeError(f"`{kind.__name__}.{field.name}`: write a field in small letters")
        for name, value in vars(kind).items():
            if isinstance(value, int | float) and name.islower() and name[0] != "_":
                fix = f"write `{name}: {type(value).__name__} = {value}`"
                raise TypeError(f"`{kind.__name__}.{name}` is no field without its type: {fix}")
        self.components[kind.__name__] = kind

    def add_system(
        self, system: type[esper.Processor], stage: str, *, before: str = "", after: str = ""
    ) -> None:
        """Last in its stage, or beside the system of that name."""
        if not (isinstance(system, type) and issubclass(system, esper.Processor)):
            raise TypeError("a system must be a subclass of System: give the class itself")
        if system.process is esper.Processor.process or system.process.__code__.co_argcount == 1:
            raise TypeError(f"`{system.__name__}` needs a method `def process(self, world)`")
        conditions_of(system)
        self.stages = with_system(self.stages, "stage", system, stage, before, after)

    def add_render_system(
        self, system: type, layer: str, *, before: str = "", after: str = ""
    ) -> None:
        """Last in its layer, and so in front; or beside the system of that name."""
        self.frame_systems.append(FrameSystem(system, layer, before, after, _caller()))

    def add_sound_system(self, system: type, *, before: str = "", after: str = "") -> None:
        """After the game's, or beside the system of that name."""
        self.frame_systems.append(FrameSystem(system, "sound", before, after, _caller()))


def with_system(
    schedule: Mapping[str, tuple[S, ...]], noun: str, system: S, part: str, before: str, after: str
) -> dict[str, tuple[S, ...]]:
    """A schedule with one more system in one of its parts, which the `noun` names."""
    if part not in schedule:
        raise ValueError(unknown(noun, part, schedule))
    if before and after:
        raise ValueError("give `before` or `after`, not both")
    systems, beside = schedule[part], before or after
    names = [it.__name__ for it in systems]
    if beside and beside not in names:
        for other, others in schedule.items():
            if any(it.__name__ == beside for it in others):
                raise ValueError(f"`{beside}` is in the {noun} `{other}`: use that")
        raise ValueError(unknown("system", beside, names))
    at = names.index(beside) + bool(after) if beside else len(systems)
    return {**schedule, part: (*systems[:at], system, *systems[at:])}


def _caller() -> TracebackType:
    """The line that called the method of Setup that calls this."""
    frame = sys._getframe(2)
    return TracebackType(None, frame, frame.f_lasti, frame.f_lineno)


class Consent(Value):
    """Which Python may run. It is plain data, so that it can be handed to another process."""

    fingerprints: tuple[str, ...] = ()  # of the code that the player has agreed to
    anything: bool = False  # as with --trust

    def covers(self, sources: Sources) -> bool:
        return self.anything or sources.fingerprint() in self.fingerprints


NO_CONSENT, TRUST = Consent(), Consent(anything=True)


class Code(Setup):
    """All that the Python of some mods adds. If `withheld`, none of it has been run.

    This is the only way in: it reads the files, checks those bytes, and runs those same bytes.
    """

    def __init__(self, mods: Sequence[Mod] = (), consent: Consent = NO_CONSENT) -> None:
        super().__init__()
        self.mods = [mod for mod in mods if mod.file(CODE)]
        read = [] if consent == NO_CONSENT else list(map(Sources, self.mods))
        self.withheld = sum(map(consent.covers, read)) < len(self.mods)
        for sources in () if self.withheld else read:
            with self.blamed(sources.mod):
                _set_up(sources.run(share_modules=consent.anything), self)

    def insist(self) -> None:
        """For whoever is about to fly."""
        if self.withheld:
            mod = self.mods[0]
            message = f"the mod “{mod.manifest.name}” needs its Python, which can do anything that "
            fix = "you can: if you trust its author, add --trust"
            raise refusal(mod.shown(mod.file(CODE)), message + fix)

    @contextmanager
    def blamed(self, running: Mod | None = None) -> Iterator[None]:
        """What goes wrong within is a ContentError, if there is a mod that can have caused it."""
        try:
            yield
        except (Exception, SystemExit) as error:
            if not self.mods:
                raise
            logging.getLogger("hovercab.traceback").debug("", exc_info=error)  # for --traceback
            raise self._as_mistake(error, running) from error

    def _as_mistake(self, error: BaseException, running: Mod | None) -> ContentError:
        """An exception as a mistake, on the last line of a mod that it came through."""
        places = [(it.filename, it.lineno) for it in traceback.extract_tb(error.__traceback__)]
        if isinstance(error, SyntaxError):
            places.append((error.filename or "", error.lineno))
        inside = [
            (mod, Path(file).relative_to(mod.folder.absolute()), line)
            for file, line in places
            for mod in self.mods
            if Path(file).is_relative_to(mod.folder.absolute())
        ]
        mod, file, line = inside[-1] if inside else (running or self.mods[0], Path(CODE), None)
        what = error.msg if isinstance(error, SyntaxError) else error
        failure = printable(f"{type(error).__name__}: {what}")[:LONGEST_FAILURE]
        message = f"the mod “{mod.manifest.name}” failed with {failure}"
        if not (inside or running):
            message += ". That was in the game's own code: look at what its systems write"
        return ContentError([Diagnostic(file=str(mod.source / file), line=line, message=message)])


def fingerprint(mod: Mod) -> str:
    """Of a mod's Python as it is now. Take it before the player is asked, and not after."""
    return Sources(mod).fingerprint()


def _set_up(module: ModuleType, setup: Setup) -> None:
    if not callable(getattr(module, "setup", None)):
        raise NameError("it has no `def setup(mod)`: add one")
    module.setup(setup)
    unseen = Event.__subclasses__()
    while unseen:
        unseen += (kind := unseen.pop(0)).__subclasses__()
        if kind.__module__.partition(".")[0] == module.__name__:
            setup.add_event(kind)
