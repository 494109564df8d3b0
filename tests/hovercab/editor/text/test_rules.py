from random import Random

import pytest

from hovercab.editor.rules.wiring import connected
from hovercab.editor.text.items import item_of
from hovercab.editor.text.names import renamed
from hovercab.editor.text.rules import rules_in
from hovercab.loading.diagnostics import WordError
from tests.editing import row, workspace_of, written
from tests.helpers import LIBRARY, TWO_PADS

THINGS = f"block ice 200 200 50 9 as b hidden\nspawn zone 300 100 as z\n{TWO_PADS}"


@pytest.mark.parametrize(
    ("line", "hidden"),
    [
        ("block ice {} 2, 3, 4,  AS  B  Hidden # as c", True),
        ("poly ice {} 2 {} 4 {} 9 as b", False),
        ("fuel {} 99 50 as b hidden", True),
        ("sign as b hidden red {} 2 30 40 as good as new", True),
        ("spawn van {} 99 as b hidden Swing.dx=5", True),
        ("spawn ferry {} 99 as b Ferry.path=9,0 9,9  hidden # c", True),
    ],
)
def test_a_label_stays_as_it_was_written_while_its_thing_is_moved(line, hidden):
    item = item_of(line.replace("{}", "1"))
    assert (item.label, item.hidden) == ("b", hidden)
    assert item.moved(4, 0) == line.replace("{}", "5")
    assert not item_of(item.with_label("c", hidden=False)).hidden


@pytest.mark.parametrize("line", ["sign red 1 2 30 40 Open as usual", "name Safe as houses"])
def test_a_text_is_no_label(line):
    assert item_of(line).label == ""


def test_a_rule_follows_a_new_label_and_keeps_all_its_other_words():
    rule = (
        " WHEN Left z if b>1 and chance 5% do show {0} then count b then say b then hide {0} # b\n"
    )
    broken = 'when Entered z do shwo {} then say "b"\n'
    work = workspace_of(THINGS + rule.format("B") + broken.format("b"))
    text = renamed(work.text, row(work, "block"), "bridge", LIBRARY)
    assert text.plain.endswith(rule.format("bridge") + broken.format("bridge"))


@pytest.mark.parametrize("label", ["z", "craft", "then", "a=b", ""])
def test_a_label_that_would_break_a_rule_is_refused(label):
    work = workspace_of(f"{THINGS}when Entered z do show b")
    with pytest.raises(WordError):
        renamed(work.text, row(work, "block"), label, LIBRARY)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("when Entered z do show b", ""),
        ("when Touched b do pay 5", ""),
        ("when start do hide b z then move b 1 2  # Off", "when start do hide z  # Off"),
        ("when start do set z Mounted.on=b then crash", "when start do crash"),
        ("when  start do count b", "when  start do count b"),
    ],
)
def test_erasing_a_thing_takes_it_out_of_the_rules(before, after):
    work = workspace_of(f"{THINGS}{before}")
    work.select([row(work, "block")])
    work.delete()
    assert written(work).partition(TWO_PADS)[2] == after
    assert work.now.checked.faults == ()


@pytest.mark.parametrize(
    ("starts", "rules"),
    [
        (["block"], ["Entered z do show b b1 then move b 0 9 then move b1 0 9"]),
        (["spawn"], [None, "Entered z1 do show b then move b 0 9"]),
        (["block", "spawn"], [None, "Entered z1 do show b1 then move b1 0 9"]),
    ],
)
def test_a_copy_takes_part_in_the_rules_as_its_original_does(starts, rules):
    rule = "Entered z do show b then move b 0 9"
    work = workspace_of(f"{THINGS}when {rule}\n")
    work.select(row(work, start) for start in starts)
    work.duplicate()
    assert written(work).partition(TWO_PADS)[2] == "".join(f"when {it or rule}\n" for it in rules)
    assert work.now.checked.faults == ()


def test_rules_go_along_to_another_shift_and_are_not_doubled_by_cut_and_paste():
    rule = "when Entered z do show b\n"
    work, other = workspace_of(THINGS + rule), workspace_of(TWO_PADS)
    work.select([row(work, "block"), row(work, "spawn")])
    clipboard = work.cut()
    for it in (work, other):
        it.paste(clipboard)
        assert written(it).partition("when")[2] == rule.removeprefix("when")
        assert it.now.checked.faults == ()


@pytest.mark.parametrize("seed", range(5))
def test_no_run_of_edits_leaves_a_rule_or_a_link_that_names_nothing(seed):
    more = "sign red 9 60 40 20 HI\nspawn button 99 99\nspawn door 150 99\nfuel 300 380 60\n"
    dice, work = Random(seed), workspace_of(THINGS + more)
    for step in range(30):
        if not (things := [*work.now.things]):
            break
        one, other = dice.choices(things, k=2)
        work.select([one, other][: dice.randint(1, 2)])
        match dice.choice(["wire"] * 4 + ["rename", "duplicate", "duplicate", "delete", "cut"]):
            case "wire":
                work.edit(connected(work.text, one, other, LIBRARY))
            case "rename":
                work.edit(renamed(work.text, one, f"name{step}", LIBRARY))
            case "duplicate":
                work.duplicate()
            case "delete":
                work.delete()
            case "cut":
                work.paste(work.cut())
        assert not [it for it in work.now.checked.faults if "label" in it.message], written(work)
        assert len(rules_in(work.text, LIBRARY)) == written(work).count("when ")
