"""Short ways to work at a bench, with no window."""

from hovercab.editor.bench import Bench
from hovercab.editor.document import Document
from hovercab.editor.items import item_of
from hovercab.editor.text import decode
from hovercab.editor.tools.tool import Pointer
from hovercab.loading.mods.shelf import Shelf

SHELF = Shelf()
SHELF.installed = []  # reading the shipped mods takes long


def bench_of(text, shelf=SHELF):
    return Bench(Document(decode(text if isinstance(text, bytes) else text.encode())), shelf)


def written(bench):
    return bench.text.data.decode()


def row(bench, start):
    return next(it.id for it in bench.text.rows if it.line.startswith(start))


def line(bench, keyword):
    """The last of its keyword."""
    return [it.line for it in bench.text.rows if item_of(it.line).keyword == keyword][-1]


def drag(tool, *points, **keys):
    """With one point, it is a click."""
    first, *rest = (Pointer(point, **keys) for point in points)
    tool.hover(first)
    tool.press(first)
    for pointer in rest:
        tool.drag(pointer)
    tool.release([first, *rest][-1])
