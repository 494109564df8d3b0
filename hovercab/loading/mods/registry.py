"""All mods at hand: the base game, those that were named, and those that are installed."""

import os
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import chain
from pathlib import Path

from hovercab.loading.campaigns import Campaign, key_of, load_campaign
from hovercab.loading.diagnostics import ContentError, Diagnostic, UnreadableError, closest, refusal
from hovercab.loading.languages import Language
from hovercab.loading.library import Library
from hovercab.loading.mods.archive import open_mod
from hovercab.loading.mods.code import TRUST, Consent
from hovercab.loading.mods.mod import BASE_GAME, MANIFEST, USUAL_ORDER, Mod, composed, folder_around
from hovercab.loading.mods.reader import load_mod, together

SHIPPED = BASE_GAME / "mods"  # the tests have read every file of these
MY_SHIFTS = "my-shifts"  # starts the file's name and the id of the mods that the editor makes


class Entry:
    """One mod in the registry, which may be broken. Nothing of it is read until it is asked for."""

    def __init__(
        self, source: Path, consent: Callable[[], Consent], *, is_checked: bool = False
    ) -> None:
        """Of one that `is_checked` already, only the files that are used are read."""
        self.source, self._consent, self._is_checked = source, consent, is_checked

    @cached_property
    def mod(self) -> Mod:
        return open_mod(self.source)

    @cached_property
    def loaded(self) -> Campaign | ContentError:
        try:
            if self._is_checked:
                return load_campaign(Library([self.mod], self._consent()))
            return load_mod(self.mod, self._consent())
        except ContentError as error:
            return error

    @property
    def campaign(self) -> Campaign:
        if isinstance(self.loaded, ContentError):
            raise self.loaded
        return self.loaded

    @property
    def works(self) -> bool:
        return isinstance(self.loaded, Campaign)

    @property
    def name(self) -> str:
        with suppress(ContentError):
            return self.mod.manifest.name
        return self.source.name

    @property
    def order(self) -> int:
        with suppress(ContentError):
            return self.mod.manifest.order
        return USUAL_ORDER

    @property
    def file_name(self) -> str:
        return composed(self.source.name)

    @property
    def is_mine(self) -> bool:
        """Whether the editor has made it. It holds only copies, so it may be made anew."""
        with suppress(ContentError):
            is_named_so = self.file_name.startswith(MY_SHIFTS) and self.source.is_file()
            return is_named_so and bool(re.fullmatch(rf"{MY_SHIFTS}(-\d+)?", self.mod.manifest.id))
        return False

    @property
    def languages(self) -> set[str]:
        """Their codes, known without loading the mod."""
        with suppress(ContentError):
            return set(self.mod.files("languages"))
        return set()

    def forget(self, mod: Mod) -> None:
        """Its files are read anew when it is next asked for."""
        vars(self).pop("loaded", None)
        self.mod = mod

    def free_memory(self, unless: Campaign) -> None:
        """Only a checked mod can be read again bit by bit, with no fear of a mistake."""
        loaded = vars(self).get("loaded")
        if self._is_checked and isinstance(loaded, Campaign) and loaded is not unless:
            self.mod = Mod(self.source)
            loaded.library.start_over([self.mod])


