import pytest

from hovercab.editor import riders
from hovercab.editor.fields import fields_of_row, settings_fields
from hovercab.editor.spawn_fields import spawn_fields
from hovercab.loading.numbers import WordError
from hovercab.loading.shifts.grammar import FORMS
from tests.editing import bench_of, line, written
from tests.helpers import LIBRARY, TWO_PADS


def fields(bench):
    """Of its first line, and of the shift."""
    text, first = bench.text, bench.text.rows[0].id
    found = settings_fields(text, bench.now.checked.shift, bench.supplies)
    found += fields_of_row(text, first, bench.supplies)
    if text.lines[first].startswith("spawn"):
        found += spawn_fields(text, first, bench.now.library)
    return {f"{field.group}.{field.name}": field for field in found}


@pytest.mark.parametrize(
    ("before", "name", "typed", "after"),
    [
        ("BLOCK Ice  1,0  2; 3 4 # a", "block.W", "7,5", "BLOCK Ice  1,0  2; 7,5 4 # a"),
        ("fuel 0 99 50 # a", "fuel.STOCK", "40", "fuel 0 99 50 40 # a"),
        ("fuel 0 99 50  40 # a", "fuel.STOCK", "", "fuel 0 99 50 # a"),
        ("sign red 1 2 3 4  OLD  # a", "sign.TEXT", "No. #1", "sign red 1 2 3 4  No. #1  # a"),
        ("wind 5", "wind.GUST", "30", "wind 5 30 6"),
        ("# a", "gravity.G", "0.5", "# a\ngravity 0.5\n"),
        ("# a", "gravity.G", "1", "# a"),
        ("# a", "size.H", "800", "# a\nsize 640 800\n"),
        ("sea 300\n", "sea.Y", "", ""),
        ("gate 1", "gate.TO", "90", "gate 1 90"),
        ("spawn van 0 99 swing.DX = 5 # a", "Swing.dx", "9", "spawn van 0 99 swing.DX=9 # a"),
        ("spawn van 0 99 Swing.dx=5 -Deadly", "Swing.dx", "200", "spawn van 0 99 -Deadly"),
        (
            "spawn van 0 99 Swing.dx=5",
            "spawn.LABEL",
            "My Van",
            "spawn van 0 99 as myvan Swing.dx=5",
        ),
        ("spawn ferry 0 99", "Ferry.path", "9,0 9,9", "spawn ferry 0 99 Ferry.path=9,0 9,9"),
    ],
)
def test_typing_a_value(before, name, typed, after):
    assert fields(bench_of(before))[name].write(typed).data.decode() == after


@pytest.mark.parametrize(
    ("name", "typed"),
    [("gravity.G", "9"), ("spawn.X", "left"), ("spawn.Y", ""), ("Swing.seconds", "0")],
)
def test_a_wrong_value_is_refused(name, typed):
    with pytest.raises(WordError):
        fields(bench_of("spawn van 0 99"))[name].write(typed)


def test_every_setting_of_the_grammar_has_a_field_that_shows_its_default():
    found = fields(bench_of(TWO_PADS))
    assert {field.group for field in found.values()} >= {k for k, f in FORMS.items() if f.once}
    assert [found[name].value for name in ("air.P", "gate.TO", "sea.Y")] == ["0.2", "360", ""]
    assert "van" not in found["craft.BLUEPRINT"].choices


@pytest.mark.parametrize("name", LIBRARY.names("blueprints"))
def test_every_field_of_every_blueprint_can_be_read_back_as_it_is_shown(name):
    bench = bench_of(f"spawn {name} 200 200\n{TWO_PADS}")
    for field in spawn_fields(bench.text, bench.text.rows[0].id, LIBRARY):
        assert field.write(field.value) == bench.text, field.name


def test_choosing_a_link_gives_its_target_a_label():
    bench = bench_of("spawn button 9 99\nspawn door 50 99\nspawn door 99 99 as b\nspawn van 9 9\n")
    assert fields(bench)["Switch.doors"].choices[1:] == ("door1", "b")
    for label in ("door1", "b", "door1"):
        bench.edit(fields(bench)["Switch.doors"].write(label))
    assert written(bench).startswith(
        "spawn button 9 99 Switch.doors=b\nspawn door 50 99 as door1\n"
    )


def test_riders_are_changed_where_they_stand():
    bench = bench_of("riders 1 > 2,  2->1:Builder # a\nriders 1→up\n")
    assert riders.rides_in(bench.text) == [("1", "2", ""), ("2", "1", "builder"), ("1", "up", "")]
    bench.edit(riders.swapped(bench.text, 0, 1))
    bench.edit(riders.without(bench.text, 2))
    bench.edit(riders.changed(bench.text, 1, riders.Ride("1", "up")))
    assert written(bench) == "riders 2->1:Builder,  1>up # a\n"


def test_added_riders_call_at_every_pad():
    bench = bench_of("")
    for _ in range(3):
        bench.edit(riders.with_ride(bench.text, riders.next_ride(bench.text, [1, 4, 7])))
    assert line(bench, "riders") == "riders 1>4 4>7 7>1 1>up"


def test_a_twin_that_leads_elsewhere_is_not_linked_back():
    others = "spawn portal 50 99 as b Portal.twin=c\nspawn portal 99 99 as c\n"
    bench = bench_of(f"spawn portal 9 99\n{others}")
    bench.edit(fields(bench)["Portal.twin"].write("b"))
    assert written(bench) == f"spawn portal 9 99 Portal.twin=b\n{others}"
