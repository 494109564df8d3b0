"""Which mod is which, whatever its file is called."""

from typing import Literal

from components.base import Value
from hovercab.loading.diagnostics import printable
from hovercab.loading.mods.mod import Mod, composed


class Identity(Value):
    """What a mod's manifest says of who it is, whatever the letter case and spacing."""

    id: str
    name: str
    author: str

    @property
    def is_distinctive(self) -> bool:
        """A name alone is not: many a mod is called "My Mod"."""
        return bool(self.id or self.author)

    def compared_to(self, earlier: "Identity") -> Literal["same", "maybe", "other"]:
        """Ids decide if both have one. So a mod may gain an id, and stay the same mod."""
        if self.id and earlier.id:
            return "same" if self.id == earlier.id else "other"
        if self.name != earlier.name or self.contradicts(earlier):
            return "other"
        return "same" if self.author == earlier.author else "maybe"

    def contradicts(self, other: "Identity") -> bool:
        """They have different ids; or, short of two ids, different authors."""
        if self.id and other.id:
            return self.id != other.id
        return bool(self.author and other.author) and self.author != other.author


class Claim(Value):
    """Says that a mod, in a certain file, has its records under `key`."""

    key: str
    place: str  # its Campaign.key: the names of its file and of its campaign
    mod: Identity


def identity_of(mod: Mod) -> Identity:
    """Raises ContentError if the manifest cannot be read."""
    manifest = mod.manifest
    name = _plain(printable(manifest.name))
    return Identity(id=_plain(manifest.id), name=name, author=_plain(manifest.author))


def _plain(name: str) -> str:
    return composed(" ".join(name.casefold().split()))
