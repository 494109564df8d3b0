from hovercab.editor.specials import GROUPS, TRAITS, group_of, traits_of
from tests.helpers import LIBRARY


def test_specials_that_look_alike_are_told_apart():
    names = "button", "switch", "hail", "hailstone", "fuel-lift", "glider"
    found = [LIBRARY.blueprint(name) for name in names]
    assert [(group_of(it), *(key for key, _ in traits_of(it))) for it in found] == [
        ("machines", "button"),
        ("machines", "switch"),
        ("hazards", "spawner"),
        ("shots", "shot"),
        ("pads", "deck", "pump", "swing"),
        ("crafts", "craft"),
    ]


def test_every_special_is_explained_and_every_key_has_its_text():
    assert all(traits_of(LIBRARY.blueprint(name)) for name in LIBRARY.names("blueprints"))
    keys = [f"does_{key}" for _, key, _ in TRAITS] + [f"group_{group}" for group in GROUPS]
    keys += [f"warning_lone_{kind}" for kind in ("portal", "switch", "door", "mounted")]
    assert {f"ed_{key}" for key in keys} <= LIBRARY.language().interface.keys()
