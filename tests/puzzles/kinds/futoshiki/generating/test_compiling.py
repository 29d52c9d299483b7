import os
import shutil
import subprocess
import sys

from tests.processes import ROOT

CALLER = """

@compiled
def caller():
    return span(4, 1)[0]
"""
ASK = "from puzzles.kinds.futoshiki.generating.thinning import caller; print(caller(), len(caller.stats.cache_hits))"


def test_a_change_to_the_kernel_alone_reaches_cached_code_that_calls_it(tmp_path):
    shutil.copytree(ROOT / "puzzles", tmp_path / "puzzles", ignore=shutil.ignore_patterns("__pycache__"))
    folder = tmp_path / "puzzles/kinds/futoshiki/generating"
    with (folder / "thinning.py").open("a") as file:
        file.write(CALLER)

    def answer_and_cache_hits():
        environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "cache")}
        return subprocess.check_output([sys.executable, "-c", ASK], cwd=tmp_path, env=environment, text=True).split()

    assert [answer_and_cache_hits(), answer_and_cache_hits()] == [["4", "0"], ["4", "1"]]
    kernel = folder / "kernel.py"
    kernel.write_text(kernel.read_text().replace("(line * size, 1)", "(line * size + 1, 1)"))
    assert answer_and_cache_hits() == ["5", "0"]
