import os
import signal
import subprocess
import sys
import time

import pytest

from puzzles.kinds.registry import KINDS
from puzzles.starter import starter_codes
from tests.processes import running

PROVE_UNTIL_INTERRUPTED_OFTEN = """
import signal, sys
from puzzles.kinds.registry import decode, kind_of

heard = []
signal.signal(signal.SIGINT, lambda *_: heard.append(True))
puzzle = decode(sys.argv[1])
print("ready", flush=True)
while len(heard) < 300:
    assert len(kind_of(puzzle).prove(puzzle).solutions) == 1
signal.signal(signal.SIGINT, signal.SIG_IGN)
"""


@pytest.mark.processes
@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_ctrl_c_during_a_proof_reaches_pythons_own_handler_and_harms_no_solver(kind):
    code = starter_codes(kind.slug, kind.week[-1])[0]
    command = [sys.executable, "-c", PROVE_UNTIL_INTERRUPTED_OFTEN, code]
    with running(command, os.environ, stdout=subprocess.PIPE) as prover:
        assert prover.stdout.readline() == "ready\n"
        while prover.poll() is None:
            prover.send_signal(signal.SIGINT)
            time.sleep(0.001)
    assert prover.returncode == 0
