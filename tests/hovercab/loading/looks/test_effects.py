import pytest

from hovercab.loading.diagnostics import ContentError
from hovercab.loading.looks.effects import Reaction, load_effects
from tests.helpers import LIBRARY, library_of

EFFECTS = LIBRARY.effects


def test_a_variant_comes_before_the_plain_cue():
    sounds = [EFFECTS.reaction_to("Crashed", cause).sound for cause in ("water", "gate")]
    assert sounds == ["splash", "crash"]
    assert EFFECTS.reaction_to("Unheard", "of") == Reaction()


def test_one_jet_gets_another_sound_and_the_others_keep_theirs(tmp_path):
    effects = library_of(tmp_path, {"effects.toml": '[sounds]\njets.main = "burner"'}).effects
    assert effects.sounds.jets == EFFECTS.sounds.jets | {"main": "burner"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[cues.Paid]\nshak = 1", ":2: unknown field `shak`"),
        ("[cues.Paid]\nshake = nan", ":2: `shake` must be a finite number"),
        ('[cues.Paid]\nsound = "crsh"', ":2: unknown sound `crsh`: did you mean `crash`"),
        ("\n[cues.Stompt-crab]", ":2: unknown cue `Stompt`: did you mean `Stomped`"),
        ('[sounds]\nferry = "fery"', ":2: unknown ferry `fery`: did you mean `ferry`"),
        ('[sounds]\nboss_tune = "crash"', ":2: unknown boss_tune `crash`"),
        ('[sounds]\njets = {main = "jet-man"}', ":2: unknown sound `jet-man`"),
        ('[cues.Paid]\nparticles = [{speck = "puf"}]', ":2: unknown speck `puf`: did you mean"),
        ("[cues.Paid]\nparticles = [{color = 1}]", ":2: unknown field `color`: did you mean"),
        ("[cue.Paid]", "unknown table `cue`"),
    ],
)
def test_a_mistake_is_named(tmp_path, text, message):
    path = tmp_path / "effects.toml"
    path.write_text(text)
    with pytest.raises(ContentError, match=message):
        load_effects(path, LIBRARY.names("sounds"), LIBRARY.names("tunes"), EFFECTS)
