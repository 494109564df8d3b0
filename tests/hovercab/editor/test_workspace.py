from tests.editing import HOUSE, row, workspace_of, written


def test_copies_get_numbers_and_labels_of_their_own_and_link_to_each_other():
    text = "pad 1 0 99 50\nspawn door 9 99 as a\nspawn button 50 99 Switch.doors=a,far\n"
    work = workspace_of(text)
    work.select(work.text.lines)
    work.duplicate()
    assert work.copy().splitlines() == [
        "pad 2 10 109 50",
        "spawn door 19 109 as a1",
        "spawn button 60 109 Switch.doors=a1,far",
    ]


def test_pasting_takes_only_things_and_puts_them_at_the_pointer():
    work = workspace_of("")
    work.paste("Dear Sir,\r\ntheme night\r\nblock ice 0 0 20 20\r\n", (300, 200))
    assert written(work) == "block ice 290 190 20 20\n"


def test_reordering():
    work = workspace_of("deco tree 1 1\n# house\n" + HOUSE + "oval ice 1 1 9 9\npad 1 0 99 50\n")
    work.select([row(work, "block")])
    orders = []
    for to_front in (True, True, False):
        work.restack(to_front=to_front)
        orders.append("".join(it.line[0] for it in work.text.rows))
    assert orders == ["d#obp", "d#obp", "bd#op"]
