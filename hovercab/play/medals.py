"""What a time is worth, beside the ace's."""

from math import floor

# The best first. Each is won by a flight that takes at most so many times as long as the ace's.
MEDALS = {"ace": 1.0, "gold": 2.0, "silver": 3.0, "bronze": 4.0}


def steps_for(medal: str, aces_steps: int) -> int:
    """The longest flight that wins it. The ace must be beaten, not only matched."""
    return max(0, floor(MEDALS[medal] * aces_steps) - (medal == "ace"))


def medal_for(steps: int, aces_steps: int) -> str | None:
    return next((medal for medal in MEDALS if steps <= steps_for(medal, aces_steps)), None)
