"""The shift editor, without its window. Start at `workspace.py`.

An edit makes a new text, and all else is worked out from the text:

    tools/, fields/  ->  text/  ->  document.py  ->  analysis.py  ->  checks/, geometry/, proof/
    the pointer and      the         undo and         all that         mistakes, where things
    the panel            lines       the file         follows          are, the pilot's flight

`catalogue.py` has what a shift may name, and `files/` all other files that the editor touches.
"""
