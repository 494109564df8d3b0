"""Several players at the window: joining, the four ways to their results, and the gamepads."""

import pytest
from arcade import key
from msgspec.structs import replace
from pyglet.window import mouse

from components.flight import Controls
from components.matches import Round
from components.players import Owner
from hovercab.replay.file import load_replay
from hovercab.replay.playback import Playback
from hovercab.ui.controls.devices import FIRST_KEYS, SECOND_KEYS, Device
from hovercab.ui.scenes.match_play import BEAT_SECONDS, COUNT
from tests.helpers import LIBRARY

# The rider waits under the gate, so a rival has little to do.
SHORT = "start 1 1 1 1\npad 1 10 130 250\npad 2 290 130 70\nriders 2>up\n"


@pytest.fixture
def lobby(player):
    for path in player.paths:
        path.write_text(f"name {path.stem}\n{SHORT}")
    player.title()
    player.choose("several_players")
    return player.game.scene.lineup


def set_off(player, way="war", rounds=3):
    """From the seats."""
    player.tap(key.ENTER)
    lineup = player.game.scene.lineup
    while lineup.way != way:
        player.choose("match_way")
    while lineup.rounds != rounds:
        player.choose("match_rounds")
    player.choose("fly")
    player.wait(COUNT * BEAT_SECONDS + 0.1)


def last_held(player):
    return [held[-1] for held in player.flight.all_controls]


def test_two_presses_more_are_flying_against_a_rival(player, lobby):
    player.tap(key.ENTER, key.ENTER)
    assert player.scene == "MatchPlay"
    assert [it.driver for it in lobby.players] == [FIRST_KEYS, "regular"]
    player.wait(1)
    assert player.flight.steps == 0  # it counts down


def test_each_joins_by_a_press_chooses_for_themselves_and_steers_their_own_cab(player, lobby):
    pad = player.plug_in()
    player.tap(key.W)
    pad.tap("a")
    assert [it.driver for it in lobby.players] == [FIRST_KEYS, SECOND_KEYS, Device(pad.controller)]
    player.tap(key.D)
    pad.tap("down", "right")
    assert player.look().std() > 10
    set_off(player)
    first, second, third = player.flight.match.seats
    assert (first.craft, second.craft, third.colour) == ("", "balloon", "#7be36b")
    player.send("on_key_press", key.UP, 0)
    player.send("on_key_press", key.A, 0)
    pad.set(hat_x=1)
    player.wait(0.1)
    assert last_held(player) == [Controls(y=-100), Controls(x=-100), Controls(x=100)]
    player.tap(key.G)
    player.wait(0.1)
    assert [sum(it.gear for it in held) for held in player.flight.all_controls] == [0, 1, 0]


def test_one_who_is_alone_at_the_keyboard_has_all_of_it(player, lobby):
    set_off(player)
    player.hold(key.W, 0.1)
    assert last_held(player)[0] == Controls(y=-100)


def test_gamepads_alone_can_do_it_all_and_one_that_returns_takes_its_seat(player):
    one, two, spare = player.plug_in(), player.plug_in(), player.plug_in()
    player.title()
    while player.game.scene.menu.chosen.name != "several_players":
        one.tap("right" if player.game.scene.menu.index > 1 else "down")
    one.tap("a")
    two.tap("x")
    one.tap("a", "a")
    player.wait(2)
    two.pull_out()
    player.wait(0.2)
    assert player.scene == "Unplugged"  # the spare one lies idle
    back = player.plug_in()
    player.wait(0.1)
    assert player.scene == "Pause"
    back.tap("start")
    player.wait(2)
    back.set(a=True)
    player.wait(0.1)
    assert last_held(player) == [Controls(), Controls(y=-100)]
    one.pull_out()
    spare.tap("a")
    player.wait(0.1)
    spare.tap("a")
    player.wait(2)
    spare.set(hat_x=-1)
    player.wait(0.1)
    assert last_held(player)[0] == Controls(x=-100)


def test_a_guest_can_only_play_in_turns_with_any_keys(player, lobby):
    player.tap(key.DOWN, key.DOWN, *[key.RIGHT] * 4, key.ENTER)
    player.choose("match_way", "fly")
    assert (lobby.seats[1].driver, player.flight.match.way) == ("guest", "turns")


