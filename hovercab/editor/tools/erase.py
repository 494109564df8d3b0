"""The tool of the right mouse button."""

from math import dist

from hovercab.editor.tools.select import handle_at, handles_on
from hovercab.editor.tools.tool import Pointer, Tool
from hovercab.editor.workspace import Sketch


class Erase(Tool):
    """A corner or a stop of the selected thing; or else every thing that it is dragged over."""

    def press(self, pointer: Pointer) -> None:
        handle = handle_at(handles_on(self.work), pointer)
        self._start = pointer.at
        if handle and handle.without:
            self.work.sketch = Sketch({self.work.selected[0]: handle.without})
        else:
            self._erase(pointer)

    def drag(self, pointer: Pointer) -> None:
        if dist(pointer.at, self._start) > pointer.reach and not self.work.sketch.rewritten:
            self._erase(pointer)

    def _erase(self, pointer: Pointer) -> None:
        if (row := self.work.row_at(pointer.at, pointer.reach)) is not None:
            self.work.sketch = Sketch(erased=self.work.sketch.erased | {row})
