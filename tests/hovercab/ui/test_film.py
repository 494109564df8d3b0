import numpy as np
from PIL import Image

from hovercab.cli.main import main


def test_a_film_has_twenty_frames_a_second_in_which_the_cab_rises(tmp_path):
    shift, keys, replay, gif = (tmp_path / name for name in ("a.txt", "k", "a.replay", "a.gif"))
    shift.write_text("theme cave\npad 1 280 300 80\npad 2 500 300 80\nriders 2>up\n")
    keys.write_text("120 -\n120 U")
    assert main(["fly", str(shift), "--keys", str(keys), "--record", str(replay)]) == 0
    assert main(["replay", str(replay), "--gif", str(gif), "--from", "1", "--size", "320x200"]) == 0

    def height_of_the_cab(frame):
        film.seek(frame)
        red, green, blue = np.asarray(film.convert("RGB"), int)[30:, 150:170].transpose(2, 0, 1)
        return np.nonzero((red > 200) & (green > 150) & (blue < 90))[0].min()

    with Image.open(gif) as film:
        assert (film.size, film.n_frames, film.info["duration"]) == ((320, 200), 20, 50)
        assert 15 <= height_of_the_cab(0) - height_of_the_cab(19) <= 17  # 33 units, halved
