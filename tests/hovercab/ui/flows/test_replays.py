import gc
import weakref
from itertools import combinations

import pytest
from msgspec.structs import replace
from pyglet.window import key, mouse

from components.flight import Controls
from components.units import steps
from hovercab.art.interface import campaign_map
from hovercab.loading.mods.registry import ModRegistry
from hovercab.play.assists import Assists
from hovercab.render.flight.race import Race
from hovercab.replay.file import load_replay, packed
from hovercab.replay.recording import record
from hovercab.ui.flows.career import CareerFlow
from hovercab.ui.flows.trial import Trial
from hovercab.ui.scenes.pages.shifts import ON_A_PAGE
from hovercab.ui.scenes.viewer import TRACK_LEFT, TRACK_WIDTH, TRACK_Y
from tests.helpers import CAMPAIGN, LIBRARY, write_mod

SHIFT = "pad 1 280 120 80\npad 2 500 300 80\nriders 1>up\n"
FILES = {
    "shifts/a.txt": SHIFT + "sign pink 40 200 80 20 Open",
    "campaign.toml": 'name = "M"\nshifts = ["a"]\ndispatcher = "robot"',
    "languages/en.toml": '[briefings]\na = "Go {0} up."\nending = "Well done."',
}


@pytest.fixture
def campaign(tmp_path):
    """Its ace waits for six seconds, and then flies out."""
    mod = write_mod(tmp_path / "mod", FILES)
    first = ModRegistry([mod]).named[0].campaign
    controls = [Controls()] * steps(6) + [Controls(y=-100)] * 400
    (mod / "replays").mkdir()
    replay = record(first, first.library.load(first.shifts[0]), controls)
    (mod / "replays/a.replay").write_bytes(packed(replay))
    return ModRegistry([mod]).named[0].campaign


def open_trial(player, campaign):
    Trial(player.game, campaign, campaign.library.load(campaign.shifts[0]), player.title).brief()
    return [item.name for item in player.game.scene.menu.items]


def clear_after(player, seconds):
    player.wait(seconds)
    player.hold(key.UP, 2)
    player.wait(0.6)
    assert player.scene == "Results"
    return player.game.scene


@pytest.mark.parametrize("choice", ["practise", "race_ace"])
def test_a_flight_with_a_clock_is_forgotten_once_it_is_left(player, campaign, choice):
    open_trial(player, campaign)
    player.choose(choice)
    world = weakref.ref(player.flight.world)
    player.title()
    player.wait(0.2)
    gc.collect()
    assert world() is None


def test_racing_the_ace_and_then_your_best(player, campaign):
    races = [f"race_{medal}" for medal in ("bronze", "silver", "gold", "ace")]
    assert open_trial(player, campaign) == ["practise", *races, "watch_ace", "to_shifts"]
    player.choose("race_ace")
    results = clear_after(player, 7)
    assert (results.rows["against"], results.medal) == ("+1.00", "gold")
    player.tap(key.R)
    assert player.flight.steps == 0
    results = clear_after(player, 4)
    assert (results.rows["against"], results.medal) == ("−2.00", "ace")

    assert "race_best" in open_trial(player, campaign)
    player.choose("race_best")
    assert clear_after(player, 4.5).rows["against"] == "+0.50"


@pytest.mark.parametrize(("medal", "times"), [("gold", 2), ("bronze", 4)])
def test_a_medals_ghost_takes_that_medals_time(player, campaign, medal, times):
    open_trial(player, campaign)
    player.choose(f"race_{medal}")
    race = player.flight.world.get(player.flight.player, Race)
    assert race.ghost.steps == times * race.aces_steps
    heights = [trace.y for trace in race.ghost.way[-20:]]
    assert heights == sorted(set(heights), reverse=True)  # it moves in every step


def test_a_career_has_the_clock_and_says_that_assists_cancel_its_medal(player, campaign):
    player.game.change_settings(lambda now: replace(now, assists=Assists(endless_fuel=True)))
    CareerFlow(player.game, campaign, player.title).fly()
    assert player.flight.world.get(player.flight.player, Race).aces_steps > steps(6)
    results = clear_after(player, 4)
    assert results.medal is None
    assert "wins no medal" in results._picture.arguments[1]


def test_a_gamepad_restarts_a_race_with_one_button(player, campaign):
    pad = player.plug_in()
    open_trial(player, campaign)
    player.choose("race_gold")
    player.wait(16)
    pad.tap("back")
    assert (player.scene, player.flight.steps) == ("Play", 0)
    assert player.flight.world.get(player.flight.player, Race).restart_key == "Back"


def test_a_shift_from_the_list_leads_on_to_the_next(player):
    player.title()
    player.choose("shifts", "one", "practise")
    clear_after(player, 4)
    player.tap(key.ENTER)
    assert (player.scene, player.flight.shift.name) == ("TrialCard", "two")
    player.choose("practise")
    assert clear_after(player, 4).menu.chosen.name == "again"
    player.choose("to_shifts")
    assert player.scene == "Shifts"


def test_the_ghost_is_seen_where_the_ace_was(player, campaign):
    pictures = []
    for choice in ("practise", "race_ace"):
        open_trial(player, campaign)
        player.choose(choice)
        player.wait(6.8)
        pictures.append(player.look()[82:94, 306:334])  # 24 units above the standing cab
    assert abs(pictures[0] - pictures[1]).mean() > 10