class ModRegistry:
    """The registry of all mods, in which campaigns, shifts and languages are looked up.

    `trust` lets the Python run of the mods that are named, and of that whose shift is.
    """

    shipped: Path | None = SHIPPED

    def __init__(
        self, named: Sequence[Path] = (), folder: Path | None = None, *, trust: bool = False
    ) -> None:
        self.folder, self.trust = folder, trust
        self.switched_off: Collection[str] = ()  # by the names of their files
        self.consents: Collection[str] = ()  # fingerprints of the code that the player has allowed
        self.named = [Entry(path, self.consent) for path in named]

    @cached_property
    def base(self) -> Campaign:
        return load_campaign(Library())

    @cached_property
    def installed(self) -> list[Entry]:
        """Those that come with the game, and then the player's."""
        found: list[Path] = []
        for folder in filter(None, (self.shipped, self.folder)):
            with suppress(OSError):
                found += sorted(folder.iterdir())
        named = {entry.source.resolve() for entry in self.named}
        return [
            Entry(path, self._agreed, is_checked=path.parent == SHIPPED)
            for path in found
            if (path.is_dir() or path.suffix.lower() == ".zip")
            if path.name[0] not in "._" and path.resolve() not in named
        ]

    @property
    def entries(self) -> list[Entry]:
        """Those that are switched on."""
        every = self.named + self.installed
        return [entry for entry in every if entry.file_name not in self.switched_off]

    def my_shifts(self) -> list[Campaign]:
        """Those that the editor has made. With none, no other mod is so much as listed."""
        if not (self.folder and any(self.folder.glob(f"{MY_SHIFTS}*"))):
            return []
        return [it.campaign for it in self.entries if it.is_mine and it.works]

    def campaigns(self) -> Iterator[Campaign]:
        """The base game's, those that were named, and the rest. A broken mod is left out."""
        yield self.base
        for entry in sorted(self.entries, key=lambda it: (it not in self.named, it.order)):
            if isinstance(entry.loaded, Campaign) and entry.loaded.shifts:
                yield entry.loaded

    def locate_all(self, wanted: str) -> tuple[Campaign, tuple[Path, ...]]:
        """The shifts of a mod, by its path; or the one shift that `locate` finds."""
        if not _is_a_mod(wanted):
            campaign, path = self.locate(wanted)
            return campaign, (path,)
        campaign = Entry(Path(wanted), self.consent).campaign
        if not campaign.shifts:
            raise refusal(wanted, "this mod has no shift: put one in its folder `shifts`")
        return campaign, campaign.shifts

    def locate(self, wanted: str) -> tuple[Campaign, Path]:
        """The file meant by a path, a shift's name, a number, or `CAMPAIGN/N`; and its home."""
        if _is_a_mod(wanted):
            campaign, paths = self.locate_all(wanted)
            return campaign, paths[0]
        if os.path.isfile(wanted):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
            return self.home_of(Path(wanted)), Path(wanted)
        named = [entry.campaign for entry in self.named]  # a broken one is an error here
        numbered = {str(number): path for number, path in enumerate(self.base.shifts, start=1)}
        if wanted in numbered:
            return self.base, numbered[wanted]
        # The player's own come before those that we ship, so that a release takes no name away.
        entries = sorted(self.entries, key=lambda entry: entry.source.parent == self.shipped)
        installed = (entry.campaign for entry in entries if entry.works)
        campaign, path = _find_shift(wanted, chain(named, [self.base], installed))
        return self.to_fly(campaign), path

    def campaign_of(self, key: str) -> Campaign | None:
        """No other mod is read."""
        entries = (e for e in self.entries if key.startswith(f"{key_of(e.source)}:") and e.works)
        return next((e.campaign for e in entries if e.campaign.key == key), None)

    def to_fly(self, campaign: Campaign) -> Campaign:
        """With its Python, if the user trusts what they have asked for."""
        if self.trust and campaign.library.code.withheld:
            return load_mod(campaign.library.mods[0], TRUST)
        return campaign

    def language(self, code: str, library: Library) -> Language:
        """For a library's shifts. One that the base game lacks may come from any mod."""
        if code not in self.base.library.names("languages"):
            found = [e.mod for e in self.entries if code in e.languages and e.works]
            library = Library([*library.mods[:-1], *found])
        return library.language(code)

    def language_names(self) -> dict[str, str]:
        """What each calls itself, by its code."""
        codes = dict.fromkeys(self.base.library.names("languages"))
        for entry in self.entries:
            if (new := entry.languages - codes.keys()) and entry.works:
                codes |= dict.fromkeys(sorted(new))
        return {code: self.language(code, self.base.library).name for code in codes}

    def look_again(self) -> None:
        """At the player's folder."""
        vars(self).pop("installed", None)

    def home_of(self, file: Path) -> Campaign:
        """That of the mod around a file. A loose shift may use all the mods that were named."""
        folder = folder_around(file)
        if folder and folder.resolve() != BASE_GAME.resolve():
            same = (entry for entry in self.named if entry.source.resolve() == folder.resolve())
            return next(same, Entry(folder, self.consent)).campaign
        if folder or not self.named:
            return self.base
        return together([entry.campaign for entry in self.named], self.consent())

    def consent(self) -> Consent:
        """For the mods that the user has asked for."""
        return TRUST if self.trust else self._agreed()

    def _agreed(self) -> Consent:
        return Consent(fingerprints=tuple(self.consents))


def _is_a_mod(wanted: str) -> bool:
    is_file = os.path.isfile
    return is_file(wanted if wanted.lower().endswith(".zip") else Path(wanted, MANIFEST))


def _find_shift(wanted: str, campaigns: Iterable[Campaign]) -> tuple[Campaign, Path]:
    """The first that has this title or file name, or is this `CAMPAIGN/N`; or a ContentError."""
    known = []
    for campaign in campaigns:
        for name, path in _names_in(campaign):
            if _plain(name) == _plain(wanted):
                return campaign, path
            known.append(name)
    guess = closest(wanted, [name for name in known if not name[-1].isdigit()])
    fix = f"did you mean `{guess}`?" if guess else "`hovercab list` shows the installed ones"
    raise UnreadableError([Diagnostic(file=wanted, message=f"no such file or shift: {fix}")])


def _names_in(campaign: Campaign) -> Iterator[tuple[str, Path]]:
    """The cheapest first: a title takes reading the file."""
    for number, path in enumerate(campaign.shifts, start=1):
        yield f"{campaign.name}/{number}", path
        yield path.stem, path
    yield from ((campaign.library.load(path).name, path) for path in campaign.shifts)


def _plain(name: str) -> list[str]:
    return composed(name.casefold()).replace("-", " ").split()
