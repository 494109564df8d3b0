import time

import pytest

from hovercab.editor.proof.prover import REST, Prover, Request
from hovercab.editor.proof.worker import answer
from tests.editing import row, workspace_of
from tests.helpers import TWO_PADS

STRAIGHT_UP = "pad 1 280 120 80\nriders 1>up\n"


@pytest.mark.parametrize(
    ("added", "key"),
    [("block ice 300 0 20 400", "walled_off"), ("block ice 490 170 100 9", "no_room")],
)
def test_the_pilot_says_where_it_is_stuck_and_why(added, key):
    told = []
    answer(
        Request(text=f"gate 0 80\n{TWO_PADS}{added}", file=b"a.txt", mods=()),
        told.append,
    )
    assert (told[-1].cleared, told[-1].is_final) == (False, True)
    assert told[-1].problems[0].code == key
    assert told[-1].problems[0].place[0] >= 290


def test_the_proof_runs_in_another_process_and_an_edit_cancels_it():
    work, prover = workspace_of(STRAIGHT_UP), Prover()

    def rest():
        prover.advance(0, work.now)
        assert prover.run is None
        prover.advance(REST, work.now)
        return prover.run.process

    first = rest()
    work.select([row(work, "pad")])
    work.nudge(1, 0)
    second = rest()
    prover.advance(7, work.now)
    assert prover.seconds == pytest.approx(7)
    assert first.wait(60) != 0
    assert second.wait(120) == 0
    while (verdict := prover.verdict_on(work.now)) is None or prover.seconds:
        time.sleep(0.01)
    assert (verdict.cleared, prover.seconds) == (True, None)
    work.nudge(1, 0)
    assert prover.verdict_on(work.now) is None
    assert verdict.ways[0][0][1] > 100 > 40 > verdict.ways[0][-1][1]
