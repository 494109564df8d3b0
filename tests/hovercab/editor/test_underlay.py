import pytest
from PIL import Image

from hovercab.editor.underlay import load_underlay
from hovercab.loading.diagnostics import ContentError


def test_a_picture_is_fitted_to_the_field_and_a_broken_one_gets_a_message(tmp_path):
    Image.new("P", (3000, 1000)).save(path := tmp_path / "a.png")
    assert load_underlay(path, 640, 400).place == pytest.approx((0, 187, 640, 400), abs=1)
    path.write_bytes(path.read_bytes()[:90])
    with pytest.raises(ContentError, match="no PNG"):
        load_underlay(path, 640, 400)
