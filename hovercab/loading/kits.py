"""The files of `generator/`: the places, pieces and tricks that shifts are generated from."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import lru_cache, partial
from typing import Annotated, Any, Literal, TypeAlias, TypeVar

from msgspec import Meta
from msgspec.structs import replace

from components.base import Value
from hovercab.loading.definitions import Definitions
from hovercab.loading.diagnostics import (
    ContentError,
    Diagnostic,
    Diagnostics,
    WordError,
    quoted,
    unknown,
)
from hovercab.loading.parsing.toml import TomlFile
from hovercab.loading.shifts.grammar import read_values
from hovercab.loading.shifts.reader import cut_line, read_draft
from hovercab.loading.shifts.vocabulary import DECO_KINDS
from hovercab.loading.shifts.words import keyword_of

LEVELS = range(1, 11)
NARROWEST_DECK = 56  # that a piece may offer
QUICKEST_LIFT = 30  # units a second, on average
MOST_TABLES, MOST_LINES, MOST_CHOICES, FARTHEST = 200, 100, 20, 1000
MOST_TRIALS = 5000  # lines that checking one file tries
DRAWN = "block", "oval", "poly", "beam", "sign", "deco", "pad", "lift"
LISTS_OF_NAMES = "themes", "decos", "riders", "places", "borrows"
FOR_TRICKS = "spawn", "mover", "when", "wind", "gravity", "air"
ONCE_ONLY = "this trick may come twice: end each label in `$n`, or give it `most = 1`"
SAMPLE_BLANKS = {"x": 200, "y": 100, "w": 120, "h": 120, "m": 160, "b": 220, "n": 1, "twin": 2}
SAMPLE_SHIFT = "pad 1 10 390 60\npad 2 570 390 60\nriders 1>2 2>up"

_BY_LEVEL = re.compile(r"(-?[0-9]{1,5})~(-?[0-9]{1,5})")
_BLANK = re.compile(r"\$(twin|[xywhmbn])([+-][0-9]{1,4})?(?![-+]?[0-9.])")
_WHOLE = re.compile(r"-?[0-9]{1,4}")

Key = Annotated[str, Meta(pattern=r"^[\w-]{1,40}\Z", description="One word, which may have dashes")]
Words = Annotated[str, Meta(pattern=r"^[^\x00-\x1f#\x85\u2028\u2029]{1,400}\Z")]
Names = Annotated[tuple[str, ...], Meta(max_length=100)]
Level = Annotated[int, Meta(ge=1, le=10, description="The first level that has it")]
Lines = Annotated[str, Meta(max_length=10_000, description="As in a shift")]
Length = Annotated[int, Meta(ge=0, le=400)]
Stretch = tuple[Annotated[int, Meta(ge=-FARTHEST, le=FARTHEST)], Length]
Size = tuple[Annotated[int, Meta(ge=640, le=1920)], Annotated[int, Meta(ge=400, le=1200)]]
Mount: TypeAlias = Literal["floor", "corner", "wall", "roof", "air", "storey", "top"]
Choose: TypeAlias = Callable[[Sequence[str]], str]


class Place(Value):
    """A kind of place, such as a harbour. Those of one name share their pieces and tricks."""

    name: Key
    title: Annotated[Words, Meta(description="Of its shifts, as `Gull|Crab Quay|Bay`")]
    themes: Annotated[Names, Meta(min_length=1)]
    sizes: Annotated[
        tuple[Size, ...], Meta(min_length=1, max_length=20, description="Levels 1, 2: the first")
    ] = ((640, 400),)
    level: Level = 1
    ground: Annotated[str, Meta(description="A material; with none, there is no ground")] = ""
    sea: Annotated[bool, Meta(description="With a ground, it lies between the pieces")] = False
    enclosed: Annotated[bool, Meta(description="Walls and a roof, of the ground's kind")] = False
    rough: Annotated[int, Meta(ge=0, le=24, description="How uneven those are")] = 0
    hill: Annotated[Length, Meta(description="How far the ground may rise")] = 0
    gap: Annotated[Length, Meta(description="The least between pieces on the floor")] = 24
    decos: Annotated[Names, Meta(description="What stands in those gaps")] = ()
    riders: Annotated[Names, Meta(description="Passengers who come among the usual ones")] = ()
    borrows: Annotated[Names, Meta(description="Other places, whose pieces it has too")] = ()
    swaps: Annotated[
        tuple[tuple[str, str], ...],
        Meta(max_length=20, description="A material or deco of its pieces, and others: `a|b`"),
    ] = ()
    lines: Annotated[Lines, Meta(description="Its own `gravity`, `air` or `wind`")] = ""


class Piece(Value):
    """A drawing that places are put together from, such as a lighthouse."""

    name: Annotated[Words, Meta(description="For the comment above its lines")]
    places: Annotated[Names, Meta(min_length=1)]
    lines: Lines
    mount: Mount = "floor"
    level: Level = 1
    landmark: Annotated[bool, Meta(description="One such piece is tried first, and once")] = False
    taller: Annotated[Stretch, Meta(description="Beyond this y, it moves out by up to")] = (0, 0)
    wider: Annotated[Stretch, Meta(description="Beyond this x, it moves out by up to")] = (0, 0)


class Trick(Value):
    """Lines that change how a shift is flown, and the kind of spot that they need."""

    name: Key
    lines: Lines
    site: Literal["world", "open", "pair", "passage", "shaft", "column"] = "open"
    places: Annotated[Names, Meta(description="With none, it suits all")] = ()
    level: Level = 1
    room: Annotated[tuple[Length, Length], Meta(description="All that it reaches")] = (40, 40)
    detour: Annotated[bool, Meta(description="There must be a way round its room")] = True
    mild: Annotated[bool, Meta(description="It is no hazard: a shift has one such kind")] = False
    most: Annotated[int, Meta(ge=1, le=8, description="In one shift")] = 8


class Kit(Value):
    """A file in `generator/`; or all of them together."""

    place: tuple[Place, ...] = ()
    piece: tuple[Piece, ...] = ()
    trick: tuple[Trick, ...] = ()


Entry = TypeVar("Entry", Place, Piece, Trick)


def filled(lines: str, choose: Choose, level: int, **blanks: int) -> list[str]:
    """With each `a|b` chosen, each `8~4` set by the level, and each `$x+5` worked out.

    A line that starts with `?` may be left empty. Choices that are written alike come out alike.
    """
    chosen: dict[str, str] = {}

    def word_for(word: str) -> str:
        if "|" in word and word not in chosen:
            chosen[word] = choose(word.split("|"))
        word = _BY_LEVEL.sub(by_level, chosen.get(word, word))
        return _BLANK.sub(blank, word)

    def by_level(found: re.Match[str]) -> str:
        first, last = int(found[1]), int(found[2])
        return str(first + (2 * (last - first) * (level - 1) + 9) // 18)

    def blank(found: re.Match[str]) -> str:
        return str(blanks[found[1]] + int(found[2] or 0)) if found[1] in blanks else found[0]

    def line_for(line: str) -> str:
        if line.startswith("?"):
            line = choose([line[1:], ""])
        return " ".join("=".join(map(word_for, word.split("="))) for word in line.split())

    return [line_for(line.strip()) for line in lines.split("\n")]


@lru_cache(maxsize=2)
def kit_of(library: Definitions) -> Kit:
    """All of a library's, in an order that is the same on every system. Raises ContentError."""
    kits, mistakes = [], list[Diagnostic]()
    for _, path in sorted(library.names("generator").items()):
        try:
            kits.append(_read(TomlFile(path), library))
        except ContentError as error:
            mistakes += error.mistakes
    if mistakes:
        raise ContentError(mistakes)
    return Kit(
        place=tuple(it for kit in kits for it in kit.place),
        piece=tuple(it for kit in kits for it in kit.piece),
        trick=tuple(it for kit in kits for it in kit.trick),
    )


