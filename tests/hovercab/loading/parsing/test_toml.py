import pytest

from hovercab.loading.diagnostics import ContentError
from hovercab.loading.library import Library
from hovercab.loading.mods.archive import open_mod
from hovercab.loading.speech.library import SpeechLibrary


def lines_told(read):
    with pytest.raises(ContentError) as caught:
        read()
    return sorted(it.line for it in caught.value.mistakes)


def test_every_wrong_field_is_told_at_once_and_none_as_missing(tmp_path):
    (tmp_path / "voices").mkdir()
    (tmp_path / "voices/a.toml").write_text("pitch = 900\npase = 2\nmelody = 1\nbreath = 3\n")
    assert lines_told(lambda: SpeechLibrary(tmp_path).voice("a")) == [1, 2, 4]


def test_a_wrong_field_does_not_hide_a_passengers_wrong_phrase(tmp_path):
    (tmp_path / "passengers").mkdir()
    (tmp_path / "passengers/a.toml").write_text('voice = "mann"\n[phrases.en]\npad = "{pda}"\n')
    assert lines_told(lambda: Library([open_mod(tmp_path)]).passenger("a")) == [1, 3]
