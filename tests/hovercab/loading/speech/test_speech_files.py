import gzip
import re
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import structs

from hovercab.loading.diagnostics import ContentError, WordError
from hovercab.loading.speech.library import SpeechLibrary
from hovercab.loading.speech.notation import Sound
from hovercab.loading.speech.rules import read_letter_rule, read_sound_rule
from hovercab.speech.rewriting import run_together, sound_out
from hovercab.speech.speaker import Speaker
from tests.helpers import ROOT

LIBRARY = SpeechLibrary()
MANUAL = (ROOT / "docs" / "speech.md").read_text(encoding="utf-8")
EXAMPLES = dict(re.findall(r"```toml\n# (\S+)\n(.*?)```", MANUAL, re.DOTALL))
DIGITS = "[numbers]\n" + "".join(f'{digit} = "a"\n' for digit in range(10))
LETTERS = dict(zip("aiosv", "aiosv", strict=True), h="hh", k="k-plain", t="t-dental", y="ue")
FINNISH = DIGITS + '12 = "kaksitoista"\n[letters]\n"ää" = "ae-long"\n'
FINNISH += "".join(f'{letter} = "{sound}"\n' for letter, sound in LETTERS.items())
ACCENT = '[letters]\na = "a"\n[accent]\n'
SOUND = '[hum]\nlike = "m"\n'


def speaker_with(folder, files, encoding="utf-8"):
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding=encoding)
    return Speaker(folder)


def sounds(speaker, text, language):
    return " ".join(map(str, speaker.transcribe(text, language)))


@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")]
)
def test_the_manuals_voice_words_and_phoneme_and_a_new_language(tmp_path, encoding, newline):
    texts = EXAMPLES | {"spelling/fi.toml": FINNISH}
    files = {name: text.replace("\n", newline) for name, text in texts.items()}
    speaker = speaker_with(tmp_path, files, encoding)
    assert sounds(speaker, "Zyx gnocchi", "en") == "z ih1 k s / n y ow1 k iy0"
    assert (
        sounds(speaker, "Hyvää 12", "fi")
        == "hh ue1 v ae-long / k-plain a1 k-plain s i t-dental o i s t-dental a"
    )
    assert len(speaker.say("Hyvää päivää!", "giant", "fi")) > len(
        speaker.say("Hyvää päivää!", "man", "fi")
    )


def test_a_folder_may_replace_a_voice(tmp_path):
    speaker = speaker_with(tmp_path, {"voices/man.toml": "pitch = 92"})
    assert np.array_equal(speaker.say("Hi", "man", "en"), speaker.say("Hi", "builder", "en"))


def test_an_accent_changes_the_fields_that_it_sets_in_its_own_language(tmp_path):
    accent = '[accent]\nk = { ms = 99 }\nhum = { like = "m" }\n[letters]\na = "hum"\n'
    speaker = speaker_with(tmp_path, {"spelling/xx.toml": accent + DIGITS})
    usual = LIBRARY.phonemes["k"]
    assert speaker.library.spelling("xx").phonemes["k"] == structs.replace(usual, ms=99)
    assert speaker.library.spelling("en").phonemes["k"] == LIBRARY.spelling("en").phonemes["k"]
    assert sounds(speaker, "a", "xx") == "hum"


def test_a_phoneme_that_a_mod_replaces_wins_over_the_games_accent(tmp_path):
    library = speaker_with(tmp_path, {"phonemes.toml": '[s]\nlike = "sh"'}).library
    assert LIBRARY.spelling("it").phonemes["s"] != LIBRARY.phonemes["s"]
    assert library.spelling("it").phonemes["s"] == LIBRARY.phonemes["sh"]
    assert library.spelling("it").phonemes["n"] == LIBRARY.spelling("it").phonemes["n"]


