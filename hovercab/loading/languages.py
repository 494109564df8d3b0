"""Every word that the game shows."""

import locale
import re
import warnings
from collections.abc import Callable, Collection, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Annotated, TypeAlias

from msgspec import Meta, field
from msgspec.structs import replace

from components.base import Running, Value
from components.units import STEPS_PER_SECOND, nearest
from hovercab.loading.diagnostics import quoted, unknown
from hovercab.loading.mods.mod import BASE_GAME, name_of
from hovercab.loading.parsing.toml import TomlFile

ENGLISH = "en"
CALLS = ("hey", "taxi", "pad", "up", "ouch", "thanks", "wow", "finally")
TABLES = (
    "interface", "crashes", "calls", "shifts", "campaigns", "briefings", "signs", "lines",
    "generated",
)  # fmt: skip
LONGEST_BRIEFING = 240
_BLANK = re.compile(r"\{(\w+)\}")
_split_at_blanks = lru_cache(512)(_BLANK.split)  # clocks are worded in every frame
_ANY_BLANK = re.compile(r"\{[^\W\d]\w*\}?|[^\W\d]\}")

PhraseCheck: TypeAlias = Callable[[str], str | None]  # says what is wrong with one
Text: TypeAlias = Annotated[str, Meta(max_length=80)]
Texts: TypeAlias = Text | dict[str, Text]  # in a data file: one, or one for each language


