from itertools import pairwise

import pytest

from hovercab.editor.tools.make import USUAL, Make, MakePolygon
from hovercab.loading.shifts.grammar import FORMS
from tests.editing import HOUSE, drag, line, workspace_of, written


def test_every_keyword_that_is_a_thing_has_a_tool():
    assert {keyword for keyword, form in FORMS.items() if not form.once} <= {*USUAL, "poly"}


@pytest.mark.parametrize(
    ("keyword", "look", "points", "made"),
    [
        ("block", "wood", [(401, 99), (349, 151)], "block wood 350 100 50 50"),
        ("block", "wood", [(251, 301), (301, 204)], "block wood 253 203 47 97"),
        ("oval", "ice", [(400, 100)], "oval ice 370 80 60 40"),
        ("beam", "", [(400, 150), (350, 100)], "beam 400 150 350 100"),
        ("pad", "", [(150, 208)], "pad 1 115 198 70"),
        ("pad", "", [(150, 195), (155, 400)], "pad 1 150 198 24"),
        ("fuel", "", [(700, 10)], "fuel 580 36 60"),
        ("lift", "", [(400, 350)], "lift 1 370 350 60 270 8"),
        ("lift", "", [(400, 60)], "lift 1 370 60 60 140 8"),
        ("deco", "tree", [(151, 201)], "deco tree 150 203"),
        ("gate", "", [(5, 300)], "gate 0 80"),
        ("sea", "", [(500, 100), (500, 351)], "sea 350"),
    ],
)
def test_what_a_click_or_a_drag_makes(keyword, look, points, made):
    work = workspace_of(HOUSE)
    drag(Make(work, keyword, look), *points)
    assert line(work, keyword) == made
    work.document.undo()
    assert written(work) == HOUSE


def test_without_snapping_places_are_whole_numbers():
    work = workspace_of(HOUSE)
    drag(Make(work, "block", "wood"), (251.2, 301.4), (301.7, 204.1), snaps=False)
    assert line(work, "block") == "block wood 251 204 51 97"


def test_a_drag_paints_a_row_as_one_step():
    work = workspace_of("")
    drag(Make(work, "spawn", "crate"), (100, 300), (200, 300), (300, 300))
    boxes = [figure.box for figure in work.now.figures.values()]
    assert len(boxes) == len(work.selected) > 5
    assert all(0 < b[0] - a[2] <= 3 and a[1] == b[1] for a, b in pairwise(boxes))
    work.document.undo()
    assert written(work) == ""


def test_pads_take_the_free_numbers_until_there_is_none():
    work = workspace_of("pad 2 0 50 30\nspawn ferry 0 70 Deck.number=4\n")
    for y in range(100, 400, 30):
        drag(Make(work, "pad"), (400, y))
    assert work.now.checked.pads == tuple(range(1, 10))
    assert len(work.text.rows) == 9


def test_a_polygon_is_closed_at_its_first_corner_and_is_kept_safe_before():
    work = workspace_of("")
    tool = MakePolygon(work, "poly", "rock")
    for corner in (100, 300), (150, 200), (200, 300):
        drag(tool, corner)
    assert (written(work), len(work.sketched.rows)) == ("", 1)
    drag(tool, (101, 299))
    assert written(work) == "poly rock 100 300 150 200 200 300\n"


def test_new_lines_go_with_their_sort():
    work = workspace_of("name A\n\n# houses\n" + HOUSE + "\npad 1 0 99 50\n\nriders 1>up")
    for keyword in ("mover", "sea", "oval", "fuel"):
        drag(Make(work, keyword, "ice"), (400, 300))
    assert [it.line.partition(" ")[0] for it in work.text.rows] == [
        *("name", "sea", "", "#", "block", "oval", "", "pad", "fuel", "mover", "", "riders")
    ]
