"""What the editor tells a newcomer."""

from arcade import key

from hovercab.editor.layout import SIDE, STATUS_TOP
from hovercab.editor.panels.palette import explanation, group_of
from hovercab.editor.widgets import tip_place
from tests.helpers import LIBRARY, TWO_PADS, write_mod


def test_lone_portals_are_marked_until_one_choice_links_both(author, begin):
    begin(before := f"spawn portal 200 100\nspawn portal 400 100\n{TWO_PADS}")
    assert [it.warning for it in author.state.diagnostics] == [True, True]
    author.click("diagnostic", "Portal.twin", "choice:portal1")
    assert author.text.startswith(
        "spawn portal 400 100 as portal2 Portal.twin=portal1\n", author.text.index("\n") + 1
    )
    assert author.text.startswith("spawn portal 200 100 as portal1 Portal.twin=portal2\n")
    assert author.state.diagnostics == []
    author.ctrl(key.Z)
    assert author.text == before


def test_a_cannon_is_aimed_by_its_handle(author, begin):
    begin(f"spawn cannon 200 100\n{TWO_PADS}")
    author.drag((209, 109))
    author.drag((254, 109), (159, 110))
    assert author.text.startswith("spawn cannon 200 100 Spawner.vx=-100\n")


def test_no_tooltip_lies_over_the_news_or_the_side_panel(author, begin):
    begin(f"blok\n{TWO_PADS}")
    news = 90, 30, 420, 60
    for widget in filter(lambda it: it.tip, author.editing.scene.panels.heard):
        x, y = tip_place(170, 30, widget.box, news)
        assert x + 170 <= SIDE[0]
        assert y >= news[3] or y + 30 <= news[1] or x >= news[2] or x + 170 <= news[0]


def test_specials_are_explained_and_machines_come_first(author):
    author.begin()
    author.click("tool_spawn")
    tiles = [name for name in author.widgets if name.startswith("tile:")]
    machines = [
        it for it in LIBRARY.names("blueprints") if group_of(LIBRARY.blueprint(it)) == "machines"
    ]
    assert {"button", "door", "portal", "switch"} <= {*machines}
    assert tiles[: len(machines)] == [f"tile:{name}" for name in machines]
    assert "“Shot”" in author.widgets["look:cannon"].tip


def test_many_mistakes_get_the_idle_panel(author, begin):
    begin("blok\n" * 6 + TWO_PADS)
    shown = [it for it in author.editing.scene.panels.heard if it.name == "diagnostic"]
    assert [it.y < STATUS_TOP for it in shown] == [True] * 6


def test_a_higher_field_gets_more_sky_and_gives_it_back(author, begin):
    things = "lift 3 9 {} 60 {} 8\nspawn tow-truck 99 {} Boss.arena=0,{},640,200\nsea {}\n"
    pads = "pad 1 200 {} 60\nriders 1>up\n"
    low, high = (
        (things + pads).format(*(y + by for y in (300, 200, 99, 50, 380, 300))) for by in (0, 400)
    )
    begin(f"size 640 400\n{low}")
    for height, wanted in ("800", high), ("400", low):
        author.click("tab_shift", "size.H")
        author.type(height)
        assert author.text == f"size 640 {height}\n{wanted}"


def test_no_ghost_covers_what_was_just_placed_until_the_pointer_moves_on(author):
    author.begin()
    author.drag((200, 200))
    assert (author.state.tool.offer, author.state.work.guides) == ((), (None, None))
    author.player.send("on_mouse_motion", 400, 200, 1, 1)
    author.game.on_update(0.01)
    assert author.state.tool.offer


def test_the_selected_things_warning_comes_first(author, begin):
    begin(f"spawn portal 200 100\nspawn door 400 100\n{TWO_PADS}")
    author.drag((406, 130))
    selected = author.state.work.selected
    first = next(it for it in author.editing.scene.panels.heard if it.name == "diagnostic")
    first.press((0, 0))
    assert author.state.work.selected == selected != []


def test_a_verdict_goes_with_the_edit_though_the_line_that_it_blames_is_gone(author, begin):
    begin("block ice 490 170 100 9\nriders 1>2 2>up\npad 1 40 300 100\npad 2 490 180 100\n")
    author.let_the_pilot_fly()
    assert [problem.line for problem in author.state.verdict.problems] == [4]
    author.state.work.select([author.state.work.text.rows[0].id])
    author.press(key.DELETE)
    assert "diagnostic" not in author.widgets


def test_specials_are_grouped_by_their_parts_and_all_are_explained(author):
    author.begin()
    names = "switch", "hail", "hailstone", "fuel-lift", "glider", "fan", "pigeon", "crate"
    groups = "machines", "hazards", "shots", "pads", "crafts", "forces", "life", "loads"
    assert tuple(group_of(LIBRARY.blueprint(name)) for name in names) == groups
    assert all(
        explanation(author.state, LIBRARY.blueprint(it)) for it in LIBRARY.names("blueprints")
    )


OWN_PARTS = '''
from hovercab.api import Component, Link

class Wormhole(Component):
    """Leads to its far end."""
    far_end: Link = None
    lamps: tuple[Link, ...] = ()
    route: tuple[tuple[float, float], ...] = ((50.0, 0.0),)

def setup(mod):
    mod.add_component(Wormhole)
'''


def test_a_mods_own_part_is_explained_placed_linked_and_given_a_path(author, tmp_path):
    hole = "[Body]\nwidth = 20\nheight = 20\n[Wormhole]"
    files = {"mod.py": OWN_PARTS, "blueprints/hole.toml": hole, "shifts/a.txt": TWO_PADS}
    author.game.registry.trust = True
    author.begin(write_mod(tmp_path / "holes", files) / "shifts" / "a.txt")
    author.click("tool_spawn")
    assert author.widgets["tile:hole"].tip == "Hole\nLeads to its far end."
    author.click("tile:hole")
    author.drag((110, 110))
    author.drag((310, 110))
    author.drag((360, 110), (360, 160))
    author.click("Wormhole.far_end", "choice:hole1")
    assert "hole 300 100 as hole2 Wormhole.route=50,50 Wormhole.far_end=hole1\n" in author.text
    author.click("Wormhole.lamps", "choice:hole1")
    assert "Wormhole.lamps=hole1" in author.text
    assert ((310, 110), (110, 110)) in author.state.work.now.links
    assert author.state.diagnostics == []
