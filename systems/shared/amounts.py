"""Amounts that change by a little in each step."""

from components.flight import Fuel
from components.units import NEGLIGIBLE, steps


def stride_for(seconds: float) -> float:
    """How much of its way a thing goes in a step, if all of it takes so long."""
    return 1 / max(1, steps(seconds))


def toward(value: float, end: float, stride: float) -> float:
    """One stride nearer to the end, and in the last one exactly on it."""
    if abs(end - value) <= stride + NEGLIGIBLE:
        return end
    return value + stride if end > value else value - stride


def clamp(value: float, least: float, most: float) -> float:
    """The nearest that is neither less nor more. `min` and `max` take four times as long."""
    value = least if value < least else value
    return most if value > most else value


def burn(fuel: Fuel, amount: float) -> None:
    left = fuel.level - amount
    fuel.level = left if left > NEGLIGIBLE else 0.0
