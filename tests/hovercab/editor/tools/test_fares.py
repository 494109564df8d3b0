from hovercab.editor.fares import AddFare
from tests.editing import drag, line, workspace_of


def test_riders_are_added_from_pad_to_pad_and_the_last_wants_up():
    work = workspace_of("pad 1 40 300 100\npad 2 490 180 100\n")
    tool, one, two = AddFare(work), (90, 290), (540, 180)
    drag(tool, one)
    drag(tool, two)
    assert line(work, "riders") == "riders 1>2 2>up"
    drag(tool, two, one)
    assert line(work, "riders") == "riders 1>2 2>1 1>up"
    drag(tool, two, (320, 30))
    assert line(work, "riders") == "riders 1>2 2>1 2>up"
    assert work.now.checked.faults == ()
