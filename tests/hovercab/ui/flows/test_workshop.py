from pyglet.window import key


def test_a_save_reloads_even_during_a_pause(player):
    path = player.play()
    player.tap(key.P)
    path.write_text(path.read_text() + "name Anew")
    player.wait(0.5)
    assert (player.scene, player.flight.shift.name) == ("Play", "Anew")


def test_a_mistake_is_shown_and_the_last_good_version_goes_on(player):
    path = player.play()
    good, flight, before = path.read_text(), player.flight, player.look()
    path.write_text(good + "blok brick 1 2 3 4\n" * 5)
    player.wait(0.5)
    assert (player.flight, flight.steps) == (flight, 60)
    assert [mistake.line for mistake in player.workshop.error.mistakes] == [4, 5, 6, 7, 8]
    assert player.look()[340:390].mean() < before[340:390].mean() / 2
    path.write_text(good)
    player.wait(0.5)
    assert player.workshop.error is None
    assert player.flight is not flight


def test_a_file_that_goes_away_is_told_and_may_come_back(player):
    path = player.play()
    good = path.read_text()
    path.unlink()
    player.wait(0.5)
    assert "cannot be read" in player.workshop.error.mistakes[0].message
    path.write_text(good)
    player.wait(0.5)
    assert player.workshop.error is None


def test_a_cleared_shift_is_flown_again(player):
    player.play()
    player.wait(3)
    player.hold(key.UP, 2.5)
    assert player.scene == "Results"
    player.tap(key.ENTER)
    assert (player.scene, player.flight.savings.cents) == ("Play", 0)
