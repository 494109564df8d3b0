"""The shift editor. `session.py` is the way in, and `workspace.py` the heart.

An edit makes a new text, and all else is worked out from the text:

    tools/, forms/  ->  text/  ->  document.py  ->  analysis.py  ->  view/, panels/, proof/
    the pointer and     the        undo and         the shift and    the field, all around it,
    the panel           lines      the file         its mistakes     the pilot's flight

`input/` changes `state.py`, from which `scene.py` draws. `catalogue.py` has what a shift may name,
and `files/` opens, saves and exports. `fares.py`, `ruler.py`, `rules/` and `campaign/` each hold
one feature whole: its tool, its marks and its panel.
"""