class Language(Value):
    """All the texts of the game in one language."""

    name: str = ""  # what it calls itself
    spelling: str = ""  # whose rules read it aloud; by default its own, or else English
    interface: dict[str, str] = field(default_factory=dict)
    crashes: dict[str, str] = field(default_factory=dict)  # by cause
    calls: dict[str, str] = field(default_factory=dict)
    shifts: dict[str, str] = field(default_factory=dict)  # by the stem of the shift's file
    campaigns: dict[str, str] = field(default_factory=dict)  # and districts, by their names
    briefings: dict[str, str] = field(default_factory=dict)  # by the stem, or `ending`
    signs: dict[str, str] = field(default_factory=dict)  # by the text in the shift's file
    lines: dict[str, str] = field(default_factory=dict)  # by the text that a rule says
    credits: dict[str, str] = field(default_factory=dict)  # who did it, by what they did
    generated: dict[str, str] = field(default_factory=dict)  # the generator's places and tricks
    code: Running[str] = ENGLISH
    folders: Running[tuple[Path, ...]] = ()  # where its spelling and the voices are
    english_calls: Running[frozenset[str]] = frozenset()  # those that its file lacks
    own_briefings: Running[frozenset[str]] = frozenset()  # the others are English

    def text(self, key: str, /, **values: object) -> str:
        return fill_in(self.interface[key], **values)

    def crash(self, cause: str) -> str:
        return self.crashes.get(cause, self.crashes["hit"])

    def money(self, cents: float) -> str:
        whole, part = divmod(nearest(cents), 100)
        return self.text("money", whole=whole, cents=f"{part:02}")

    def duration(self, steps: int) -> str:
        minutes, seconds = divmod(steps // STEPS_PER_SECOND, 60)
        return self.text("minutes", minutes=minutes, seconds=f"{seconds:02}")

    def exact_duration(self, steps: int) -> str:
        """In hundredths of a second, for times that are compared."""
        hundredths = steps * 100 // STEPS_PER_SECOND % 100
        return self.text("tenths", time=self.duration(steps), tenths=f"{hundredths:02}")

    def gap(self, steps: int) -> str:
        """A difference of two times, in seconds. Behind is plus, as in any race."""
        seconds, hundredths = divmod(round(abs(steps) * 100 / STEPS_PER_SECOND), 100)
        return "+−"[steps < 0] + self.text("tenths", time=seconds, tenths=f"{hundredths:02}")


def load_language(
    path: Path,
    fault_of: PhraseCheck,
    spellings: Collection[str],
    under: Language | None = None,
    *,
    briefs: bool = True,
) -> Language:
    """The language in a TOML file, or a ContentError. What it lacks is taken from `under`."""
    code = name_of(path)
    file = _games_file(path) if path.parent.parent == BASE_GAME else TomlFile(path)
    if own := file.convert(file.tables, Language, spelling=spellings):
        check_phrases(file, "calls", own.calls, fault_of)
        _check_spoken(file, "briefings", own.briefings, fault_of)
        _check_spoken(file, "lines", own.lines, fault_of)
        if under:
            _check_texts(file, own.interface, under.interface)
    file.mistakes.raise_any()
    assert own is not None
    own = own if briefs else replace(own, briefings={})
    under = under or Language()
    same = under if under.code == code else Language(english_calls=frozenset(CALLS))
    return Language(
        name=own.name or same.name or code,
        spelling=own.spelling or same.spelling or (code if code in spellings else ENGLISH),
        code=code,
        english_calls=same.english_calls - own.calls.keys(),
        own_briefings=same.own_briefings | own.briefings.keys(),
        credits=own.credits or under.credits,  # their keys are translated too
        **{table: getattr(under, table) | getattr(own, table) for table in TABLES},
    )


@cache
def _games_file(path: Path) -> TomlFile:
    """It is long, and lies under that of every mod."""
    return TomlFile(path)


def check_phrases(
    file: TomlFile, table: str, phrases: Mapping[str, str], fault_of: PhraseCheck
) -> None:
    """Note each of a table's phrases that is for no call, or cannot be spoken."""
    for call, text in phrases.items():
        if fault := _fault_of_call(call, text) or fault_of(text):
            file.mistakes.add(file.line_of(call, file.line_of(table)), fault)


def _fault_of_call(call: str, text: str) -> str | None:
    if call == "extends":
        return "`extends` belongs at the top of the file, above the first table"
    if call not in CALLS:
        return unknown("call", call, CALLS)
    if found := _ANY_BLANK.search(text.replace("{pad}", "") if call == "pad" else text):
        fix = "write `{pad}`" if call == "pad" else "only the call `pad` has a blank"
        return f"nothing fills {quoted(found[0])} in `{call}`: {fix}"
    return None


def _check_spoken(
    file: TomlFile, table: str, texts: Mapping[str, str], fault_of: PhraseCheck
) -> None:
    for key, text in texts.items():
        line = file.line_with(text, file.line_of(key, file.line_of(table)))
        if len(text) > LONGEST_BRIEFING:
            file.mistakes.add(line, f"too long: the limit is {LONGEST_BRIEFING} letters")
        elif fault := fault_of(text):
            file.mistakes.add(line, fault)


def _check_texts(file: TomlFile, texts: Mapping[str, str], english: Mapping[str, str]) -> None:
    for key, text in texts.items():
        line = file.line_of(key, file.line_of("interface"))
        if key not in english:
            file.mistakes.add(line, unknown("text", key, english))
        elif set(_BLANK.findall(text)) - set(_BLANK.findall(english[key])):
            fix = f"use only the blanks of {quoted(english[key])}"
            file.mistakes.add(line, f"`{key}` has a `{{blank}}` that nothing fills: {fix}")


def system_language() -> str:
    """The code of the user's language, such as `de`."""
    # Nothing else in the standard library gives these codes on Windows too.
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        try:
            name, _ = locale.getdefaultlocale(("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
        except ValueError:
            return ENGLISH
    return (name or ENGLISH).partition("_")[0]


def text_in(texts: Texts, code: str) -> str:
    """In that language; or else in English, or in any."""
    if isinstance(texts, str):
        return texts
    return texts.get(code) or texts.get(ENGLISH) or next(iter(texts.values()), "")


def fill_in(text: str, /, **values: object) -> str:
    """Replace each known `{name}`. All else stays as it is, and so does what was put in."""
    pieces = [*_split_at_blanks(text)]
    for n in range(1, len(pieces), 2):
        pieces[n] = str(values[pieces[n]]) if pieces[n] in values else f"{{{pieces[n]}}}"
    return "".join(pieces)
