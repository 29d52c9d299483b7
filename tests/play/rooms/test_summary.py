import json
from pathlib import Path

import pytest

from play.rooms.summary import count_help, help_text
from play.saves.records import Help
from tests import cases

WORDS = json.loads(Path(cases.__file__).with_name("help").joinpath("words.json").read_text())


@pytest.mark.parametrize("case", WORDS, ids=lambda case: case["text"])
def test_a_host_reads_of_help_in_the_finish_panels_words(case):
    helps = [Help(id="", name=name, line=line) for name, line in case["help"]]
    assert help_text(count_help(helps)) == case["text"]