def check_kits(library: Definitions) -> None:
    """Try each choice in the first mod's lines, at the first level and the last."""
    if not (paths := library.mods[0].files("generator").values()):
        return
    kit, mistakes = kit_of(library), list[Diagnostic]()
    places = [*dict.fromkeys(place.name for place in kit.place)]
    furnished = {
        name for piece in kit.piece if "pad" in piece.lines.lower() for name in piece.places
    }
    for file in map(TomlFile, paths):
        for place, line in _entries(file, Place, library):
            _check_place(file, line, place, library)
            _check_names(file, line, "place", place.borrows, places)
            if furnished.isdisjoint([place.name, *place.borrows]):
                fix = f'add a `[[piece]]` with `places = ["{place.name}"]` and a `pad` line'
                file.mistakes.add(line, f"nothing in it has a pad: {fix}")
        for piece, line in _entries(file, Piece, library):
            _check_names(file, line, "place", piece.places, places)
            _check_lines(file, line, piece.lines, partial(_faults_of_drawing, library))
        for trick, line in _entries(file, Trick, library):
            _check_names(file, line, "place", trick.places, places)
            twice = trick.site == "pair" or (trick.site != "world" and trick.most > 1)
            _check_lines(file, line, trick.lines, partial(_faults_of_trick, library, twice))
        mistakes += file.mistakes.found
    if mistakes:
        raise ContentError(dict.fromkeys(mistakes))


