import pytest

from hovercab.art.lettering import fitted, width_of


@pytest.mark.parametrize("text", ["Neu", "Schicht neu beginnen", "Donau" * 500, "a\0\n😀"])
def test_any_text_is_made_to_fit(text):
    assert width_of(*fitted(text, 10, 80)) <= 80.01


def test_a_long_text_shrinks_before_it_is_cut():
    text, size = fitted("Schicht neu beginnen", 10, 80)
    assert text == "Schicht neu beginnen"
    assert size < 10
