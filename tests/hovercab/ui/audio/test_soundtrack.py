from unittest.mock import Mock

import numpy as np
import pytest
from pyglet.window import key

from components.bosses import Boss
from components.flight import Fuel
from components.places import Pump
from components.states import Standing
from hovercab.loading.passengers import Utterance
from hovercab.speech.speaker import Speaker, SpeechError
from hovercab.ui.audio.voices import Voices, calls_of
from tests.helpers import LIBRARY, TWO_PADS, shift_of
from tests.hovercab.conftest import STRAIGHT_UP


def levels(player, loop):
    return [call.args[1] for call in player.heard.loop.call_args_list if call.args[0] == loop]


def as_samples(text, *_):
    return np.array([*text.encode()], np.float32)


def heard(voices, utterance):
    samples = voices.samples_of(utterance)
    assert samples.itemsize == 2  # a Rush keeps some ninety lines
    return bytes(map(int, samples)).decode()


def test_an_expected_line_is_made_once_though_another_shift_begins(monkeypatch):
    made, voices = [], Voices()
    monkeypatch.setattr(Speaker, "say", lambda _, text, *__: made.append(text) or as_samples(text))
    line, later = (Utterance(text=it, voice="man", language="en") for it in ("Next", "Hey"))
    voices.expect(line)
    voices.prepare([later])
    voices._worker.shutdown()
    assert (heard(voices, line), made) == ("Next", ["Next", "Hey"])


def test_a_flight_is_heard_from_where_it_happens(player):
    player.play("theme snow\n" + TWO_PADS)
    player.hold(key.UP, 4)
    player.heard.music.assert_called_once_with("snow")
    name, pan = player.heard.effect.call_args.args
    assert name == "crash"
    assert pan < -0.4
    made_ready, first, *_, last = levels(player, "jet-main")
    assert (made_ready, first, last) == (0, 1, 0)
    assert not any(levels(player, "jet-side"))


def test_a_passenger_speaks_the_bubbles_text_in_their_voice(player):
    player.play(TWO_PADS)
    player.wait(3.5)
    voice = player.flight.shift.cast[0].voice
    assert player.heard.voice.call_args.args[0] == ("Pad 2, please!", voice, "en")


def test_refuelling_is_heard_until_the_tank_is_full(player):
    player.play()
    player.flight.world.add(player.part(Standing).deck, Pump())
    player.part(Fuel).level = 90
    player.wait(1)
    assert (levels(player, "refuel")[0], levels(player, "refuel")[-1]) == (1, 0)


def test_calls_are_made_once_ahead_in_the_riders_order_or_on_the_spot(monkeypatch):
    text = f"{TWO_PADS}\nwhen Landed do say Mind the step"
    shift, speaker = shift_of(text), Mock(say=Mock(side_effect=as_samples))
    calls = list(calls_of(shift, LIBRARY.language(), "robot"))
    monkeypatch.setattr(Speaker, "say", speaker.say)
    voices = Voices()
    voices.prepare(calls)
    voices._worker.shutdown()
    assert [heard(voices, call) for call in calls] == [call.text for call in calls]
    assert [
        Utterance(text=t, voice=v, language=c) for (t, v, c), _ in speaker.say.call_args_list
    ] == calls
    assert (calls[1].text, calls[8].text) == ("Pad 2, please!", "Up, please!")
    assert (calls[-1].text, calls[-1].voice) == ("Mind the step", "robot")
    assert heard(voices, Utterance(text="New", voice="man", language="en")) == "New"


def test_what_cannot_be_said_is_silent_and_told_once(caplog, monkeypatch):
    monkeypatch.setattr(Speaker, "say", Mock(side_effect=SpeechError("no such tongue")))
    voices = Voices()
    utterance = Utterance(text="Hm", voice="man", language="xx")
    assert [voices.samples_of(utterance) for _ in range(2)] == [None, None]
    assert caplog.messages == ["no such tongue"]


def test_every_passengers_own_phrase_can_be_spoken():
    speaker = Speaker()
    for passenger in LIBRARY.passengers:
        assert passenger.phrases["en"]
        for code, phrases in passenger.phrases.items():
            for call in phrases:
                said = passenger.says(call, 1, LIBRARY.language(code))
                assert abs(speaker.say(said.text, said.voice, said.language)).max() > 0.1


def test_no_loop_goes_on_once_the_shift_is_cleared(player):
    player.play(STRAIGHT_UP + "spawn wind-layer 0 0 Field.dx=5")
    player.wait(3)
    player.hold(key.UP, 2.5)
    assert player.scene == "Results"
    for loop in ("jet-main", "draught"):
        assert max(levels(player, loop)) > 0 == levels(player, loop)[-1]


@pytest.mark.parametrize(
    ("line", "loop"),
    [
        ("craft balloon", "burner"),
        ("craft glider", "wings"),
        ("craft leaner", "leaning"),
        ("spawn ferry 150 330", "ferry"),
        ("spawn drone 150 330", "patrol"),
    ],
)
def test_a_part_is_heard(player, line, loop):
    player.play(TWO_PADS + line)
    player.hold(key.UP, 0.5)
    player.hold(key.RIGHT, 0.3)
    assert max(levels(player, loop)) > 0


def test_a_boss_has_its_own_music_until_it_is_beaten(player):
    player.play("theme snow\nspawn tow-truck 300 200\n" + TWO_PADS)
    player.wait(0.5)
    player.flight.world.query(Boss)[0][1][0].hits = 3
    player.wait(0.5)
    assert [call.args[0] for call in player.heard.music.call_args_list] == ["snow", "boss", "snow"]