def _check_place(file: TomlFile, line: int | None, place: Place, library: Definitions) -> None:
    _check_names(file, line, "theme", place.themes, library.names("themes"))
    _check_names(file, line, "passenger", place.riders, library.names("passengers"))
    _check_names(file, line, "kind", place.decos, DECO_KINDS)
    for old, new in place.swaps:
        is_deco = old in DECO_KINDS
        noun, known = ("deco", DECO_KINDS) if is_deco else ("material", library.names("materials"))
        _check_names(file, file.line_of("swaps", line), noun, (old, *new.split("|")), known)
    if place.enclosed and not place.ground:
        file.mistakes.add(line, 'it is enclosed, but by nothing: add `ground = "rock"`')
    _check_lines(file, line, place.lines, partial(_faults_of_trick, library, False))


def _read(file: TomlFile, library: Definitions) -> Kit:
    kit = Kit(
        place=tuple(it for it, _ in _entries(file, Place, library)),
        piece=tuple(it for it, _ in _entries(file, Piece, library)),
        trick=tuple(it for it, _ in _entries(file, Trick, library)),
    )
    entries: list[Place | Piece | Trick] = [*kit.place, *kit.piece, *kit.trick]
    if sum((it.lines.count("\n") + 1) * _choices(it.lines) for it in entries) > MOST_TRIALS:
        limit = f"{MOST_TRIALS:,} lines, each counted for every choice in its table's longest `a|b`"
        file.mistakes.add(1, f"too much in one file: the limit is {limit}")
    file.whole(Kit)  # whatever is left is unknown
    return kit


def _entries(
    file: TomlFile, kind: type[Entry], library: Definitions
) -> Iterator[tuple[Entry, int | None]]:
    for table, line in file.take_each(kind.__name__.lower(), MOST_TABLES):
        if entry := file.convert(table, kind, line, ground=library.names("materials")):
            lists = {it: getattr(entry, it, None) for it in LISTS_OF_NAMES}
            lower = {it: tuple(map(str.lower, names)) for it, names in lists.items() if names}
            name = entry.name if kind is Piece else entry.name.lower()
            yield replace(entry, name=name, **lower), line


def _check_names(
    file: TomlFile, start: int | None, what: str, names: Sequence[str], known: Collection[str]
) -> None:
    for name in names:
        if name not in known:
            file.mistakes.add(file.line_with(name, start), unknown(what, name, known))


