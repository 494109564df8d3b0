import pytest

from tests.editing import row, workspace_of, written

PADS = "pad 1 40 300 60\npad 2 240 300 60\nspawn pad 440 300 Deck.number=3\n"


@pytest.mark.parametrize(
    ("erased", "before", "after"),
    [
        ("pad 2", "riders 1>3 3>2 2 > 1  1>up # a\n", "riders 1>3  1>up # a\n"),
        ("pad 2", "riders 1>3 3>2 2>up:builder\n", "riders 1>3 3>up:builder\n"),
        ("pad 1", "start 1\nriders 2>1\nriders 1>up\n", "riders 2>up\n"),
        ("spawn", "start 2\nriders 1>2 2>3 3>up\n", "start 2\nriders 1>2 2>up\n"),
    ],
)
def test_a_pad_takes_its_fares_along_in_one_step(erased, before, after):
    work = workspace_of(PADS + before)
    work.select([row(work, erased)])
    line = work.copy()
    work.delete()
    assert written(work) == PADS.replace(f"{line}\n", "") + after
    assert work.now.checked.faults == ()
    work.document.undo()
    assert written(work) == PADS + before


def test_fares_stay_while_another_pad_has_the_number():
    work = workspace_of(f"pad 2 0 99 50\n{PADS}riders 1>2 2>up\n")
    work.select([row(work, "pad 2")])
    work.delete()
    assert written(work) == f"{PADS}riders 1>2 2>up\n"


def test_links_to_an_erased_thing_end():
    rest = "spawn door 50 99 as b\nspawn button 99 99 Switch.doors={}b\nspawn van 9 9{} # a\n"
    work = workspace_of("spawn door 9 99 as a\n" + rest.format("a,", " Switch.doors=A"))
    work.select([row(work, "spawn door")])
    work.delete()
    assert written(work) == rest.format("", "")


def test_a_pad_that_is_cut_and_pasted_keeps_its_fares():
    work = workspace_of(f"{PADS}riders 1>2 2>up\n")
    work.select([row(work, "pad 2")])
    work.paste(work.cut(), (300, 200))
    assert written(work).endswith("riders 1>2 2>up\n")
    assert work.now.checked.faults == ()
