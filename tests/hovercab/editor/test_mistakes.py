import pytest

from components.flight import Controls
from hovercab.play.flight import Flight
from tests.editing import workspace_of
from tests.helpers import LIBRARY


@pytest.mark.parametrize(
    ("added", "key"),
    [
        ("riders 1>up", "last_not_up"),
        ("start 7", "no_such_pad"),
        ("pad 1 300 300 50", "pad_twice"),
        ("pad 3 630 300 50", "pad_outside"),
        ("gate 600 700", "gate_wrong"),
        ("mover van 0 99 9 9 600 0 0.5", "too_fast"),
        ("spawn portal 9 99 Portal.twin=far", "no_label"),
        ("spawn crate 9 99 Tow.goal=7", "no_such_pad"),
        ("riders 1>1", "same_pad"),
        ("craft van", ""),
        ("blok", ""),
    ],
)
def test_a_mistake_is_blamed_on_its_row_and_the_rest_can_be_flown(added, key):
    work = workspace_of(
        f"pad 1 40 300 100\nblock ice 300 200 9 9\n{added}\npad 2 490 180 100\nriders 1>2 2>up"
    )
    checked = work.now.checked
    (fault,) = checked.faults
    assert work.now.row_of(fault) == work.text.rows[2].id
    assert fault.code == key
    if key:  # its text has no blank that the values do not fill
        assert "{" not in LIBRARY.language().text(f"ed_fault_{key}", **dict(fault.values))
    assert len(checked.shift.scenery) == 1
    Flight(checked.shift).step(Controls())


@pytest.mark.parametrize("text", ["", "riders 1>2", "fuel 0 99 50\n" * 201], ids=len)
def test_a_shift_with_no_pad_or_past_a_limit_can_be_shown(text):
    checked = workspace_of(text).now.checked
    assert checked.faults
    Flight(checked.shift).step(Controls())
