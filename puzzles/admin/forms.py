from itertools import islice
from typing import Any

from django import forms
from django.db.models import QuerySet

from puzzles.banks.catalogue import Admission, examine
from puzzles.banks.daily_links import with_codes_for_dailies
from puzzles.jobs.importing import text_to_import
from puzzles.kinds.formats.found import Reading
from puzzles.kinds.reading import read_puzzles
from puzzles.kinds.terms import Unreadable
from puzzles.models import Bank, Outcome
from puzzles.models.bank import LARGEST_TARGET

ANY_BANK = "Whichever ordinary bank fits"


def open_banks() -> QuerySet[Bank]:
    return Bank.objects.exclude(purpose=Bank.Purpose.ORIGINALS)


class GenerateForm(forms.Form):
    bank = forms.ModelChoiceField(open_banks())
    count = forms.IntegerField(label="How many", min_value=1, max_value=LARGEST_TARGET, initial=20)
    minutes = forms.IntegerField(
        label="Time limit", min_value=1, max_value=7 * 24 * 60, initial=30, help_text="In minutes of work."
    )


class AuditForm(forms.Form):
    bank = forms.ModelChoiceField(Bank.objects.all(), required=False, empty_label="Every bank")


class ImportForm(forms.Form):
    bank = forms.ModelChoiceField(open_banks(), required=False, empty_label=ANY_BANK)
    file = forms.FileField(
        max_length=255, help_text="Up to 10 MB of codes, links, game IDs or JSON, one to a line, or one typed board."
    )

    def clean_file(self) -> Any:
        file = self.cleaned_data["file"]
        try:
            self.text = text_to_import(file)
        except Unreadable as error:
            raise forms.ValidationError(f"This file cannot be read: {error}.") from None
        return file


class PuzzleForm(forms.Form):
    bank = forms.ModelChoiceField(open_banks(), required=False, empty_label=ANY_BANK)
    text = forms.CharField(
        label="Puzzle",
        max_length=20_000,
        strip=False,
        widget=forms.Textarea({"rows": 20, "cols": 50, "spellcheck": "false", "wrap": "off"}),
        help_text="A typed board, a code or link, a game ID, or JSON. It is proved before it is saved.",
    )
    notes = ""
    """What the reader passed over or assumed."""
    admission: Admission
    """Reached outside any transaction, since a proof can take a while."""

    def keep_bank(self) -> None:
        self.fields["bank"].disabled = True
        self.fields["bank"].help_text = "A day’s puzzle must fit that day’s bank."

    def clean(self) -> None:
        if self.errors:
            return
        bank = self.cleaned_data["bank"]
        try:
            reading = read_one(self.cleaned_data["text"], bank)
            self.admission = examine(reading.require_puzzle(), bank)
            why_none = reading.no_solution_note if self.admission.outcome == Outcome.NO_SOLUTION else ""
            self.notes = " ".join([*reading.notes, why_none]).strip()
        except Unreadable as error:
            self.admission = Admission(Outcome.UNREADABLE, str(error))


def read_one(text: str, bank: Bank | None = None) -> Reading:
    """Raises Unreadable."""
    first, *more = islice(read_puzzles(with_codes_for_dailies(text), bank.rules if bank else None, any_kind=True), 2)
    if first.error:
        raise first.error
    if more:
        raise Unreadable("there is more here than one puzzle; import a file to add several", more[0].line)
    return first
