from arcade import MOUSE_BUTTON_RIGHT, key

from hovercab.editor.text.rules import rule_of
from tests.helpers import TWO_PADS, write_mod

BRIDGE = f"block steel 300 300 100 20\n{TWO_PADS}"
WIRED = f"block steel 300 300 100 20 as b hidden\nspawn zone 100 100 as z\n{TWO_PADS}"
RULE = "when Entered z do show b"


def last_line(author):
    return author.text.splitlines()[-1]


def choose(author, menu, choice):
    author.click(menu)
    while f"choice:{choice}" not in author.widgets:
        shown = [*author.widgets]
        author.state.dialog.turn(-3)
        author.state.changed()
        assert [*author.widgets] != shown
    author.click(f"choice:{choice}")


def test_a_zone_shows_a_bridge_after_two_drags(author, begin):
    begin(before := BRIDGE)
    author.click("tool_zone")
    author.drag((100, 100), (180, 150))
    author.click("tool_rules")
    author.drag((140, 125), (350, 310))
    assert "100 20 as block1 hidden\n" in author.text
    assert "spawn zone 100 100 as zone1 Body.width=80 Body.height=50\n" in author.text
    assert last_line(author) == "when Entered zone1 do show block1"
    assert author.state.diagnostics == []
    choose(author, "do1.kind", "hide")
    assert "hidden" not in author.text
    for _ in range(3):
        author.ctrl(key.Z)
    assert author.text == before


def test_a_wire_between_two_that_can_be_linked_links_them(author, begin):
    begin(f"spawn button 100 100\nspawn door 300 100\n{TWO_PADS}")
    author.click("tool_rules")
    author.drag((104, 104))
    author.drag((305, 120))
    assert author.text.startswith("spawn button 100 100 Switch.doors=door1\n")
    assert "when" not in author.text


def test_a_rule_is_built_from_menus_and_clicks_in_the_field(author, begin):
    begin(f"{WIRED}{RULE}  # why")
    author.drag(next(iter(author.state.work.now.wires.values())).knot)
    choose(author, "add_tests.kind", "fuel")
    author.click("if1.value")
    author.type("20")
    author.click("do1.labels.pick")
    author.drag((540, 182))
    choose(author, "add_actions.kind", "teleport")
    author.click("do2.x.pick")
    author.drag((200, 60))
    choose(author, "rule.once", "true")
    author.click("do2.up")
    assert last_line(author) == (
        "when Entered z if fuel < 20 once do teleport 200 60 then show b pad2  # why"
    )


def test_every_choice_of_every_menu_gives_a_rule_that_can_be_read(author, begin):
    begin(f"{WIRED}{RULE}")
    work = author.state.work
    code, rule = work.now.library.code, work.text.rows[-1].id
    work.select([rule])
    for menu, kinds in (("when", code.triggers), ("add_tests", code.tests), ("do1", code.actions)):
        author.state.changed()
        author.click(f"{menu}.kind")
        field = author.state.dialog._field
        author.press(key.ESCAPE)
        assert len(field.choices) == len({*kinds.values()})
        lines = {field.write(choice).lines[rule] for choice in field.choices}
        assert len(lines) == len(field.choices)
        assert all(rule_of(line, work.now.library) for line in lines)


def test_what_a_rule_sets_is_chosen_from_the_things_components(author, begin):
    begin(f"{WIRED}when start do set craft Fuel.capacity=50")
    author.click("tab_rules", "rule1")
    choose(author, "do1.change", "Thrusters.up")
    choose(author, "do1.2.op", "+=")
    author.click("do1.2.value")
    author.type("30")
    choose(author, "do1.1.change", "–")
    assert last_line(author) == "when start do set craft Thrusters.up+=30"


def test_a_rule_is_erased_at_its_knot(author, begin):
    begin(f"{WIRED}{RULE}")
    author.drag(next(iter(author.state.work.now.wires.values())).knot, button=MOUSE_BUTTON_RIGHT)
    assert author.text == WIRED


def test_a_mods_action_is_in_the_menu(author, tmp_path):
    code = '''
from hovercab.api import Action, LabelName
class Spin(Action):
    """Turns it."""
    thing: LabelName
    turns: int
def setup(mod): mod.add_action(Spin, lambda *_: None)
'''
    files = {"mod.py": code, "shifts/a.txt": WIRED + RULE}
    author.game.registry.trust = True
    author.begin(write_mod(tmp_path / "spin", files) / "shifts" / "a.txt")
    author.click("tab_rules", "rule1")
    choose(author, "do1.kind", "spin")
    assert (last_line(author), author.widgets["do1.kind"].tip) == (
        "when Entered z do spin b 1",
        "Turns it.",
    )
