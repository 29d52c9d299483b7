from django import forms

from puzzles.banks.catalogue import find
from puzzles.kinds.registry import encode
from puzzles.kinds.terms import Puzzle
from puzzles.models import Report


class ReportForm(forms.Form):
    """`file_report(puzzle, **form.cleaned_data)` files it."""

    reason = forms.ChoiceField(label="What is wrong?", choices=Report.Reason.choices, widget=forms.RadioSelect)
    text = forms.CharField(
        label="Tell us more, if you like", required=False, max_length=1000, widget=forms.Textarea({"rows": 3})
    )


def file_report(puzzle: Puzzle, reason: str, text: str) -> Report:
    return Report.objects.create(code=encode(puzzle), puzzle=find(puzzle), reason=reason, text=text)
