import pytest

from hovercab.editor.document import Document
from hovercab.editor.proof.prover import REST, Prover
from hovercab.editor.workspace import Workspace
from hovercab.loading.mods.code import fingerprint
from hovercab.loading.mods.mod import Mod
from hovercab.loading.mods.registry import ModRegistry
from tests.helpers import write_mod

CODE = "open(__file__ + '.ran', 'w').close()\ndef setup(mod): pass\n"


@pytest.mark.parametrize(
    ("before", "after", "runs"),
    [(None, CODE, False), (CODE, CODE + "# pulled", False), (CODE, CODE, True)],
    ids=["new", "changed", "agreed"],
)
def test_the_pilots_process_runs_only_the_code_that_was_agreed_to(tmp_path, before, after, runs):
    mod = write_mod(tmp_path / "mine", {"shifts/a.txt": "pad 1 280 120 80\nriders 1>up\n"})
    registry, prover = ModRegistry(), Prover()
    if before:
        registry.consents = [fingerprint(Mod(write_mod(mod, {"mod.py": before})))]
    now = Workspace(Document.open(mod / "shifts" / "a.txt"), registry).now
    assert now.can_be_proved
    (mod / "mod.py.ran").unlink(missing_ok=True)
    write_mod(mod, {"mod.py": after})

    prover.advance(0, now)
    prover.advance(REST, now)
    assert prover.run.process.wait(120) == 0
    assert (mod / "mod.py.ran").exists() == runs
