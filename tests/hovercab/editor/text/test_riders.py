from hovercab.editor.text import riders
from tests.editing import line, workspace_of, written


def test_riders_are_changed_where_they_stand():
    work = workspace_of("riders 1 > 2,  2->1:Builder # a\nriders 1→up\n")
    assert riders.rides_in(work.text) == [("1", "2", ""), ("2", "1", "builder"), ("1", "up", "")]
    work.edit(riders.swapped(work.text, 0, 1))
    work.edit(riders.without(work.text, 2))
    work.edit(riders.changed(work.text, 1, riders.Ride("1", "up")))
    assert written(work) == "riders 2->1:Builder,  1>up # a\n"


def test_added_riders_call_at_every_pad():
    work = workspace_of("")
    for _ in range(3):
        work.edit(riders.with_ride(work.text, riders.next_ride(work.text, [1, 4, 7])))
    assert line(work, "riders") == "riders 1>4 4>7 7>1 1>up"