def test_the_last_flight_is_kept_when_it_is_left_but_not_one_that_never_took_off(player):
    player.play()
    player.hold(key.UP, 0.3)
    player.tap(key.R)
    player.wait(1)
    player.tap(key.P)
    assert load_replay(player.game.profile.replays.last).result.steps == 36


def test_watching_with_pause_speed_and_seeking(player, campaign):
    open_trial(player, campaign)
    player.choose("watch_ace")
    player.wait(1)
    assert player.flight.steps == 120
    player.tap(key.SPACE)
    player.wait(1)
    player.tap(key.RIGHT)
    assert player.flight.steps == 720
    player.tap(key.LEFT, key.UP, key.ENTER)
    player.wait(1)
    assert player.flight.steps == 360
    player.wait(4)
    length = player.flight.steps
    assert (player.flight.phase, player.game.troubles.shown) == ("cleared", [])
    player.look()
    player.send("on_mouse_press", TRACK_LEFT + TRACK_WIDTH / 2, 400 - TRACK_Y, mouse.LEFT, 0)
    assert player.flight.steps == pytest.approx(length / 2, abs=1)
    player.tap(key.ESCAPE)
    assert player.scene == "TrialCard"


def test_the_list_opens_with_bad_files_in_it_and_takes_a_dropped_one(player, home, campaign):
    (home / "replays/folder.replay").mkdir(parents=True)
    (home / "replays/{0}.replay").write_bytes(b"")
    player.title()
    player.choose("replays", "{0}.replay")
    assert player.scene == "Replays"
    assert "empty" in player.game.troubles.shown[0]

    player.send("on_file_drop", 0, 0, [str(campaign.shipped_replay(campaign.shifts[0]))])
    player.look()
    player.choose("added-1.replay")
    player.wait(1)
    assert (player.scene, player.flight.steps) == ("Viewer", 120)


@pytest.mark.parametrize("by_key", [False, True])
def test_a_replay_is_deleted_only_after_a_yes(player, home, by_key):
    (home / "replays").mkdir()
    for name in "ab":
        (home / f"replays/{name}.replay").write_bytes(b"")
    player.title()
    player.choose("replays")
    for answer, left in ("back", 2), ("replay_delete_it", 1), ("replay_delete_it", 0):
        first = player.game.scene.menu.items[0].name
        if by_key:
            player.tap(key.DELETE)
        else:
            player.choose("replay_delete", first)
        assert player.game.scene.rows == {"file": first}
        player.choose(answer)
        assert (home / "replays" / first).exists() == (answer == "back")
        assert len(player.game.scene.rows) == len(list(home.glob("replays/*"))) == left
    player.tap(key.DELETE, key.ESCAPE)
    assert player.scene == "Title"


def test_the_dispatcher_opens_a_shift_and_closes_the_campaign(player, campaign):
    CareerFlow(player.game, campaign, player.title).brief()
    assert player.heard.voice.call_args.args[0] == ("Go {0} up.", "robot", "en")
    player.look()
    player.choose("fly")
    clear_after(player, 4)
    player.choose("finish")
    assert player.heard.voice.call_args.args[0] == ("Well done.", "robot", "en")


def test_a_replay_is_told_in_its_campaigns_words_if_that_is_at_hand(player, home, campaign):
    files = FILES | {"languages/de.toml": '[campaigns]\nM = "W"\n[shifts]\na = "Hinauf"'}
    write_mod(home / "mods" / "m", files)
    player.game.registry.look_again()
    player.game.change_settings(lambda now: replace(now, language="de"))
    open_trial(player, campaign)
    player.choose("watch_ace")
    assert player.game.scene.show.title == "Hinauf"


def test_a_notice_goes_with_the_next_choice_but_not_at_once(player):
    player.title()
    player.game.troubles.warn("replay_broken", "why")
    player.choose("help")
    assert player.game.troubles.shown == ["why"]
    player.wait(3)
    player.choose("back")
    assert player.game.troubles.shown == []


@pytest.mark.parametrize("code", LIBRARY.names("languages"))
def test_the_citys_dispatcher_briefs_each_of_its_shifts_and_none_of_a_mods(campaign, code):
    topics = {path.stem for path in CAMPAIGN.shifts} | {"ending"}
    assert LIBRARY.language(code).own_briefings == topics
    assert campaign.library.language(code).briefings == {"a": "Go {0} up.", "ending": "Well done."}


@pytest.mark.parametrize("count", range(1, ON_A_PAGE + 1))
def test_any_number_of_stops_lie_apart_on_the_map(count):
    places, (across, down) = campaign_map.places(count)
    for (x, y), (other_x, other_y) in combinations(places, 2):
        assert abs(x - other_x) > across - 0.01 or abs(y - other_y) > down - 0.01
    assert all(abs(x) + across / 2 < campaign_map.WIDTH / 2 for x, _ in places)
    assert all(abs(y + 5) + down / 2 < campaign_map.HEIGHT / 2 for _, y in places)


def test_a_first_clearing_announces_its_badges_and_their_page_has_them(player):
    player.title()
    player.choose("start", "fly")
    clear_after(player, 4)
    assert [it.arguments[0] for it in player.game.badge_news.waiting] == [
        "Not a scratch",
        "Licensed",
    ]
    player.title()
    player.choose("badges")
    counts = {badge.id: count for badge, count in player.game.scene.progress}
    assert (counts["first-shift"], counts["twelve-shifts"], counts["golds"]) == (1, 1, 0)
