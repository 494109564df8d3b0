"""Numbers, as people type them."""

import re

from hovercab.loading.diagnostics import WordError, quoted

LARGEST = 100_000
_SURELY_SMALL = len(str(LARGEST)) - 1  # digits

_MINUS_SIGNS = str.maketrans(dict.fromkeys("−–—‐‑‒", "-"))
_NUMBER = re.compile(r"[+-]?(\d++([.,]\d*+)?|[.,]\d++)(e[+-]?\d++)?", re.ASCII | re.IGNORECASE)
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}(,\d{3})+", re.ASCII)
_RUN_TOGETHER = re.compile(r"[-\d.]++([,;][-\d.]++)++", re.ASCII)


def plain_minus(word: str) -> str:
    return word.translate(_MINUS_SIGNS)


def looks_like_number(word: str) -> bool:
    return bool(_NUMBER.fullmatch(plain_minus(word)))


def read_number(word: str, name: str, example: str = "12.5") -> float:
    """The number in a word. `name` is what messages call it."""
    if len(word) <= _SURELY_SMALL and word.isascii() and word.isdigit():  # as nearly all are
        return float(word)
    plain = plain_minus(word)
    if _THOUSANDS.fullmatch(plain):
        whole = plain.replace(",", "")
        decimal = plain.replace(",", ".", 1).replace(",", "")
        raise WordError(
            f"{quoted(word)} is ambiguous, as a comma can mark thousands or decimals: "
            f"write {quoted(whole)} or {quoted(decimal)}, or put a space between two numbers"
        )
    if not _NUMBER.fullmatch(plain):
        fix = "put spaces between numbers" if _RUN_TOGETHER.fullmatch(plain) else "use digits only"
        raise WordError(f"{name} must be a number, not {quoted(word)}: {fix}, as in `{example}`")
    value = float(plain.replace(",", "."))
    if abs(value) > LARGEST:
        raise WordError(f"{name} is {quoted(word)}: the limit for numbers is ±{LARGEST:,}")
    return value