@pytest.mark.parametrize("way", ["together", "war", "race", "turns"])
def test_two_players_and_two_rivals_come_to_the_results(player, lobby, way):
    player.tap(key.W)
    lobby.seats[2].driver, lobby.seats[3].driver = "expert", "regular"
    set_off(player, way, rounds=1 if way == "race" else 3)
    flight = player.flight
    while player.scene == "MatchPlay" and flight.steps < 120 * 90:
        if way == "turns" and flight.world.get(flight.craft, Owner).player in flight.players[:2]:
            player.hold(key.UP, 0.5)  # into the ceiling
        else:
            player.wait(0.5)
    assert player.scene == "RoundEnd"
    player.wait(1.3)
    card, (winner, *_) = player.game.scene, flight.winners
    assert card.heading == ("Shift cleared!" if way == "together" else f"Rival {winner} wins!")
    assert way == "together" or (winner > 2 and lobby.seats[winner - 1].wins == 1)
    assert player.look().std() > 10

    profile = player.game.profile
    assert profile.replays.paths() == [profile.replays.last]
    assert not profile.keys_in_use()
    playback = Playback(load_replay(profile.replays.last), flight.shift)
    playback.finish()
    assert playback.flight.standings == flight.standings
    player.choose("watch")
    player.wait(0.2)
    assert player.scene == "Viewer"
    assert player.look().std() > 10

    player.tap(key.ESCAPE, key.ENTER)
    assert (player.scene, player.flight.match.round) == ("MatchPlay", 1)
    assert player.flight.shift.name == ("two" if way == "together" else "one")
    assert sum(it.wins for it in lobby.seats) == (way in ("war", "turns"))


def test_the_mouse_seats_a_rival(player, lobby):
    player.send("on_mouse_press", 420, 400 - 224, mouse.LEFT, 0)
    assert [it.driver for it in lobby.seats] == [FIRST_KEYS, "", "novice", ""]


@pytest.mark.parametrize("choices", [("start",), ("shifts", "one")])
def test_a_shift_for_several_leads_to_the_seats(player, choices):
    for path in player.paths:
        path.write_text(f"cabs 2 race\n{SHORT}")
    player.title()
    player.choose(*choices)
    player.tap(key.ENTER, key.ENTER)
    assert (player.flight.match.way, len(player.flight.crafts)) == ("race", 2)


def test_a_series_ends_when_the_leader_cannot_be_caught(player, lobby):
    set_off(player)
    lobby.round, lobby.seats[0].wins, lobby.seats[1].wins = 3, 1, 1
    assert lobby.champion is None
    lobby.round, lobby.seats[0].wins = 1, 0
    assert lobby.champion is None
    lobby.round, lobby.seats[1].wins = 2, 2
    assert lobby.champion == 2


@pytest.mark.parametrize("code", LIBRARY.names("languages"))
def test_every_text_fits_its_place(player, lobby, code, squeezed):
    player.game.change_settings(lambda settings: replace(settings, language=code))
    pad = player.plug_in()
    pad.tap("a")
    for driver in ("guest", "regular"):
        lobby.seats[2].driver = driver
        player.look()
    player.tap(key.ENTER)
    for _ in range(4):
        player.choose("match_way")
        player.look()
    player.choose("fly")
    player.look()
    pad.pull_out()
    player.look()
    player.choose("resume")
    player.flight.world.resource(Round).ends_at = 1
    player.wait(2.5)
    player.look()
    assert (player.scene, squeezed) == ("RoundEnd", set())


def test_a_rival_only_gets_a_craft_that_it_can_fly(player, lobby):
    seat = lobby.seats[1]
    seat.craft = "balloon"  # as a person left it
    player.tap(key.DOWN, key.DOWN, key.RIGHT, key.DOWN)
    assert (seat.is_rival, seat.craft) == (True, "")
    offered = set()
    for _ in range(12):
        player.tap(key.RIGHT)
        offered.add(seat.craft)
    assert "cab" in offered
    assert "balloon" not in offered
    seat.craft = ""
    player.paths[0].write_text(f"craft balloon\n{SHORT}")
    assert [it.craft for it in lobby.match(LIBRARY.load(player.paths[0])).seats] == ["", "cab"]


def test_a_chosen_way_stays_while_the_shift_allows_it(player, lobby):
    player.paths[0].write_text(f"cabs 2 war\n{SHORT}")
    player.paths[1].write_text("pad 1 280 300 80\npad 2 500 300 80\nrush 10\nriders 2>1")
    player.tap(key.ENTER)
    ways = []
    for dial in ("match_way", "match_shift", "match_way", "match_shift"):
        player.choose(dial)
        ways.append(lobby.way)
    assert ways == ["race", "together", "together", "race"]
