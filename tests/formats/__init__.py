"""A sample of every stored format, as a release wrote it. Never change one: a new format gets a new file beside it."""

import json
from pathlib import Path

FOLDER = Path(__file__).parent


def text(name):
    return (FOLDER / name).read_text(encoding="utf-8")


def document(name):
    return json.loads(text(name))
