import pytest

from hovercab.editor.forms.slots import fields_of_row, label_fields
from hovercab.editor.forms.spawned import spawn_fields
from hovercab.loading.diagnostics import WordError
from tests.editing import row, workspace_of, written

SHIFT = """\
pad {0} 40 300 60
pad {1} 240 300 60 # a
spawn pad 440 300 Deck.number={2}
spawn crate 250 270 Tow.goal={0}
start {1}
riders {0}>{1} {1}>{2}:builder {2}>up
"""


def after_typing(text, start_of_line, name, typed):
    work = workspace_of(text)
    chosen = row(work, start_of_line)
    fields = fields_of_row(work.text, chosen, work.catalogue)
    if start_of_line.startswith("spawn"):
        fields += label_fields(work.text, chosen, work.now.library)
        fields += spawn_fields(work.text, chosen, work.now.library)
    work.edit(next(field for field in fields if field.name == name).write(typed))
    return written(work)


@pytest.mark.parametrize(
    ("line", "name", "typed", "numbers"),
    [
        ("pad 1", "N", "7", (7, 2, 3)),
        ("pad 2", "N", "5", (1, 5, 3)),
        ("spawn pad", "number", "9", (1, 2, 9)),
        ("pad 1", "N", "2", (2, 1, 3)),
        ("pad 2", "N", "3", (1, 3, 2)),
    ],
)
def test_all_that_named_a_pad_follows_its_number(line, name, typed, numbers):
    assert after_typing(SHIFT.format(1, 2, 3), line, name, typed) == SHIFT.format(*numbers)


def test_nothing_follows_one_of_two_pads_with_the_same_number():
    rest = SHIFT.format(1, 2, 3)
    assert after_typing(f"pad 2 0 99 50\n{rest}", "pad 2", "N", "4") == f"pad 4 0 99 50\n{rest}"


def test_links_follow_a_label_unless_it_is_taken():
    text = "spawn door 9 99 as {0}\nspawn door 50 99 as b\nspawn button 99 99 Switch.doors={0},b\n"
    assert after_typing(text.format("a"), "spawn door", "LABEL", "Cellar") == text.format("cellar")
    with pytest.raises(WordError, match="taken"):
        after_typing(text.format("a"), "spawn door", "LABEL", "b")
