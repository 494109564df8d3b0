"""The keyboard. These are the usual keys of any program, so the game's bindings do not count."""

from collections.abc import Callable, Mapping

from arcade import key

from hovercab.ui.editor.commands import Command, run
from hovercab.ui.editor.desk import Desk
from hovercab.ui.editor.hand import Hand
from hovercab.ui.editor.widgets import Widget

CTRL = key.MOD_CTRL | key.MOD_COMMAND
ARROWS = {
    key.MOTION_LEFT: (-1, 0),
    key.MOTION_RIGHT: (1, 0),
    key.MOTION_UP: (0, -1),
    key.MOTION_DOWN: (0, 1),
}
HELD = {
    key.SPACE: "pans",
    **dict.fromkeys((key.LSHIFT, key.RSHIFT), "adds"),
    **dict.fromkeys((key.LCTRL, key.RCTRL, key.LCOMMAND, key.RCOMMAND), "frees"),
}
PAN_STEP = 24


class Keys:
    def __init__(
        self,
        desk: Desk,
        hand: Hand,
        commands: Mapping[str, Command],
        widgets: Callable[[], list[Widget]],
    ) -> None:
        self._desk, self._hand, self._commands, self._widgets = desk, hand, commands, widgets
        self._names = {
            (getattr(key, last.upper()), "Ctrl" in held, "Shift" in held): name
            for name, command in commands.items()
            for *held, last in (chord.split("+") for chord in command.keys)
        }

    def hold(self, modifiers: int) -> None:
        self._hand.adds, self._hand.frees = bool(modifiers & key.MOD_SHIFT), bool(modifiers & CTRL)

    def release(self, symbol: int) -> None:
        if symbol in HELD:
            setattr(self._hand, HELD[symbol], False)
            self._hand.look_again()

    def press(self, symbol: int, modifiers: int) -> None:
        desk, ctrl, shift = self._desk, bool(modifiers & CTRL), bool(modifiers & key.MOD_SHIFT)
        name = self._names.get((symbol, ctrl, shift)) or self._names.get((symbol, ctrl, False))
        if modifiers & key.MOD_ALT:  # AltGr types letters, and on Windows it counts as Ctrl too
            return
        if symbol in HELD:
            setattr(self._hand, HELD[symbol], not (desk.entry and symbol == key.SPACE))
        elif symbol == key.ESCAPE:
            self._escape()
        elif self._hand.is_busy:
            return
        elif symbol in (key.ENTER, key.NUM_ENTER):
            (
                desk.dialog.confirm
                if desk.dialog
                else desk.end_typing
                if desk.entry
                else desk.tool.finish
            )()
        elif desk.entry and name in ("paste", "copy", "select_all"):
            self._edit_entry(name)
        elif desk.dialog:
            return
        elif symbol == key.TAB:
            self._next_entry(-1 if shift else 1)
        elif name and (not desk.entry or ctrl or symbol == key.F5):
            desk.end_typing()
            run(desk, name, self._commands[name])

    def move(self, motion: int, step: int) -> None:
        """Unlike a press, this repeats for as long as its key is held."""
        desk, (dx, dy) = self._desk, ARROWS.get(motion, (0, 0))
        if desk.dialog and dy:
            desk.dialog.turn(-dy)
        elif desk.entry:
            desk.entry.move(motion)
        elif desk.dialog or self._hand.is_busy or not (dx or dy):
            return
        elif desk.bench.selected:
            desk.bench.nudge(dx * step, dy * step)
        else:
            desk.camera.pan(-dx * PAN_STEP, -dy * PAN_STEP)

    def _escape(self) -> None:
        """Each press gives up one thing more."""
        desk = self._desk
        if desk.dialog or desk.entry:
            if desk.entry:
                desk.entry.changed(desk.entry.first_text)
            desk.dialog = desk.entry = None
        elif self._hand.let_go() or desk.tool.cancel():
            return
        elif desk.tool_name != "select":
            desk.choose("select")
        else:
            desk.bench.select([])
        desk.news = None

    def _edit_entry(self, name: str) -> None:
        entry, game = self._desk.entry, self._desk.game
        assert entry is not None
        if name == "paste":
            entry.insert(game.get_clipboard_text())
        elif name == "copy":
            game.set_clipboard_text(entry.text)
        else:
            entry.caret, entry.whole = len(entry.text), True

    def _next_entry(self, by: int) -> None:
        desk = self._desk
        current = desk.entry.name if desk.entry else None
        desk.end_typing()
        desk.changed()
        entries = {widget.name: widget.typed for widget in self._widgets() if widget.typed}
        if names := list(entries):
            entries[names[(names.index(current) + by) % len(names) if current in names else 0]]()
