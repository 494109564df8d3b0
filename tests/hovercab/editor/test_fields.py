import pytest

from hovercab.editor.forms.slots import fields_of_row, label_fields, settings_fields
from hovercab.editor.forms.spawned import spawn_fields
from hovercab.loading.diagnostics import WordError
from hovercab.loading.shifts.grammar import FORMS
from tests.editing import workspace_of, written
from tests.helpers import LIBRARY, TWO_PADS


def fields(work):
    """Of its first line, and of the shift."""
    text, first = work.text, work.text.rows[0].id
    found = settings_fields(text, work.now.checked.shift, work.catalogue)
    found += fields_of_row(text, first, work.catalogue)
    if text.lines[first].startswith("spawn"):
        found += label_fields(text, first, work.now.library)
        found += spawn_fields(text, first, work.now.library)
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
    assert fields(workspace_of(before))[name].write(typed).data.decode() == after


@pytest.mark.parametrize(
    ("name", "typed"),
    [("gravity.G", "9"), ("spawn.X", "left"), ("spawn.Y", ""), ("Swing.seconds", "0")],
)
def test_a_wrong_value_is_refused(name, typed):
    with pytest.raises(WordError):
        fields(workspace_of("spawn van 0 99"))[name].write(typed)


def test_every_setting_of_the_grammar_has_a_field_that_shows_its_default():
    found = fields(workspace_of(TWO_PADS))
    assert {field.group for field in found.values()} >= {k for k, f in FORMS.items() if f.once}
    assert [found[name].value for name in ("air.P", "gate.TO", "sea.Y")] == ["0.2", "360", ""]
    assert "van" not in found["craft.BLUEPRINT"].choices


@pytest.mark.parametrize("name", LIBRARY.names("blueprints"))
def test_every_field_of_every_blueprint_can_be_read_back_as_it_is_shown(name):
    work = workspace_of(f"spawn {name} 200 200\n{TWO_PADS}")
    for field in spawn_fields(work.text, work.text.rows[0].id, LIBRARY):
        assert field.write(field.value) == work.text, field.name


def test_choosing_a_link_gives_its_target_a_label():
    work = workspace_of(
        "spawn button 9 99\nspawn door 50 99\nspawn door 99 99 as b\nspawn van 9 9\n"
    )
    assert fields(work)["Switch.doors"].choices[1:] == ("door1", "b")
    for label in ("door1", "b", "door1"):
        work.edit(fields(work)["Switch.doors"].write(label))
    assert written(work).startswith("spawn button 9 99 Switch.doors=b\nspawn door 50 99 as door1\n")


def test_a_twin_that_leads_elsewhere_is_not_linked_back():
    others = "spawn portal 50 99 as b Portal.twin=c\nspawn portal 99 99 as c\n"
    work = workspace_of(f"spawn portal 9 99\n{others}")
    work.edit(fields(work)["Portal.twin"].write("b"))
    assert written(work) == f"spawn portal 9 99 Portal.twin=b\n{others}"
