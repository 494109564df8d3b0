from itertools import pairwise

import pytest

from hovercab.editor.ruler import Ruler, measure
from hovercab.editor.tools.making import USUAL, Make, MakePolygon
from hovercab.editor.tools.paths import Hail, Measure
from hovercab.editor.tools.select import Erase, Select, handles_on
from hovercab.loading.shifts.grammar import FORMS
from tests.editing import bench_of, drag, line, row, written
from tests.helpers import TWO_PADS, shift_of

HOUSE = "block brick 103 203 150 97\n"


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
    bench = bench_of(HOUSE)
    drag(Make(bench, keyword, look), *points)
    assert line(bench, keyword) == made
    bench.document.undo()
    assert written(bench) == HOUSE


def test_without_snapping_places_are_whole_numbers():
    bench = bench_of(HOUSE)
    drag(Make(bench, "block", "wood"), (251.2, 301.4), (301.7, 204.1), snaps=False)
    assert line(bench, "block") == "block wood 251 204 51 97"


def test_a_drag_paints_a_row_as_one_step():
    bench = bench_of("")
    drag(Make(bench, "spawn", "crate"), (100, 300), (200, 300), (300, 300))
    boxes = [figure.box for figure in bench.now.figures.values()]
    assert len(boxes) == len(bench.selected) > 5
    assert all(0 < b[0] - a[2] <= 3 and a[1] == b[1] for a, b in pairwise(boxes))
    bench.document.undo()
    assert written(bench) == ""


def test_pads_take_the_free_numbers_until_there_is_none():
    bench = bench_of("pad 2 0 50 30\nspawn ferry 0 70 Deck.number=4\n")
    for y in range(100, 400, 30):
        drag(Make(bench, "pad"), (400, y))
    assert bench.now.checked.pads == tuple(range(1, 10))
    assert len(bench.text.rows) == 9


def test_a_polygon_is_closed_at_its_first_corner_and_is_kept_safe_before():
    bench = bench_of("")
    tool = MakePolygon(bench, "poly", "rock")
    for corner in (100, 300), (150, 200), (200, 300):
        drag(tool, corner)
    assert (written(bench), len(bench.sketch.applied_to(bench.text).rows)) == ("", 1)
    drag(tool, (101, 299))
    assert written(bench) == "poly rock 100 300 150 200 200 300\n"


def test_new_lines_go_with_their_sort():
    bench = bench_of("name A\n\n# houses\n" + HOUSE + "\npad 1 0 99 50\n\nriders 1>up")
    for keyword in ("mover", "sea", "oval", "fuel"):
        drag(Make(bench, keyword, "ice"), (400, 300))
    assert [it.line.partition(" ")[0] for it in bench.text.rows] == [
        *("name", "sea", "", "#", "block", "oval", "", "pad", "fuel", "mover", "", "riders")
    ]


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
    bench = bench_of(before)
    bench.select(bench.text.lines)
    drag(Select(bench), start, (0, 0), end)
    assert written(bench) == after
    bench.document.undo()
    assert written(bench) == before


def test_a_click_moves_nothing_and_finds_the_small_thing_on_the_large_one():
    bench = bench_of("deco door 150 290\n" + HOUSE + "poly ice 0 0 400 0 0 100\n")
    drag(Select(bench), (150, 285), (151, 285))
    assert (bench.selected, bench.document.can_undo) == ([row(bench, "deco")], False)
    drag(Select(bench), (390, 90))  # within the polygon's box, but not the polygon
    assert bench.selected == []


def test_many_are_selected_by_a_frame_or_with_shift_and_move_together():
    bench = bench_of(TWO_PADS + HOUSE)
    drag(Select(bench), (20, 190), (300, 320))
    drag(Select(bench), (500, 182), adds=True)
    drag(Select(bench), (200, 250), adds=True)
    drag(Select(bench), (500, 182), (510, 132))
    assert written(bench) == "pad 1 50 250 100\npad 2 500 130 100\nriders 1>2 2>up\n" + HOUSE


def test_a_right_click_erases_a_corner_or_all_that_it_is_dragged_over():
    bench = bench_of("poly ice 300 50 400 50 400 90 300 90\n" + TWO_PADS)
    bench.select([row(bench, "poly")])
    drag(Erase(bench), (400, 90))
    drag(Erase(bench), (50, 302), (200, 200), (500, 182))
    assert written(bench) == "poly ice 300 50 400 50 300 90\nriders 1>2 2>up\n"
    assert all(handle.without is None for handle in handles_on(bench))


def test_copies_get_numbers_and_labels_of_their_own_and_link_to_each_other():
    text = "pad 1 0 99 50\nspawn door 9 99 as a\nspawn button 50 99 Switch.doors=a,far\n"
    bench = bench_of(text)
    bench.select(bench.text.lines)
    bench.duplicate()
    assert bench.copy().splitlines() == [
        "pad 2 10 109 50",
        "spawn door 19 109 as a1",
        "spawn button 60 109 Switch.doors=a1,far",
    ]


def test_pasting_takes_only_things_and_puts_them_at_the_pointer():
    bench = bench_of("")
    bench.paste("Dear Sir,\r\ntheme night\r\nblock ice 0 0 20 20\r\n", (300, 200))
    assert written(bench) == "block ice 290 190 20 20\n"


def test_reordering():
    bench = bench_of("deco tree 1 1\n# house\n" + HOUSE + "oval ice 1 1 9 9\npad 1 0 99 50\n")
    bench.select([row(bench, "block")])
    orders = []
    for to_front in (True, True, False):
        bench.restack(to_front=to_front)
        orders.append("".join(it.line[0] for it in bench.text.rows))
    assert orders == ["d#obp", "d#obp", "bd#op"]


def test_riders_are_hailed_from_pad_to_pad_and_the_last_wants_up():
    bench = bench_of("pad 1 40 300 100\npad 2 490 180 100\n")
    tool, one, two = Hail(bench), (90, 290), (540, 180)
    drag(tool, one)
    drag(tool, two)
    assert line(bench, "riders") == "riders 1>2 2>up"
    drag(tool, two, one)
    assert line(bench, "riders") == "riders 1>2 2>1 1>up"
    drag(tool, two, (320, 30))
    assert line(bench, "riders") == "riders 1>2 2>1 2>up"
    assert bench.now.checked.faults == ()


def test_the_ruler_measures_a_path_in_a_scale_that_is_dragged_out():
    ruler = Ruler()
    tool = Measure(bench_of(""), ruler)
    drag(tool, (0, 0), (30, 40))
    ruler.calibrate(10)
    for point in (100, 100), (400, 100), (400, 500):
        drag(tool, point)
    found = measure(ruler.points, shift_of(TWO_PADS))
    assert (found.units, found.fare, ruler.metres_per_unit) == (700, 200 + 500, 0.2)
    assert tool.cancel()
    assert (ruler.points, ruler.metres_per_unit) == ([], 0.2)


@pytest.mark.parametrize("craft", ["cab", "balloon", "glider"])
@pytest.mark.parametrize("gravity", [0, 1.8])
def test_the_ruler_takes_any_craft(craft, gravity):
    found = measure([(0, 0), (90, 90)], shift_of(f"{TWO_PADS}craft {craft}\ngravity {gravity}"))
    assert found.seconds > 0
    assert found.tanks >= 0
