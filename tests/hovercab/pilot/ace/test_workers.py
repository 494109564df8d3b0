import multiprocessing
import os
from functools import partial
from operator import attrgetter

import pytest

from hovercab.pilot.ace.workers import Workers
from tests.helpers import TWO_PADS, shift_of

# More than a pipe holds, so that sending it waits for a reader.
LARGE = TWO_PADS + "".join(f"beam {n % 600} 390 {n % 600} 399\n" for n in range(1900))
WIDTH = attrgetter("shift.width")


class Fatal:
    """A job that ends each other process as it arrives there."""

    def __reduce__(self):
        return os._exit, (1,)

    def __call__(self, workspace):
        return "done here"


def results(text, *batches):
    with Workers(shift_of(text), 2) as workers:
        done = [sorted(workers.do(jobs, lambda: None), key=str) for jobs in batches]
    assert not multiprocessing.active_children()
    return done


def test_the_work_gets_done_if_they_die_as_they_start(monkeypatch):
    multiprocessing.get_context("spawn").Lock()  # starts the resource tracker while it still can
    monkeypatch.setenv("PYTHONHASHSEED", "no Python starts with this")
    assert results(LARGE, [WIDTH] * 3, [WIDTH] * 2) == [[640] * 3, [640] * 2]


def test_the_work_gets_done_if_they_die_at_it():
    assert results(TWO_PADS, [WIDTH, Fatal(), WIDTH]) == [[640, 640, "done here"]]


def test_the_error_of_a_job_is_raised_here_and_printed_nowhere(capfd):
    with pytest.raises(TypeError, match="Workspace"):
        results(TWO_PADS, [partial(divmod, 1), WIDTH])
    assert capfd.readouterr().err == ""
    assert not multiprocessing.active_children()
