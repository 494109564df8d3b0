"""The keyboard. These are the usual keys of any program, so the game's bindings do not count."""

from arcade import key

from hovercab.editor.input.commands import Commands
from hovercab.editor.input.mouse import Held, Mouse
from hovercab.editor.panels.panels import Panels
from hovercab.editor.state import EditorState
from hovercab.editor.widgets import TextEntry

ARROWS = {
    key.MOTION_LEFT: (-1, 0),
    key.MOTION_RIGHT: (1, 0),
    key.MOTION_UP: (0, -1),
    key.MOTION_DOWN: (0, 1),
}
HELD = {
    key.SPACE: Held.SPACE,
    **dict.fromkeys((key.LSHIFT, key.RSHIFT), Held.SHIFT),
    **dict.fromkeys((key.LCTRL, key.RCTRL), Held.CTRL),
}
PAN_STEP = 24


class Keyboard:
    """Takes each key to the value that is being typed, to the dialog, or to a command."""

    def __init__(
        self, state: EditorState, commands: Commands, panels: Panels, mouse: Mouse
    ) -> None:
        self._state = state
        self._commands = commands
        self._panels = panels
        self._mouse = mouse
        self._names = {
            (getattr(key, last.upper()), "Ctrl" in held, "Shift" in held): name
            for name, command in commands.items()
            for *held, last in (chord.split("+") for chord in command.keys)
        }

    def hold(self, modifiers: int) -> None:
        """As the mouse reports them, which is right even if a key's release was missed."""
        self._mouse.hold(Held.SHIFT, bool(modifiers & key.MOD_SHIFT))
        self._mouse.hold(Held.CTRL, bool(modifiers & key.MOD_CTRL))

    def release(self, symbol: int) -> None:
        if symbol in HELD:
            self._mouse.hold(HELD[symbol], False)
            self._mouse.look_again()

    def press(self, symbol: int, modifiers: int) -> None:
        state = self._state
        ctrl = bool(modifiers & key.MOD_CTRL)
        shift = bool(modifiers & key.MOD_SHIFT)
        name = self._names.get((symbol, ctrl, shift)) or self._names.get((symbol, ctrl, False))
        if modifiers & key.MOD_ALT:  # AltGr types letters, and on Windows it counts as Ctrl too
            return
        if symbol in HELD:
            self._mouse.hold(HELD[symbol], not (state.entry and symbol == key.SPACE))
        elif symbol == key.ESCAPE:
            self._escape()
        elif self._mouse.is_busy:
            return
        elif symbol in (key.ENTER, key.NUM_ENTER):
            self._enter()
        elif symbol == key.TAB:
            self._next_entry(-1 if shift else 1)
        elif state.entry and name in ("paste", "copy", "select_all"):
            self._edit_entry(state.entry, name)
        elif name and not state.dialog and (not state.entry or ctrl or symbol == key.F5):
            state.end_typing()
            if self._commands[name].usable():
                self._commands[name].callback()

    def move(self, motion: int, step: int) -> None:
        """Unlike a press, this repeats for as long as its key is held."""
        state, (dx, dy) = self._state, ARROWS.get(motion, (0, 0))
        if state.dialog and dy:
            state.dialog.turn(-dy)
        elif state.entry:
            state.entry.move(motion)
        elif state.dialog or self._mouse.is_busy or not (dx or dy):
            return
        elif state.work.selected:
            state.work.nudge(dx * step, dy * step)
        else:
            state.camera.pan(-dx * PAN_STEP, -dy * PAN_STEP)

    def _enter(self) -> None:
        state = self._state
        if state.dialog:
            state.dialog.confirm()
        elif state.entry:
            state.end_typing()
        else:
            state.tool.finish()

    def _escape(self) -> None:
        """Each press gives up one thing more."""
        state = self._state
        if state.dialog:
            state.dialog.cancel()
        elif state.entry:
            state.entry.changed(state.entry.first_text)
            state.entry = None
        elif self._mouse.let_go() or state.tool.cancel():
            return
        elif state.tool_name != "select":
            state.choose("select")
        else:
            state.work.select([])
        state.news.clear()

    def _edit_entry(self, entry: TextEntry, name: str) -> None:
        game = self._state.game
        if name == "paste":
            entry.insert(game.get_clipboard_text())
        elif name == "copy":
            game.set_clipboard_text(entry.text)
        else:
            entry.select_all()

    def _next_entry(self, by: int) -> None:
        state = self._state
        current = state.entry.name if state.entry else None
        state.end_typing()
        state.changed()
        entries = {widget.name: widget.typed for widget in self._panels.heard if widget.typed}
        if names := list(entries):
            entries[names[(names.index(current) + by) % len(names) if current in names else 0]]()
