"""Any run of edits, on files as people save them."""

import codecs
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hovercab.editor.document import Document
from hovercab.editor.forms.slots import fields_of_row, settings_fields
from hovercab.editor.forms.spawned import spawn_fields
from hovercab.editor.text import riders
from hovercab.editor.text.items import item_of, items_in
from hovercab.editor.text.names import number_of
from hovercab.editor.tools.make import USUAL, Make, MakePolygon
from hovercab.editor.tools.select import Erase, Select, handles_on
from hovercab.loading.diagnostics import WordError
from hovercab.loading.mods.mod import BASE_GAME
from hovercab.loading.parsing.text import read_text
from hovercab.loading.shifts.reader import read_draft
from hovercab.loading.shifts.words import cut
from tests.editing import drag, workspace_of
from tests.helpers import LIBRARY, ROOT

UNTIDY = """\
# Café du Nord, by someone with habits
NAME   Pier #9   # keeps its number
\ttheme\tDUSK

block brick  40,  290;  150 95   # the house
poly rock 300 400 330,5 340 380 400
blok what is this
sign cyan 250 120 90 24 CAFÉ  # hangs high
oval sand 500 350 60 −30
deco lamp 230 385#tight
pad 1 60 285 100
lift 2 475 210 90 120 8
fuel 290 380 70
mover van 100 100 30 15 120 0 6 # traffic
spawn ferry 200 200 as Boat Ferry.path = 100,0 100,-50  Deck.number=3 # sails
spawn portal 20 100
spawn portal 580 100
riders 1 > 2,  2->1   # there and back
riders 1→up"""
SAVED_AS = {
    "utf-8": UNTIDY.encode(),
    "bom and crlf": codecs.BOM_UTF8 + (UNTIDY + "\n").replace("\n", "\r\n").encode(),
    "utf-16": UNTIDY.replace("\n", "\r\n").encode("utf-16"),
    "utf-16, big end": codecs.BOM_UTF16_BE + UNTIDY.encode("utf-16-be"),
    "utf-16, no mark": UNTIDY.encode("utf-16-le"),
    "windows-1252": UNTIDY.replace("−", "-").replace("→", ">").encode("cp1252"),
    "mixed ends": UNTIDY.replace("\n", "\r", 2).replace("\n", "\r\n", 5).encode(),
    "empty": b"",
}
SHIPPED = sorted([*BASE_GAME.rglob("*.txt"), *(ROOT / "tests" / "awkward").glob("*.txt")])
LOOKS = {"sign": "red", "deco": "bush", "mover": "drone", "spawn": "pigeon"}

points = st.tuples(st.floats(-20, 660), st.floats(-20, 420))
picks = st.integers(0, 1000)
typed = st.sampled_from(
    ["", "7", "2", "0,5", "-40", "x y", "Ω #1", "# a # b", "1 2 3 4"]
) | st.text(max_size=5)
edits = st.lists(
    st.tuples(
        st.sampled_from(
            [
                *("make", "polygon", "move", "reshape", "erase", "nudge", "delete", "duplicate"),
                *("restack", "field", "field", "setting", "ride", "unride", "undo", "redo"),
            ]
        ),
        picks,
        picks,
        points,
        points,
        typed,
    ),
    max_size=10,
)
files = st.sampled_from(list(SAVED_AS.values()))


def one_of(things, pick):
    things = list(things)
    return things[pick % len(things)] if things else None


def perform(work, edit):
    """Returns the rows that the edit is about."""
    what, first, second, a, b, word = edit
    text, chosen = work.text, one_of(work.now.figures, first)
    work.select([] if chosen is None else [chosen])
    own = set(work.selected)
    match what:
        case "make":
            keyword = one_of(USUAL, first)
            drag(Make(work, keyword, LOOKS.get(keyword, "wood")), a, *[b] * (second % 2))
            return {row for row, item in items_in(text, keyword) if item.is_setting}
        case "polygon":
            tool = MakePolygon(work, "poly", "ice")
            for corner in (a, b, (first, second)):
                drag(tool, corner)
            tool.finish()
            return set()
        case "move" if own:
            drag(Select(work), work.now.figures[chosen].middle, a)
            return set(work.selected)
        case "reshape" if handle := one_of(handles_on(work), second):
            drag(Select(work), handle.point, a)
            return set(work.selected)
        case "erase":
            own.add(work.row_at(a, 4))
            drag(Erase(work), a)
            return own | naming(text, own)
        case "nudge":
            work.nudge(first % 3 - 1, second % 3 - 1)
        case "delete":
            work.delete()
            return own | naming(text, own)
        case "duplicate":
            work.duplicate()
            return set()
        case "restack":
            work.restack(to_front=bool(second % 2))
        case "field" if own:
            fields = fields_of_row(text, chosen, work.catalogue)
            if item_of(text.lines[chosen]).keyword == "spawn":
                fields += spawn_fields(text, chosen, work.now.library)
            field = one_of(fields, second)
            set_field(work, field, word, second)
            if field.name == "twin":  # which gives the other its label
                own |= {row for row, _ in items_in(text, "spawn")}
        case "setting":
            field = one_of(settings_fields(text, work.now.checked.shift, work.catalogue), first)
            if field.group != "size":  # a large field only takes time
                set_field(work, field, word, second)
            return {row for row, _ in items_in(text, field.group)}
        case "ride" | "unride":
            if what == "ride":
                work.edit(riders.with_ride(text, riders.next_ride(text, [1, 2, 3])))
            elif rides := riders.rides_in(text):
                work.edit(riders.without(text, first % len(rides)))
            return {row for row, _ in items_in(text, "riders")}
        case "undo" | "redo":
            getattr(work.document, what)()
            return set(text.lines)
    return own


