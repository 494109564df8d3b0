"""One mod on the shelf."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from hovercab.loading.campaigns import Campaign
from hovercab.loading.diagnostics import ContentError
from hovercab.loading.mods.archive import open_mod
from hovercab.loading.mods.code import Consent
from hovercab.loading.mods.mod import Mod, composed
from hovercab.loading.mods.reader import load_mod


class Entry:
    """Nothing of it is read until it is asked for."""

    def __init__(self, source: Path, consent: Callable[[], Consent]) -> None:
        self.source, self._consent = source, consent

    @cached_property
    def mod(self) -> Mod:
        return open_mod(self.source)

    @cached_property
    def loaded(self) -> Campaign | ContentError:
        try:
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
    def file_name(self) -> str:
        return composed(self.source.name)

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
