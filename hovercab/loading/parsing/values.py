"""The value in a `Component.field=value`, as a shift's line has it."""

import re
from collections.abc import Iterable
from typing import Any

from msgspec import inspect

from hovercab.loading.diagnostics import WordError, unknown
from hovercab.loading.parsing.fields import bare
from hovercab.loading.parsing.numbers import looks_like_number, read_number

MOST_ITEMS = 200  # in a list
_ITEM = re.compile(r"[^][(),; ]+")


def is_list(kind: inspect.Type) -> bool:
    return isinstance(kind, inspect.TupleType | inspect.VarTupleType)


def items_in(words: Iterable[str], name: str) -> list[str]:
    """Those of a list, whatever brackets and commas stand between them."""
    items = _ITEM.findall(" ".join(words))
    if len(items) > MOST_ITEMS:
        raise WordError(f"`{name}` is too long: the limit is {MOST_ITEMS} values a list")
    return items


def read_value(items: list[str], name: str, kind: inspect.Type) -> Any:
    """As TOML would give it: its bounds are yet to be checked."""
    return _list(items, name, kind) if is_list(kind) else _value(items[0], name, kind)


def _list(items: list[str], name: str, kind: inspect.Type) -> list[Any]:
    each = bare(kind.item_type) if isinstance(kind, inspect.VarTupleType) else inspect.FloatType()
    if not isinstance(each, inspect.TupleType):
        return [_value(item, name, each) for item in items]
    numbers = [_value(i, name, inspect.FloatType()) for i in items]
    size = len(each.item_types)
    if len(numbers) % size:
        raise WordError(
            f"`{name}` has {len(numbers)} numbers, and takes them {size} at a time: "
            f"write it as in `{name}=80,0 80,-12.5`"
        )
    return [numbers[first : first + size] for first in range(0, len(numbers), size)]


def _value(word: str, name: str, kind: inspect.Type) -> Any:
    if isinstance(kind, inspect.StrType):
        return word
    if looks_like_number(word) or isinstance(kind, inspect.FloatType):
        number = read_number(word, name)
        return int(number) if number.is_integer() else number
    if isinstance(kind, inspect.LiteralType):
        choices = {str(value).lower(): str(value) for value in kind.values}
        if word.lower() not in choices:
            raise WordError(unknown(f"value of {name}", word, choices.values()))
        return choices[word.lower()]
    return {"true": True, "false": False}.get(word.lower(), word)
