"""No test can run Safari 16, so the source is searched for what it lacks and cannot do without."""

import re

import pytest
from django.conf import settings

MISSING = {
    "css": r"color-mix\((?!in srgb, Highlight)|light-dark\(|@media[^{]*[<>]|^\s*&|popover|\dlh\b|@scope",
    # The language's own newer functions are left to `tsc`, which knows only ES2023.
    "js": r"[pP]opover|\(\?<[=!]|static \{|AbortSignal\.any|URL\.(canParse|parse)|checkVisibility|ompressionStream",
    "html": r"\bpopover|commandfor|closedby|importmap",
}


@pytest.mark.parametrize("suffix", MISSING)
def test_nothing_needs_a_safari_later_than_16(suffix):
    folders = [settings.STATICFILES_DIRS[-1], settings.TEMPLATES[0]["DIRS"][-1]]
    files = [file for folder in folders for file in folder.rglob(f"*.{suffix}")]
    assert files
    for file in files:
        source = re.sub(r"/\*.*?\*/", "", file.read_text(), flags=re.S)
        assert not re.search(MISSING[suffix], source, re.M), file
