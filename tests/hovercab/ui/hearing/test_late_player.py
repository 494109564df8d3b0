from unittest.mock import call, patch

from hovercab.sound.player import SoundPlayer
from hovercab.ui.hearing.late_player import LatePlayer


def test_orders_wait_for_the_start_and_keep_their_order():
    with (
        patch.object(SoundPlayer, "__init__", return_value=None) as started,
        patch.object(SoundPlayer, "_order") as sent,
    ):
        player = LatePlayer()
        player.hush()
        player.music("title")
        player.close()
        assert not started.called
        assert not sent.called
        player.start()
        player.jingle("bonus")
    assert sent.call_args_list == [call("hush"), call("music", "title"), call("jingle", "bonus")]
