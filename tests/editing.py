"""Short ways to work in a Workspace, with no window."""

from hovercab.editor.document import Document
from hovercab.editor.text.items import item_of
from hovercab.editor.text.rows import decode
from hovercab.editor.tools.tool import Pointer
from hovercab.editor.workspace import Workspace
from hovercab.loading.mods.registry import ModRegistry

HOUSE = "block brick 103 203 150 97\n"
REGISTRY = ModRegistry()
REGISTRY.installed = []  # reading the shipped mods takes long


def workspace_of(text, registry=REGISTRY):
    return Workspace(Document(decode(text if isinstance(text, bytes) else text.encode())), registry)


def written(work):
    return work.text.data.decode()


def row(work, start):
    return next(it.id for it in work.text.rows if it.line.startswith(start))


def line(work, keyword):
    """The last of its keyword."""
    return [it.line for it in work.text.rows if item_of(it.line).keyword == keyword][-1]


def drag(tool, *points, **keys):
    """With one point, it is a click."""
    first, *rest = (Pointer(point, **keys) for point in points)
    tool.hover(first)
    tool.press(first)
    for pointer in rest:
        tool.drag(pointer)
    tool.release([first, *rest][-1])
