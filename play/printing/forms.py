from collections.abc import Mapping
from random import Random
from typing import Any

from django import forms

from play.printing.booklet import Booklet, deal_different
from play.printing.layout import GRIDS, PAPERS
from puzzles.kinds.registry import KINDS

MOST_PUZZLES = 60
COUNT_RULE = f"A booklet holds 1 to {MOST_PUZZLES} puzzles."

DEFAULTS = {"kind": next(iter(KINDS)), "count": "12", "per_page": "4", "paper": "a4"} | {
    kind.slug: kind.week[0] for kind in KINDS.values()
}


class BookletForm(forms.Form):
    """Each kind has a level field under its own slug, so that changing the kind needs no new form."""

    kind = forms.ChoiceField(label="Puzzle", choices=[(kind.slug, kind.name) for kind in KINDS.values()])
    count = forms.IntegerField(
        label="How many",
        min_value=1,
        max_value=MOST_PUZZLES,
        help_text=f"Up to {MOST_PUZZLES}, all different.",
        error_messages=dict.fromkeys(("required", "invalid", "min_value", "max_value"), COUNT_RULE),
    )
    per_page = forms.TypedChoiceField(label="To a page", choices=[(count, count) for count in GRIDS], coerce=int)
    paper = forms.ChoiceField(choices=[(paper, paper.title()) for paper in PAPERS])

    def __init__(self, query: Mapping[str, Any]) -> None:
        super().__init__(DEFAULTS | dict(query.items()), label_suffix="")
        for kind in KINDS.values():
            levels = [(preset.slug, preset.label) for preset in kind.presets.values()]
            self.fields[kind.slug] = forms.ChoiceField(label="Level", choices=levels)

    def levels(self) -> list[forms.BoundField]:
        return [self[slug] for slug in KINDS]

    def deal(self, count: int, random: Random) -> Booklet:
        """Of a valid form."""
        chosen = self.cleaned_data
        kind = KINDS[chosen["kind"]]
        preset = kind.presets[chosen[kind.slug]]
        return Booklet(kind, preset, deal_different(kind, preset, count, random), chosen["per_page"], chosen["paper"])
