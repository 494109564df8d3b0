from hovercab.store.records import Best, Records, Score


def score(cents, **more):
    return Score(**{"id": str(cents), "campaign": "c", "name": "", "shifts": 1} | more, cents=cents)


def test_the_table_has_the_ten_best_and_assisted_scores_push_none_out_for_good():
    records = Records()
    for cents in range(12):
        records = records.with_score(score(cents)).with_score(score(100 + cents, assisted=True))

    assert [entry.cents for entry in records.table("c")] == list(range(111, 101, -1))
    assert [entry.cents for entry in records.scores[10:]] == list(range(11, 1, -1))
    assert records.table("another") == []


def test_a_score_can_be_named_after_it_was_kept():
    records = Records().with_score(score(5)).with_score(score(5, name="Ada"))
    assert ([entry.name for entry in records.scores], records.last_name) == (["Ada"], "Ada")


def test_a_best_takes_the_better_of_each_figure_and_prefers_no_assists():
    records = Records().with_reached("s")
    for flight, best in [
        (Best(steps=1, cents=99, assisted=True), Best(steps=1, cents=99, assisted=True)),
        (Best(steps=50, cents=5), Best(steps=50, cents=5)),
        (Best(steps=60, cents=7), Best(steps=50, cents=7)),
        (Best(steps=1, cents=99, assisted=True), Best(steps=50, cents=7)),
    ]:
        records = records.with_flight("s", "layout", flight).with_reached("s")
        assert records.bests == {"s": {"layout": best}}
