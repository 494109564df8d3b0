"""The tool that joins two things by a link or a rule, and the wires that show the rules."""

from collections.abc import Mapping

from components.declarations import has_role
from components.rules import Action, Hide, OnEvent, Pay, Rule, Show, Toggle
from hovercab.art.interface.editor import marks
from hovercab.art.style import WHITE, YELLOW
from hovercab.editor.text.edits import DECKS, added
from hovercab.editor.text.items import Item, item_of, items_in
from hovercab.editor.text.names import can_link, linked, with_a_label
from hovercab.editor.text.rows import RowId, Text
from hovercab.editor.text.rules import line_for, named_by, rules_in
from hovercab.editor.text.spawns import blueprint_of, links_of, properties_of
from hovercab.editor.tools.tool import Pointer, Tool
from hovercab.editor.view.pen import MOST_MARKED, Pen
from hovercab.editor.workspace import Workspace
from hovercab.loading.library import Library

WIRE = "#ffb347"
REWARD = 100.0  # cents, for a rule that has no second thing


class Connect(Tool):
    """Joins a thing that sets something off to the thing that answers: by two clicks, or a drag."""

    tab, shows_grid = "rules", False

    def __init__(self, work: Workspace) -> None:
        super().__init__(work)
        self._origin: RowId | None = None
        self._is_second_click = False

    def hover(self, pointer: Pointer) -> None:
        figures, row = self.work.now.figures, self.work.row_at(pointer.at, pointer.reach)
        self.under = None if row is None or figures[row].item.is_setting else row
        self.trail = [figures[self._origin].middle, pointer.at] if self._origin in figures else []

    def press(self, pointer: Pointer) -> None:
        self.hover(pointer)
        self._is_second_click = bool(self.trail)
        if not self._is_second_click:
            is_rule = self.under in self.work.now.wires
            self.work.select([self.under] if is_rule and self.under is not None else [])
            self._origin = None if is_rule else self.under

    def drag(self, pointer: Pointer) -> None:
        self.hover(pointer)

    def release(self, pointer: Pointer) -> None:
        self.hover(pointer)
        work, origin, target = self.work, self._origin, self.under
        if origin is None or not self.trail or (target == origin and not self._is_second_click):
            return
        if target is not None and target not in work.now.wires:
            work.select([origin])
            work.edit(connected(work.text, origin, target, work.now.library))
        self.cancel()

    def cancel(self) -> bool:
        self._origin = None
        return super().cancel()


def connected(text: Text, origin: RowId, target: RowId, library: Library) -> Text:
    """By a link, if the first has one to spare for the second. Else by a rule that shows it."""
    first, second = item_of(text.lines[origin]), item_of(text.lines[target])
    for prop in properties_of(first, library, "link") if origin != target else ():
        now = links_of(first, prop)
        is_free = second.label not in now if prop.is_list else not now
        if is_free and second.keyword == "spawn" and can_link(prop, second, library):
            return linked(text, origin, prop, target, library)
    text, source = with_a_label(text, origin)
    text, label = with_a_label(text, target)
    action: Action = Pay(cents=REWARD) if origin == target else Show(labels=(label,))
    trigger = OnEvent(event=_usual_event(first, library), label=source)
    rule = Rule(trigger=trigger, once=origin == target, actions=(action,))
    return with_hiding(text, added(text, [line_for(rule, library)]), library)


def with_hiding(before: Text, after: Text, library: Library) -> Text:
    """A thing starts hidden once a rule only shows it, and is back once no rule does."""

    def named(text: Text, *kinds: type[Action]) -> set[str]:
        actions = (it for rule in rules_in(text, library).values() for it in rule.actions)
        return set(named_by(*(it for it in actions if isinstance(it, kinds))))

    shown = named(before, Show)
    hidden: Mapping[str, bool] = {
        **dict.fromkeys(named(after, Show) - shown - named(after, Hide, Toggle), True),
        **dict.fromkeys(shown - named(after, Show, Toggle), False),
    }
    things = ((row, item) for row, item in items_in(after) if item.label in hidden)
    return after.rewritten({row: it.with_label(it.label, hidden[it.label]) for row, it in things})


def draw_wires(pen: Pen, work: Workspace) -> None:
    """From what sets a rule off, through its number, to what it acts on."""
    selected = work.selected
    for row, wire in [*work.now.wires.items()][:MOST_MARKED]:
        colour = YELLOW if row in selected else WIRE
        for source in wire.sources:
            pen.path((source, wire.knot), colour)
        for target in wire.targets:
            pen.arrow(wire.knot, target, colour)
        pen.put(marks.badge(str(wire.number), WHITE if row in selected else WIRE), wire.knot)


def _usual_event(item: Item, library: Library) -> str:
    """A cab lands on a pad, touches what is solid or waits for a touch, and enters all else."""
    blueprint = blueprint_of(item.line, library) if item.keyword == "spawn" else None
    if item.keyword in DECKS or (blueprint and "Deck" in blueprint.tables):
        return "Landed"
    if blueprint is None:
        return "Touched"
    kinds = blueprint.kinds.values()
    return "Entered" if has_role(kinds, "region") and not has_role(kinds, "touched") else "Touched"
