"""settings.json: all that the player has chosen."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from components.base import Value
from hovercab.play.assists import NO_ASSISTS, Assists

Volume = Annotated[int, Meta(ge=0, le=100)]


class Settings(Value):
    """The player's choices of sound, picture, language, assists, mods and controls."""

    music: Volume = 70
    effects: Volume = 100
    voices: Volume = 100
    language: str | None = None  # None is the system's
    full_screen: bool = False
    drawing: Literal["sharp", "pixels"] = "sharp"
    shake: bool = True
    flashes: bool = True
    high_contrast: bool = False
    assists: Assists = NO_ASSISTS
    campaign: str = ""  # the key of the one that the title offers, if it is a mod's
    mods_off: tuple[str, ...] = ()  # by the names of their files
    trusted_code: tuple[str, ...] = ()  # fingerprints of the Python that may run
    # By action. One that is missing here has its usual keys and buttons. A key is the X11 keysym
    # that a US keyboard has in its place, or the system's code times 2³²; a button has SDL's name.
    key_places: dict[str, tuple[int, ...]] = {}  # noqa: RUF012 (msgspec copies it)
    buttons: dict[str, tuple[str, ...]] = {}  # noqa: RUF012
    # 1.0.0's keys, by what they type. The window, which knows the layout, turns them into places.
    keys: dict[str, tuple[int | None, ...]] = {}  # noqa: RUF012

    def with_mod(self, file_name: str, *, on: bool) -> "Settings":
        others = [name for name in self.mods_off if name != file_name]
        return replace(self, mods_off=tuple(others if on else sorted([*others, file_name])))
