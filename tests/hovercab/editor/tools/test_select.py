import pytest

from hovercab.editor.tools.select import Erase, Select, handles_on
from tests.editing import HOUSE, drag, row, workspace_of, written
from tests.helpers import TWO_PADS


@pytest.mark.parametrize(
    ("before", "start", "end", "after"),
    [
        ("block ice 100 100 60 60", (130, 130), (141, 99), "block ice 110 70 60 60"),
        ("block ice 100 100 60 60", (100, 100), (80, 300), "block ice 80 158 80 2"),
        ("pad 1 100 100 60", (160, 102), (0, 0), "pad 1 100 100 24"),
        ("lift 1 100 300 60 200 8", (130, 202), (180, 152), "lift 1 100 300 60 150 8"),
        ("lift 1 100 300 60 200 8", (120, 302), (120, 312), "lift 1 100 310 60 210 8"),
        (
            "mover van 100 100 30 20 90 0 6",
            (205, 110),
            (215, 160),
            "mover van 100 100 30 20 100 50 6",
        ),
        ("beam 100 100 200 100", (200, 100), (210, 150), "beam 100 100 210 150"),
        (
            "poly ice 100 100 200 100 100 200",
            (150, 100),
            (150, 80),
            "poly ice 100 100 150 80 200 100 100 200",
        ),
        ("gate 280 360", (300, 30), (200, 200), "gate 180 260"),
        ("spawn van 100 100", (318, 108), (218, 158), "spawn van 100 100 Swing.dx=100 Swing.dy=50"),
        (
            "spawn pigeon 100 100 Bird.perches=80,0",
            (211, 79),
            (306, 104),
            "spawn pigeon 100 100 Bird.perches=80,0 200,0",
        ),
        (
            "spawn door 100 100",
            (112, 160),
            (120, 200),
            "spawn door 100 100 Body.width=20 Body.height=100",
        ),
        (
            "spawn tow-truck 9 99 Boss.arena=100,200,300,100",
            (400, 300),
            (450, 350),
            "spawn tow-truck 9 99 Boss.arena=100,200,350,150",
        ),
        ("pad 1 700 100 60 # outside", (730, 102), (130, 102), "pad 1 100 100 60 # outside"),
    ],
)
def test_dragging_a_thing_or_its_handle(before, start, end, after):
    work = workspace_of(before)
    work.select(work.text.lines)
    drag(Select(work), start, (0, 0), end)
    assert written(work) == after
    work.document.undo()
    assert written(work) == before


def test_a_click_moves_nothing_and_finds_the_small_thing_on_the_large_one():
    work = workspace_of("deco door 150 290\n" + HOUSE + "poly ice 0 0 400 0 0 100\n")
    drag(Select(work), (150, 285), (151, 285))
    assert (work.selected, work.document.can_undo) == ([row(work, "deco")], False)
    drag(Select(work), (390, 90))  # within the polygon's box, but not the polygon
    assert work.selected == []


def test_many_are_selected_by_a_frame_or_with_shift_and_move_together():
    work = workspace_of(TWO_PADS + HOUSE)
    drag(Select(work), (20, 190), (300, 320))
    drag(Select(work), (500, 182), adds=True)
    drag(Select(work), (200, 250), adds=True)
    drag(Select(work), (500, 182), (510, 132))
    assert written(work) == "pad 1 50 250 100\npad 2 500 130 100\nriders 1>2 2>up\n" + HOUSE


def test_a_right_click_erases_a_corner_or_all_that_it_is_dragged_over():
    work = workspace_of("poly ice 300 50 400 50 400 90 300 90\n" + TWO_PADS)
    work.select([row(work, "poly")])
    drag(Erase(work), (400, 90))
    drag(Erase(work), (50, 302), (200, 200), (500, 182))
    assert written(work) == "poly ice 300 50 400 50 300 90\n"
    assert all(handle.without is None for handle in handles_on(work))
