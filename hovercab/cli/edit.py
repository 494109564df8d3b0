"""Open the editor: on a shift's file, which need not be there yet, or on a new shift."""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from hovercab.cli.shared.graphics import open_window
from hovercab.cli.shared.mods import registry_of

if TYPE_CHECKING:
    from hovercab.ui.window import GameWindow

NAME = "edit"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", nargs="?", type=Path, help="a shift's file")


def run(arguments: Namespace) -> int:
    from hovercab.editor.document import Document  # the other commands have no use for it

    path: Path | None = arguments.file
    opened = Document.open(path) if path and os.path.lexists(path) else None

    def begin(game: "GameWindow") -> None:
        from hovercab.editor.files.opening import new_document
        from hovercab.editor.session import EditorSession

        EditorSession(game, game.leave, opened or (new_document(game, path) if path else None))

    return open_window(registry_of(arguments), begin)
