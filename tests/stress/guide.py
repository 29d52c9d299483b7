"""The operator's guide is run as printed, so that it cannot drift from what works."""

import re

from tests.processes import ROOT


def printed_under(heading):
    section = re.split(rf"^#+ {heading}\n", (ROOT / "docs" / "operating.md").read_text(), flags=re.MULTILINE)[1]
    return re.search(r"^```\w+\n(.*?)^```", section, flags=re.MULTILINE | re.DOTALL)[1]
