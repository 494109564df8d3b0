"""What a time is worth beside the ace's; or in a Rush, a purse."""

from math import ceil, floor

# The best first. Each is won by a flight that takes at most so many times as long as the ace's.
MEDALS = {"ace": 1.0, "gold": 2.0, "silver": 3.0, "bronze": 4.0}
RUSH_SHARES = {"gold": 0.6, "silver": 0.35, "bronze": 0.15}  # of the ace's purse


def steps_for(medal: str, aces_steps: int) -> int:
    """The longest flight that wins it. The ace must be beaten, not only matched."""
    return max(0, floor(MEDALS[medal] * aces_steps) - (medal == "ace"))


def medal_for(steps: int, aces_steps: int) -> str | None:
    return next((medal for medal in MEDALS if steps <= steps_for(medal, aces_steps)), None)


def medal_after(won: str | None) -> str | None:
    """The next better one."""
    return dict(zip([*MEDALS, None][1:], MEDALS, strict=True)).get(won)


def cents_for(medal: str, aces_cents: int) -> int:
    """The least purse that wins it in a Rush, in whole dollars but for the ace's own."""
    return aces_cents + 1 if medal == "ace" else 100 * ceil(RUSH_SHARES[medal] * aces_cents / 100)


def medal_for_cents(cents: int, aces_cents: int) -> str | None:
    return next((medal for medal in MEDALS if cents >= cents_for(medal, aces_cents)), None)
