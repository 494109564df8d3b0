"""A mod's shifts, in their order."""

import re
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from components.base import Value
from hovercab.loading.badges import read_badges
from hovercab.loading.diagnostics import ContentError, legible, printable, refusal, unknown
from hovercab.loading.languages import Language
from hovercab.loading.library import Library
from hovercab.loading.mods.mod import Title, composed, name_of
from hovercab.loading.parsing.text import read_text
from hovercab.loading.parsing.toml import TomlFile
from hovercab.loading.shifts.description import Shift, Sign

MOST_SHIFTS, MOST_DISTRICTS, MOST_IN_A_DISTRICT = 200, 40, 7


class District(Value):
    """Some shifts of a campaign, which have a stretch of its map to themselves."""

    name: Title
    shifts: Annotated[tuple[str, ...], Meta(max_length=MOST_IN_A_DISTRICT)]
    theme: Annotated[str, Meta(description="Its look on the map; else its first shift's")] = ""


class CampaignFile(Value):
    """A mod's campaign.toml: the order of its shifts."""

    name: Title
    shifts: Annotated[tuple[str, ...], Meta(max_length=MOST_SHIFTS)] = ()
    district: Annotated[tuple[District, ...], Meta(description="In place of `shifts`")] = ()
    secret: Annotated[str, Meta(description="A shift that medals open")] = ""
    secret_badge: Annotated[str, Meta(description="The `id` of one that opens it instead")] = ""
    continues: Annotated[bool, Meta(description="A career goes on after its last cab")] = False
    dispatcher: Annotated[str, Meta(description="The passenger who speaks the briefings")] = ""
    open: Annotated[bool, Meta(description="Every shift but the secret can be practised")] = False


class Campaign(Value):
    """A mod's shifts in their order, with the library that they are read from."""

    key: str  # tells it from the others in the registry; two mods may give theirs the same name
    name: str
    shifts: tuple[Path, ...]  # the secret one last
    library: Library
    secret: Path | None = None
    secret_badge: str = ""  # the id of the badge that opens it; with none, medals do
    continues: bool = False  # after its last cab, a career goes on with new ones and no money
    dispatcher: str | None = None  # a passenger's name
    open: bool = False  # its shifts need not be reached first
    districts: tuple[District, ...] = ()  # if it has any, they hold its career's shifts in order

    @property
    def career(self) -> tuple[Path, ...]:
        """The shifts that a career runs through."""
        return tuple(path for path in self.shifts if path != self.secret)

    @property
    def by_district(self) -> list[tuple[District, tuple[Path, ...]]]:
        """Each with the files of its shifts. The secret is in none."""
        paths = iter(self.career)
        return [(it, tuple(islice(paths, len(it.shifts)))) for it in self.districts]

    @property
    def has_career(self) -> bool:
        """Not if it is all Rush, whose cities are flown one at a time."""
        with suppress(ContentError):  # that is told when it is flown
            return not all(may_be_a_rush(it) and self.library.load(it).rush for it in self.career)
        return True

    def shipped_replay(self, shift: Path) -> Path | None:
        """The ace's flight, which is the ghost to race and sets the medals."""
        return self.library.mods[0].files("replays").get(name_of(shift))

    def title(self, language: Language) -> str:
        return language.campaigns.get(self.name, self.name)

    def number_of(self, shift: Shift) -> int | None:
        """From 1. A file from elsewhere has none."""
        paths, path = self.shifts, Path(shift.file)
        if path not in paths:  # resolving is slow
            paths, path = tuple(it.resolve() for it in paths), path.resolve()
        return paths.index(path) + 1 if path in paths else None

    def after(self, shift: Shift) -> Shift | None:
        """The next, if there is one and it can be read."""
        if (number := self.number_of(shift)) and number < len(self.career):
            with suppress(ContentError):
                return self.library.load(self.shifts[number])
        return None

    def title_of(self, shift: Shift, language: Language) -> str:
        translations = language.shifts if self.number_of(shift) else {}
        return translations.get(name_of(Path(shift.file)), shift.name)


def may_be_a_rush(shift: Path) -> bool:
    """Most shifts need not be loaded to tell that they are none."""
    return bool(re.search(r"(?i)\brush\b", read_text(shift)))


def with_signs_in(language: Language, shift: Shift) -> Shift:
    """For its picture. A sign's box is solid whatever it says, so it flies the same."""
    if not language.signs:
        return shift
    scenery = tuple(
        replace(piece, text=legible(language.signs.get(piece.text, piece.text)))
        if isinstance(piece, Sign)
        else piece
        for piece in shift.scenery
    )
    return replace(shift, scenery=scenery)


def load_campaign(library: Library) -> Campaign:
    """That of a library's first mod. With no campaign.toml, it is the mod's shifts by name."""
    mod = library.mods[0]
    shifts = tuple(mod.files("shifts").values())
    campaign = Campaign(key="", name=mod.manifest.name, shifts=shifts, library=library)
    if path := mod.file("campaign.toml"):
        read, shifts = _read_campaign_file(path, library)
        campaign = replace(
            campaign,
            name=legible(read.name),
            shifts=shifts,
            secret=shifts[-1] if read.secret else None,
            dispatcher=read.dispatcher or None,
            open=read.open,
            secret_badge=read.secret_badge,
            continues=read.continues,
            districts=tuple(it for it in read.district if it.shifts),
        )
    elif len(shifts) > MOST_SHIFTS:
        message = f"too many shifts: the limit is {MOST_SHIFTS} in a campaign"
        raise refusal(shifts[0].parent, message)
    key = campaign_key(mod.source, campaign.name) if len(library.mods) > 1 else campaign.name
    return replace(campaign, key=key)


def campaign_key(source: Path, name: str) -> str:
    return f"{key_of(source)}:{printable(name)}"


def key_of(source: Path) -> str:
    """The name of a mod's file: the same whether it is zipped or unpacked."""
    return composed(source.resolve().name.lower()).removesuffix(".zip")


def _read_campaign_file(path: Path, library: Library) -> tuple[CampaignFile, tuple[Path, ...]]:
    """With the files of its shifts, the secret one last."""
    file, known = TomlFile(path), library.names("shifts")
    districts = [
        file.convert(table, District, line, theme=library.names("themes"))
        for table, line in file.take_each("district", MOST_DISTRICTS)
    ]
    read = file.whole(CampaignFile, dispatcher=library.names("passengers"))
    read = replace(read, district=tuple(filter(None, districts)))
    listed = [("shifts", name) for part in read.district or [read] for name in part.shifts]
    if read.shifts and read.district:
        file.mistakes.add(file.line_of("shifts"), "with districts, put every shift in one of them")
    elif not 0 < len(listed) <= MOST_SHIFTS:
        file.mistakes.add(file.line_of("shifts"), f"list from 1 to {MOST_SHIFTS} `shifts`")
    if read.secret:
        listed.append(("secret", read.secret))
    if read.secret_badge and read.secret_badge not in (ids := [b.id for b in read_badges(library)]):
        file.mistakes.add(file.line_of("secret_badge"), unknown("badge", read.secret_badge, ids))
    names: list[str] = []
    for key, written in listed:
        name = composed(written.lower()).removesuffix(".txt")
        line = file.line_with(written, file.line_of(key))
        if name not in known:
            own = library.mods[0].files("shifts")
            file.mistakes.add(line, unknown("shift", name, own or known))
        elif name in names:
            file.mistakes.add(line, f"the shift `{name}` is listed twice: copy its file")
        names.append(name)
    file.mistakes.raise_any()
    return read, tuple(known[name] for name in names)
