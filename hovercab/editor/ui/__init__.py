"""The editor in the window. `editing.py` is the way in, and `scene.py` joins the parts.

`input/` changes `state.py`, and all that is seen is made from that state: the game's picture in
`field/`, the `marks/` over it, and the `panels/` and `dialogs/`, which are lists of `widgets/`.
`files/` has what New, Open, Save and Export do. The edits themselves are in `hovercab.editor`.
"""
