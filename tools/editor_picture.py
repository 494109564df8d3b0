"""Draw the manual's picture of the editor: a proved shift, with a moving thing selected."""

import argparse
import os
import sys
import time
from pathlib import Path

from PIL import Image

from hovercab.editor.document import Document
from hovercab.editor.items import items_in
from hovercab.loading.mods.shelf import Shelf

SHIFT, SIZE = "the-works", (1280, 800)
PICTURE = Path(__file__).parent.parent / "docs" / "editor.png"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shift", nargs="?", default=SHIFT, help="a file, a name or a number")
    parser.add_argument("--out", type=Path, default=PICTURE)
    options = parser.parse_args()
    if sys.platform == "linux":
        os.environ["ARCADE_HEADLESS"] = "1"  # arcade reads it as it is imported
    from hovercab.ui.editor.editing import Editing
    from tools.benchmarks.game import opened

    with opened(SIZE) as game:
        editing = Editing(game, game.leave, Document.open(Shelf().locate(options.shift)[1]))
        desk = editing.desk
        desk.bench.select([row for row, _ in items_in(desk.bench.text, "lift", "mover")][:1])
        while desk.bench.now.can_be_proved and desk.lookout.verdict is None:
            game.on_update(0.1)
            time.sleep(0.1)
        while not editing.scene.kept.is_kept:
            game.on_draw()
        data = game.ctx.screen.read(viewport=(0, 0, *SIZE))
    picture = Image.frombytes("RGB", SIZE, data).transpose(Image.Transpose.FLIP_TOP_BOTTOM)
    picture.save(options.out, "PNG", optimize=True)


if __name__ == "__main__":
    main()
