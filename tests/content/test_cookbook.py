"""The ten ideas of docs/cookbook/: each trick happens, and each shift can be flown and shared."""

import re

import pytest

from components.timed import Ray
from hovercab.api import (
    Body,
    Controls,
    Crashed,
    Flight,
    Label,
    Purse,
    Sea,
    Shielded,
    Standing,
    Wind,
    Wreck,
    jump,
)
from hovercab.cli.main import main
from hovercab.editor.document import Document
from hovercab.editor.files.export import exported
from hovercab.editor.workspace import Workspace
from hovercab.loading.mods.registry import ModRegistry
from hovercab.pilot.proof import shipped_proof
from hovercab.play.flight import Savings
from hovercab.play.warnings import warnings_about
from hovercab.replay.file import load_replay
from hovercab.replay.playback import Playback
from hovercab.store.home import home_folder
from hovercab.store.installing import install
from tests.editing import REGISTRY
from tests.helpers import ROOT, shift_of

MOD = ROOT / "docs" / "cookbook"
PAGE = (ROOT / "docs" / "when.md").read_text(encoding="utf-8")
SHIFTS = {path.stem: path.read_text("utf-8") for path in sorted(MOD.glob("shifts/*.txt"))}


class Trial:
    """A flight whose cab is carried from place to place."""

    def __init__(self, stem):
        self.flight = Flight(shift_of(SHIFTS[stem]), Savings(cents=1000))
        self.world, self.craft = self.flight.world, self.flight.craft
        self.events = []

    def run(self, seconds, **controls):
        for _ in range(round(seconds * 120)):
            self.events += self.flight.step(Controls(**controls))

    def put(self, x, y, seconds=0.05):
        """With its middle there, at rest."""
        self.world.remove(self.craft, Standing, Shielded)
        body = self.world.get(self.craft, Body)
        jump(body, x - body.width / 2, y - body.height / 2)
        body.vx = body.vy = 0.0
        self.run(seconds)

    def land(self, number, seconds=0.5):
        pad = self.world.get(self.flight.pads[number], Body)
        self.put(pad.x + pad.width / 2, pad.y - 10, seconds)

    def body(self, label):
        """None while it is hidden."""
        [thing] = [thing for thing, (it,) in self.world.query(Label) if it.name == label]
        return self.world.find(thing, Body)

    @property
    def cents(self):
        return self.world.get(self.flight.player, Purse).cents

    @property
    def wrecked(self):
        return self.world.find(self.craft, Wreck) is not None


def test_the_page_leads_to_each_of_the_ten_short_shifts():
    assert sorted(re.findall(r"\(cookbook/shifts/(.*?)\.txt\)", PAGE)) == sorted(SHIFTS)
    assert len(SHIFTS) == 10
    assert max(len(text.splitlines()) for text in SHIFTS.values()) <= 10
    assert [it for stem in SHIFTS for it in warnings_about(Trial(stem).flight)] == []


def test_the_mod_is_checked_and_each_shift_has_the_replay_that_proves_it():
    assert main(["check", str(MOD)]) == 0
    [entry] = ModRegistry([MOD]).named
    for path in entry.campaign.shifts:
        shift = entry.campaign.library.load(path)
        assert shipped_proof(entry.campaign, shift)
        assert (
            Playback(load_replay(entry.campaign.shipped_replay(path)), shift).difference() is None
        )


@pytest.mark.parametrize("stem", SHIFTS)
def test_exported_and_dropped_on_another_profile_it_is_cleared_by_the_same_keys(stem, tmp_path):
    out, mods = tmp_path / "out.zip", home_folder() / "mods"
    out.write_bytes(
        exported(Workspace(Document.open(MOD / f"shifts/{stem}.txt"), REGISTRY).now).data
    )
    install(out, ModRegistry(folder=mods))
    campaign, path = ModRegistry(folder=mods).locate(stem)
    replay = load_replay(MOD / f"replays/{stem}.replay")
    assert Playback(replay, campaign.library.load(path)).difference() is None


@pytest.mark.parametrize("winched", [False, True])
def test_the_drawbridge_bars_the_way_until_it_is_winched_up(winched):
    trial = Trial("drawbridge")
    if winched:
        trial.put(227, 237)
    trial.land(1, 3.2)
    trial.put(440, 310)
    assert trial.wrecked != winched


def test_the_toll_doubles():
    trial, purse = Trial("toll-gate"), []
    for _ in range(2):
        trial.put(320, 330)
        trial.put(200, 330)
        purse.append(trial.cents)
    assert purse == [900, 700]


def test_the_tide_covers_the_low_pad_and_leaves_it_again():
    trial = Trial("spring-tide")
    [(_, (sea,))] = trial.world.query(Sea)
    assert [trial.run(it) or sea.surface < 345 for it in (7, 5, 12)] == [False, True, False]


def test_the_ledge_narrows_and_goes():
    trial = Trial("crumbling-ledge")
    trial.land(2, 5)
    assert trial.body("ledge").width < 90
    assert trial.world.find(trial.craft, Standing)
    trial.run(3.5)
    assert (trial.body("ledge"), trial.world.find(trial.craft, Standing)) == (None, None)


def test_the_thief_takes_a_cut_and_gives_it_back_when_he_is_caught():
    trial = Trial("thief")
    trial.run(4)
    assert trial.body("thief") is None
    trial.land(2)
    [paid] = [it for it in trial.events if type(it).__name__ == "Paid"]
    assert trial.cents == 1000 + paid.fare + paid.tip - 300
    thief = trial.body("thief")
    trial.put(thief.x + thief.width / 2, thief.y + thief.height / 2)
    assert (trial.cents, trial.body("thief")) == (1000 + paid.fare + paid.tip, None)


def test_the_storm_builds_to_its_height():
    trial, seen = Trial("storm"), []
    for seconds in (7, 10, 13):
        trial.run(seconds)
        seen.append((trial.world.resource(Wind).steady, trial.body("cloud") is not None))
    assert seen == [(-10, False), (-25, True), (-40, True)]


@pytest.mark.parametrize("switched", [False, True])
def test_the_lighthouse_burns_until_it_is_switched_off(switched):
    trial = Trial("lighthouse")
    trial.run(3)
    if switched:
        trial.put(205, 340, 0.5)
    assert bool(trial.world.query(Ray)) != switched
    for _ in range(20):
        trial.put(320, 100)
    assert any(isinstance(it, Crashed) for it in trial.events) != switched


def test_pinball_pays_for_a_bounce():
    trial = Trial("pinball")
    trial.put(280, 290, 1)
    assert (trial.cents, trial.wrecked) == (1050, False)


@pytest.mark.parametrize("drunk", [False, True])
def test_only_a_cab_that_has_drunk_fits_the_hole(drunk):
    trial = Trial("drink-me")
    if drunk:
        trial.put(247, 227)
    trial.put(504, 248)
    assert trial.wrecked != drunk


def test_left_is_right_while_the_first_passenger_is_aboard():
    trial, went_right = Trial("back-seat-driver"), []
    for pad in (1, 2):
        trial.land(pad, 5)
        trial.put(320, 100)
        trial.run(0.2, x=100)
        went_right.append(trial.world.get(trial.craft, Body).vx > 0)
    assert went_right == [False, True]
