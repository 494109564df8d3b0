"""Luck that depends on a text alone."""

from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """A source of random choices. Python's own may change its ways between versions."""

    def __init__(self, seed: str) -> None:
        self._state = seed.encode(errors="surrogatepass")

    def between(self, least: int, most: int) -> int:
        self._state = sha256(self._state).digest()
        return least + int.from_bytes(self._state[:8]) % (most - least + 1)

    def chance(self, percent: int) -> bool:
        return self.between(1, 100) <= percent

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.between(0, len(choices) - 1)]

    def shuffled(self, things: Iterable[T]) -> list[T]:
        return sorted(things, key=lambda _: self.between(0, 1 << 32))
