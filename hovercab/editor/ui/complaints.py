"""What the reader, the pilot and the warnings say about the shift, as one list."""

from typing import NamedTuple

from components.shapes import Point
from hovercab.editor.checks.mistakes import row_of
from hovercab.editor.checks.plain_words import plainly
from hovercab.editor.text.rows import RowId
from hovercab.editor.ui.state import EditorState

MOST_SHOWN = 50


class Complaint(NamedTuple):
    message: str
    row: RowId | None
    place: Point | None = None
    is_warning: bool = False  # which is worded for the author already


def complaints(state: EditorState) -> list[Complaint]:
    """Mistakes, and then warnings about the things that have none."""
    found, preview = _mistakes(state), state.preview
    text = preview.analysis.text
    warnings = [
        Complaint(state.text(f"warning_{key}"), row_of(line, text), is_warning=True)
        for line, key in (preview.warnings if text is state.work.text else ())
    ]
    faulty = {it.row for it in found}
    return [*found, *(it for it in warnings if it.row not in faulty)][:MOST_SHOWN]


def _mistakes(state: EditorState) -> list[Complaint]:
    """The reader's; or if it has none, the pilot's. Having no riders yet is no mistake."""
    work, verdict = state.work, state.verdict
    if faults := work.now.checked.faults:
        told = (it for it in faults if plainly(it.message) != ("no_riders", {}))
        return [Complaint(fault.message, fault.row) for fault in told]
    snags = verdict.snags if verdict else ()
    return [Complaint(it.message, row_of(it.line, work.text), it.place) for it in snags]
