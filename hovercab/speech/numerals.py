"""Numbers and money, written out in words."""

import re
from collections.abc import Mapping

from hovercab.loading.speech.spellings import MOST_DIGITS, Spelling


def write_out(text: str, spelling: Spelling) -> str:
    """The text with words in place of its digits."""
    numerals = spelling.numerals
    sign = _any_of(*numerals.money)
    figure = (
        rf"(?P<minus>(?<!\w)[-−])?(?:(?P<before>{sign}) ?)?"
        rf"(?P<whole>\d{{1,3}}(?:{re.escape(numerals.thousands)}\d{{3}})+(?!\d)|\d+)"
        rf"(?:{re.escape(numerals.point)}(?P<fraction>\d+))?"
        rf"(?: ?(?P<after>{sign})(?!\d)|(?P<ordinal>{_any_of(*numerals.ordinal_endings)})\b)?"
    )
    return re.sub(figure, lambda found: f" {' '.join(_figure(found, spelling))} ", text)


def _any_of(*texts: str) -> str:
    return "|".join(map(re.escape, texts)) or "(?!)"


def _figure(found: re.Match[str], spelling: Spelling) -> list[str]:
    numerals, names = spelling.numerals, spelling.numbers
    whole = re.sub(r"\D", "", found["whole"])
    fraction = found["fraction"] or ""
    units = numerals.money.get(found["before"] or found["after"])
    if units and len(fraction) <= 2:
        words = _money(whole, fraction.ljust(2, "0"), units, spelling)
    else:
        words = _joined(_number(whole, names), spelling)
        if fraction:
            words += [numerals.point_word, *_digits(fraction, names)]
        if units:
            words.append(units[1])
    if found["ordinal"]:
        words[-1:] = [numerals.ordinals.get(word, word) for word in words[-1:]]
    return [numerals.minus_word, *words] if found["minus"] else words


def _money(whole: str, cents: str, units: tuple[str, ...], spelling: Spelling) -> list[str]:
    def amount(count: int, one: str, many: str) -> list[str]:
        number = _number(str(count), spelling.numbers)
        return _joined([*number, one if count == 1 else many], spelling)

    large = amount(int(whole), *units[:2]) if int(whole) or not int(cents) else []
    return large + (amount(int(cents), *units[2:]) if int(cents) else [])


def _joined(words: list[str], spelling: Spelling) -> list[str]:
    """German "eins" is "ein" in "ein und zwanzig" and "ein Euro"."""
    return [spelling.numerals.joined.get(word, word) for word in words[:-1]] + words[-1:]


def _number(digits: str, names: Mapping[int, str]) -> list[str]:
    if len(digits) > MOST_DIGITS or digits.startswith("0"):
        return _digits(digits, names)
    return _name(int(digits), names).split()


def _digits(digits: str, names: Mapping[int, str]) -> list[str]:
    return [names[int(digit)] for digit in digits]


def _name(number: int, names: Mapping[int, str]) -> str:
    """In "< hundred{ >}", < is how many, > is the rest, and braces go if there is no rest."""
    fitting = (
        key
        for key, name in names.items()
        if key == number or (key < number and ">" in name and ("<" in name or number < 2 * key))
    )
    if (key := max(fitting, default=None)) is None:
        return " ".join(_digits(str(number), names))
    name = names[key]
    count, rest = divmod(number, 10 ** (len(str(key)) - 1) if "<" in name else max(key, 1))
    name = re.sub(r"\{(.*?)\}", r"\1" if rest else "", name)
    return re.sub("[<>]", lambda sign: _name(count if sign[0] == "<" else rest, names), name)