@pytest.mark.parametrize(
    ("name", "text", "line", "message"),
    [
        ("voices/v.toml", "\npitch = 601", 2, "`pitch` is wrong"),
        ("voices/v.toml", "pitch = 99\nformants = 0.69", 2, "`formants` is wrong"),
        ("voices/v.toml", "pitch = 99\nbreth = 0", 2, "did you mean `breath`?"),
        ("phonemes.toml", '[hum]\nlike = "mm"', 2, "unknown phoneme `mm`"),
        ("phonemes.toml", SOUND + 'fronted = "zz"', 3, "unknown phoneme `zz`"),
        ("phonemes.toml", SOUND + "formants = [1, 2]", 3, "`formants` is wrong"),
        ("phonemes.toml", SOUND + "ms = nan", 3, "finite"),
        ("phonemes.toml", "hum = 3", 1, "must be a table"),
        ("spelling/en.toml", '[words]\n\nhi = "[hh aj1]"', 3, "unknown phoneme `aj1`"),
        ("spelling/en.toml", "[words]\nhi = 3", 2, "a text in quotes"),
        ("spelling/en.toml", "words = 3", 1, "`words` is wrong"),
        ("spelling/xx.toml", '[letters]\n"(a)b" = "ä"\n' + DIGITS, 2, "unknown phoneme `ä`"),
        ("spelling/xx.toml", '[letters]\n"(a)V" = "a"\n' + DIGITS, 2, "unknown class `V`"),
        ("spelling/xx.toml", '[letters]\n"((a)" = "a"\n' + DIGITS, 2, "one pair of round"),
        ("spelling/xx.toml", '[letters]\n[sounds]\n"(t) vowl" = "d"\n' + DIGITS, 3, "`vowel`?"),
        ("spelling/xx.toml", '[letters]\n[numbers]\n1 = "a"', 2, "give a word for 0, 2, 3"),
        ("spelling/xx.toml", "[letters]\n" + DIGITS + '10 = "> >"', 13, "each stand once"),
        ("spelling/xx.toml", ACCENT + "a = { mss = 9 }\n" + DIGITS, 4, "did you mean `ms`?"),
        ("spelling/xx.toml", ACCENT + "a = { lift = 7 }\n" + DIGITS, 4, "`lift` is wrong"),
        ("spelling/xx.toml", ACCENT + "a = 3\n" + DIGITS, 4, "must be a table"),
        ("spelling/xx.toml", "[letters]\n[melody]\nend = 7\n" + DIGITS, 3, "`end` is wrong"),
        ("spelling/xx.toml", 'dictionary = "../x"\n[letters]\n' + DIGITS, 1, "`dictionary`"),
    ],
)
def test_a_mistake_names_its_file_and_line(tmp_path, name, text, line, message):
    speaker = speaker_with(tmp_path, {"voices/v.toml": "pitch = 99", name: text})
    with pytest.raises(ContentError) as caught:
        speaker.say("a", "v", "xx" if "xx" in name else "en")
    (mistake,) = caught.value.mistakes
    assert (mistake.file, mistake.line) == (str(tmp_path / name), line)
    assert message in mistake.message


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (gzip.compress(b"zoo Z UW1\ncab K AX9 B\n"), r"words.gz:2: unknown phoneme `AX9`"),
        (b"cab K AE1 B", "cannot be read as gzipped"),
        (gzip.compress(b"a" * 16_000_001), "the limit is 16,000,000"),
    ],
    ids=["phoneme", "not gzipped", "too large"],
)
def test_a_bad_dictionary_is_refused(tmp_path, data, message):
    spelling = 'dictionary = "words.gz"\n[letters]\n' + DIGITS
    speaker = speaker_with(tmp_path, {"spelling/xx.toml": spelling})
    (tmp_path / "spelling" / "words.gz").write_bytes(data)
    with pytest.raises(ContentError, match=message):
        speaker.say("cab", "man", "xx")


def test_a_phrase_can_be_checked_without_being_spoken():
    assert LIBRARY.check_phrase("Mind the [k ey1 k]!") is None
    assert "unknown phoneme `kk`" in LIBRARY.check_phrase("Mind the [kk ey1 k]!")


@given(st.text("abV#[]()*?", max_size=9), st.text("ab", max_size=6))
def test_any_letter_pattern_is_refused_or_gives_only_its_sound(pattern, word):
    with suppress(WordError):
        rule = read_letter_rule(pattern, (Sound(name="a"),), {"V": "a"})
        assert set(sound_out(word, {rule.target[0]: [rule]})) <= {Sound(name="a")}


@given(st.lists(st.sampled_from([*"at#/|()*?1 ", "vowel"]), max_size=9).map("".join))
def test_any_sound_pattern_is_refused_or_only_takes_sounds_away(pattern):
    said = (Sound(name="t"), Sound(name="a", stress="1"))
    with suppress(WordError):
        rule = read_sound_rule(pattern, (), LIBRARY.phonemes)
        assert set(run_together(said, {"t": [rule], "a": [rule]}, LIBRARY.phonemes)) <= set(said)