def naming(text, rows):
    """The rows that may name these, if they are pads or have labels."""
    erased = [item for row, item in items_in(text) if row in rows]
    keywords = {"riders", "start"} if any(number_of(it, LIBRARY) for it in erased) else set()
    labels = {item.label for item in erased} - {""}
    return {
        row
        for row, item in items_in(text)
        if item.keyword in keywords or any(f"={label}" in item.line.lower() for label in labels)
    }


def set_field(work, field, word, pick):
    with suppress(WordError):
        work.edit(field.write(one_of(field.choices, pick) or word))


@settings(max_examples=60)
@given(files, edits)
def test_any_run_of_edits_all_undone_gives_the_original_bytes(data, run):
    work = workspace_of(data)
    for edit in run:
        perform(work, edit)
        assert work.document.unsaved == (work.text.data != data)
    last = work.text.data
    steps = 0
    while work.document.can_undo:
        work.document.undo()
        steps += 1
    assert work.text.data == data
    assert steps <= len(run)
    for _ in range(steps):
        work.document.redo()
    assert work.text.data == last


@settings(max_examples=60)
@given(files, edits)
def test_after_any_run_of_edits_saving_and_opening_gives_the_same_shift(
    tmp_path_factory, data, run
):
    work, path = workspace_of(data), tmp_path_factory.getbasetemp() / "shift.txt"
    for edit in run:
        perform(work, edit)
    work.document.save_as(path)
    assert Document.open(path).text.plain == work.text.plain
    in_the_game = "".join(f"{line}\n" for line in read_text(path).splitlines())
    assert read_draft(in_the_game, LIBRARY, "a") == read_draft(work.text.plain, LIBRARY, "a")


@settings(max_examples=120)
@given(files, edits)
def test_an_edit_changes_only_its_own_lines_and_keeps_their_comments(data, run):
    work = workspace_of(data)
    for edit in run:
        before = work.text
        own = perform(work, edit)
        others = [row for row in before.rows if row.id not in own]
        assert [row for row in work.text.rows if row in others] == others
        for row in own & before.lines.keys() & work.text.lines.keys():
            for comment in (
                "# the house",
                "# hangs high",
                "# sails",
                "# keeps its number",
                "#tight",
            ):
                assert before.lines[row].endswith(comment) == work.text.lines[row].endswith(comment)


@pytest.mark.parametrize("data", SAVED_AS.values(), ids=SAVED_AS)
def test_opened_and_saved_a_file_is_the_same_however_it_was_saved(tmp_path, data):
    (tmp_path / "a.txt").write_bytes(data)
    Document.open(tmp_path / "a.txt").save_as(tmp_path / "b.txt")
    assert (tmp_path / "b.txt").read_bytes() == data


@pytest.mark.parametrize("data", [d for d in SAVED_AS.values() if d], ids=list(SAVED_AS)[:-1])
def test_a_nudge_changes_one_digit_of_the_file(data):
    work = workspace_of(data)
    work.select([work.row_at((100, 350), 4)])
    work.nudge(1, 0)
    assert sum(a != b for a, b in zip(work.text.data, data, strict=True)) == 1


def test_every_shipped_shift_survives_opening_and_saving(tmp_path):
    assert len(SHIPPED) > 26
    for path in SHIPPED:
        Document.open(path).save_as(tmp_path / "copy.txt")
        assert (tmp_path / "copy.txt").read_bytes() == path.read_bytes(), path


@given(st.text(" \t#,;aé1", max_size=12), st.text(" #,;bΩ", max_size=8))
def test_the_reader_finds_the_text_that_was_typed_whatever_stood_there(tail, text):
    item = item_of(f"sign red 1 2 3 4{tail}")
    if item.words == ("red", "1", "2", "3", "4"):
        read = cut(item.with_text(text), 1, "sign", 5)
        assert read.words == item.words
        if text != item.text:
            assert read.text == " ".join(w for w in text.split() if w.strip(",;") != "#").lstrip(
                ",; "
            )