def _check_lines(
    file: TomlFile,
    start: int | None,
    lines: str,
    faults_of: Callable[[list[str]], Iterator[tuple[int, str]]],
) -> None:
    first = file.line_of("lines", start) or 1
    choices = _choices(lines)
    if lines.count("\n") > MOST_LINES or choices > MOST_CHOICES:
        limit = f"{MOST_LINES} lines, and {MOST_CHOICES} choices in a word"
        file.mistakes.add(first, f"too long: the limit is {limit}")
        return
    first += file.lines[first - 1].rstrip().endswith(('"""', "'''")) and "\n" in lines
    for index, line in enumerate(lines.split("\n")):
        if found := re.search(r"\S*([0-9]\.[0-9]+~|~-?[0-9]*\.[0-9])\S*", line):
            file.mistakes.add(first + index, f"{quoted(found[0])}: `~` takes whole numbers only")
            return
    for turn in range(choices):

        def choose(words: Sequence[str], turn: int = turn) -> str:
            return words[turn % len(words)]

        for level in (LEVELS[0], LEVELS[-1])[: 1 + ("~" in lines)]:
            for index, message in faults_of(filled(lines.replace("?", ""), choose, level)):
                file.mistakes.add(first + index, message)


def _choices(lines: str) -> int:
    return max((word.count("|") + 1 for word in lines.split()), default=1)


def _faults_of_drawing(library: Definitions, lines: list[str]) -> Iterator[tuple[int, str]]:
    for index, line in enumerate(lines):
        try:
            if keyword := keyword_of(line):
                _check_drawn(line, keyword, library)
        except WordError as error:
            yield index, str(error)


def _check_drawn(line: str, keyword: str, library: Definitions) -> None:
    if keyword not in DRAWN:
        raise WordError(unknown("keyword of a piece", keyword, DRAWN))
    words, mistakes = words_of(line)[1:], Diagnostics("")
    is_deck = keyword in ("pad", "lift")
    if is_deck and len(words) != (3 if keyword == "pad" else 5):
        raise WordError("it gets its number later: write `pad X Y W` or `lift X Y W Y2 SECONDS`")
    written = " ".join([keyword, *["1"] * is_deck, *words])
    values: list[Any] | None = read_values(cut_line(written, 1, keyword), mistakes, library.names)
    if values is None:
        raise WordError(mistakes.found[0].message)
    for word, value in zip(words, values[is_deck:], strict=False):
        if not isinstance(value, str) and not (_WHOLE.fullmatch(word) and abs(value) <= FARTHEST):
            raise WordError(f"{quoted(word)} must be a whole number within ±{FARTHEST:,}")
    if keyword == "lift" and abs(values[4] - values[2]) > QUICKEST_LIFT * values[5] / 2:
        raise WordError(
            f"too quick to land on: give it a second for each {QUICKEST_LIFT} that it goes"
        )
    if is_deck and values[3] < NARROWEST_DECK:
        raise WordError(f"too narrow for every craft: make it at least {NARROWEST_DECK} wide")


def words_of(line: str) -> list[str]:
    """Of a piece's line, without its comment."""
    return [word.rstrip(",;") for word in line.partition("#")[0].split() if word.rstrip(",;")]


def _faults_of_trick(
    library: Definitions, twice: bool, lines: list[str]
) -> Iterator[tuple[int, str]]:
    for index, line in enumerate(lines):
        if (keyword := keyword_of(line)) and keyword not in FOR_TRICKS:
            yield index, unknown("keyword of a trick", keyword, FOR_TRICKS)
            return
    copies = [SAMPLE_BLANKS, SAMPLE_BLANKS | {"n": 2, "twin": 1}][: 1 + twice]
    laid = [it for blanks in copies for it in filled("\n".join(lines), min, 1, **blanks)]
    _, mistakes = read_draft("\n".join([*laid, SAMPLE_SHIFT]), library, "")
    for mistake in mistakes:
        is_copy = len(lines) < (mistake.line or 0) <= len(laid)
        if is_copy and "twice" in mistake.message:
            yield (mistake.line or 0) - 1 - len(lines), ONCE_ONLY
        elif not is_copy:
            yield min(mistake.line or 1, len(lines)) - 1, mistake.message
