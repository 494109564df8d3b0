import json
import shutil

import pytest
from msgspec.structs import replace

from components.flight import Body
from components.places import Pump
from hovercab.night.flights import after_flight, take_up, with_progress
from hovercab.night.run import SHIFTS, SPARE_CAB, begin, buy, can_buy, choose, ended, shift_of
from hovercab.play.assists import Assists
from hovercab.play.flight import Savings
from hovercab.store.profile import Profile
from tests.helpers import LIBRARY, ROOT, library_of
from tests.nights import cleared, hold, shopped


def after_a_kill(run, home):
    Profile(home).nights.change(lambda it: it.with_run(run, "2031-01-01"))
    profile = Profile(home)
    assert not profile.troubles
    return profile.nights.value.under_way(daily=bool(run.day))


def test_real_offers_differ_in_place_risk_and_pay_and_depend_on_the_seed_alone():
    run = begin("a", "seed", LIBRARY)
    assert run.offers == begin("b", "seed", LIBRARY).offers
    assert len({it.features[0] for it in run.offers}) == 3
    assert [it.level for it in run.offers] == sorted({it.level for it in run.offers})
    assert [it.bonus for it in run.offers] == sorted({it.bonus for it in run.offers})
    assert all(shift_of(run, it, LIBRARY).waiting >= 2 for it in run.offers)
    hold(flight := take_up(choose(run, 0), LIBRARY).flight, 0.1)
    assert {pump.price for _, (pump,) in flight.world.query(Pump)} == {9}


def test_eight_shifts_get_harder_and_share_one_purse(easy):
    run, levels, spent = begin("a", "seed", LIBRARY), [], 0
    while not run.is_over:
        levels.append(run.offers[0].level)
        assert len(run.offers) >= 2
        if run.stock:
            before, run = run, shopped(run)
            spent += before.stock[run.bought[0]]
        run = cleared(run, 1)
    assert levels == sorted(set(levels))
    assert (run.cleared, len(set(run.fittings))) == (SHIFTS, SHIFTS - 1)
    assert run.savings.cents == run.takings - spent
    assert run.savings.spares == 2


def test_only_what_is_on_sale_and_affordable_is_sold_once_and_before_the_shift(easy):
    run = cleared(begin("a", "seed", LIBRARY))
    ware = next(iter(run.stock))
    rich, poor = (replace(run, savings=Savings(cents=it)) for it in (10**5, run.stock[ware] - 1))
    assert can_buy(rich, ware, LIBRARY)
    for other in (poor, buy(rich, ware), choose(rich, 0), replace(rich, stock={})):
        assert not can_buy(other, ware, LIBRARY)
    later = cleared(buy(rich, SPARE_CAB))
    assert later.savings.spares == 4
    assert later.stock[SPARE_CAB] > run.stock[SPARE_CAB]


@pytest.mark.parametrize(
    ("owned", "ware", "sold"),
    [((), "winch", False), (("tow-hook",), "winch", True), (("winch",), "winch", False)],
)
def test_a_fitting_is_sold_only_if_it_would_work(easy, owned, ware, sold):
    run = replace(begin("a", "seed", LIBRARY), fittings=owned, stock={ware: 0})
    assert can_buy(run, ware, LIBRARY) == sold


def test_a_flight_goes_on_from_the_very_step_whatever_the_generator_does(easy, home, monkeypatch):
    run = choose(shopped(cleared(begin("a", "seed", LIBRARY))), 1)
    career = take_up(run, LIBRARY)
    hold(career.flight, 3)
    career.assist(Assists(endless_fuel=True))
    hold(career.flight, 0.5, y=-100, x=100)
    monkeypatch.setattr("hovercab.night.run.generate", None)
    kept = after_a_kill(with_progress(run, career), home)
    then, now = career.flight, take_up(kept, LIBRARY).flight
    assert (now.events, now.savings, now.assists) == (then.events, then.savings, then.assists)
    assert now.world.get(now.craft, Body) == then.world.get(then.craft, Body)
    assert kept.assisted
    assert now.shift.fittings == run.fittings != ()


@pytest.mark.parametrize("spares", [0, 2])
@pytest.mark.parametrize("keys", [None, "5 up", "nonsense"])
def test_a_wreck_stays_lost_even_if_its_keys_no_longer_fly_the_same(easy, home, spares, keys):
    run = choose(replace(begin("a", "seed", LIBRARY), savings=Savings(spares=spares)), 0)
    career = take_up(run, LIBRARY)
    hold(career.flight, 2, y=-100, x=100)
    assert career.flight.phase == "crashed"
    run = with_progress(run, career)
    run = replace(run, progress=replace(run.progress, keys=keys or run.progress.keys))
    career = take_up(run := after_a_kill(run, home), LIBRARY)
    hold(career.flight, 2.5)
    if spares:
        assert career.flight.savings.spares == 1
    else:
        assert after_flight(run, career, LIBRARY).is_over
        assert career.flight.phase == "over"


def test_a_mod_adds_to_the_garage_and_the_run_outlives_it(easy, tmp_path):
    files = {f"fittings/f{n}.toml": f'price = 1\nname = "F"\n[Fuel]\nlow = {n}' for n in range(40)}
    library = library_of(tmp_path, files)
    run = cleared(begin("a", "seed", library), library=library)
    run = buy(run, next(it for it, price in run.stock.items() if price == 1))
    assert cleared(run).cleared == 2


def test_a_run_that_is_over_is_one_record_and_never_comes_back(easy, home):
    run = cleared(begin("a", "seed", LIBRARY))
    for state in (run, ended(run), run, ended(run), replace(ended(run), id="b", tampered=True)):
        after_a_kill(state, home)
    nights = Profile(home).nights.value
    assert (nights.runs, [(it.shifts, it.takings) for it in nights.best()]) == (
        (),
        [(1, run.takings)],
    )


def test_the_sample_of_version_1_goes_on(home):
    shutil.copy(ROOT / "tests/samples/nights/1/nights.json", home)
    profile = Profile(home)
    nights = profile.nights.value
    assert not profile.troubles
    assert [it.shifts for it in nights.best() + nights.dailies()] == [1, 1]
    run = nights.under_way(daily=True)
    flight = take_up(run, LIBRARY).flight
    assert (flight.steps, flight.shift.fittings, len(run.fittings)) == (360, run.fittings, 1)


def test_a_fitting_that_would_change_nothing_is_not_sold(easy, tmp_path):
    files = {"fittings/roof.toml": 'price = 1\nname = "Roof"\n[Thrusters]\ndown = "+100%"'}
    library = library_of(tmp_path, files)
    run = replace(begin("a", "seed", library), stock={"roof": 0})
    assert can_buy(run, "roof", library)
    assert not can_buy(replace(run, fittings=("rocket",)), "roof", library)


@pytest.mark.parametrize("day", ["2031\0-24", "\ud800", "../../a"], ids=ascii)
def test_a_saved_day_that_is_no_date_never_names_a_file(home, day):
    runs = [{"id": "a", "seed": "b", "day": day}]
    (home / "nights.json").write_text(json.dumps({"version": 1, "runs": runs}))
    assert [(it.kind, it.field) for it in Profile(home).troubles] == [
        ("file_damaged", "runs[0].day")
    ]
