"""What sets one speaker apart from another."""

from typing import Annotated

from msgspec import Meta

from components.base import Value


class Voice(Value):
    """A speaker's pitch, throat and pace, as a file in `voices/` gives them."""

    pitch: Annotated[float, Meta(ge=40, le=600)]  # Hz
    formants: Annotated[float, Meta(ge=0.7, le=1.5)] = 1  # a shorter throat rings higher
    pace: Annotated[float, Meta(ge=0.5, le=2)] = 1
    breath: Annotated[float, Meta(ge=0, le=1)] = 0.04
    melody: Annotated[float, Meta(ge=0, le=2)] = 1  # how far the pitch moves; 0 is not at all
    buzz: bool = False  # a machine's buzz in place of puffs of air
