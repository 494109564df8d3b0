from hovercab.loading.mods.registry import ModRegistry
from hovercab.pilot.proof import prove, shipped_proof
from hovercab.replay.file import packed
from hovercab.replay.recording import record
from tests.helpers import TWO_PADS, write_mod
from tools.fly_ghosts import ship

NO_TIME = 1e-9  # in which the ace flies as the steady pilot does


def test_a_ghost_stays_while_it_is_valid_and_quicker(tmp_path):
    write_mod(tmp_path, {"shifts/one.txt": TWO_PADS})
    path = tmp_path / "shifts" / "one.txt"

    def now():
        campaign = ModRegistry([tmp_path]).named[0].campaign
        return campaign, campaign.library.load(path)

    assert not ship(now()[0], path, budget=0)
    assert ship(now()[0], path, NO_TIME)
    quick = prove(now()[1], races=1)
    (tmp_path / "replays" / "one.replay").write_bytes(packed(record(*now(), quick.controls)))

    assert ship(now()[0], path, NO_TIME)
    assert shipped_proof(*now()) == quick

    path.write_text(TWO_PADS.replace("490 180", "490 200"))
    assert ship(now()[0], path, NO_TIME)
    assert shipped_proof(*now()) == prove(now()[1])
