from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile

from play.guards.refusals import Refusal
from play.models import PuzzleSet
from play.models.sets import LONGEST_TEXT, LONGEST_TITLE, MOST_PUZZLES, new_key
from play.sets.text import tidy_line, tidy_paragraphs
from puzzles.kinds.kind import Kind
from puzzles.kinds.reading import text_of
from puzzles.kinds.registry import KINDS
from puzzles.kinds.terms import Preset, Unreadable

LONGEST_LIST = 200_000
LEVELS = {f"{kind.slug}:{slug}": (kind, preset) for kind in KINDS.values() for slug, preset in kind.presets.items()}


class LineField(forms.CharField):
    tidy = staticmethod(tidy_line)

    def __init__(self, longest: int, too_long: str, **options: Any) -> None:
        super().__init__(max_length=longest, **options)
        self.error_messages["max_length"] = too_long.format(most=f"{longest:,}")
        self.widget.attrs["dir"] = "auto"

    def to_python(self, value: Any) -> str:
        text = super().to_python(value) or ""
        # Tidying megabytes would only delay the refusal.
        return text if len(text) > 4 * LONGEST_TEXT else self.tidy(text)


class ParagraphsField(LineField):
    tidy = staticmethod(tidy_paragraphs)
    widget = forms.Textarea({"rows": 3})


def number_field(rule: str, **options: Any) -> forms.IntegerField:
    messages = dict.fromkeys(("required", "invalid", "min_value", "max_value"), rule)
    return forms.IntegerField(min_value=1, max_value=MOST_PUZZLES, error_messages=messages, **options)


class Form(forms.Form):
    def checked(self) -> dict[str, Any]:
        """The clean values. A refusal leaves the form on its page as it was typed."""
        if not self.is_valid():
            raise Refusal(" ".join(str(errors[0]) for errors in self.errors.values()))
        return self.cleaned_data

    def changes(self) -> dict[str, Any]:
        """What was changed since the form was drawn. The rest may have been changed in another tab."""
        return {name: value for name, value in self.checked().items() if name in self.changed_data}


class TicketForm(Form):
    """Its ticket is new each time that it is drawn, and so tells the same form sent twice from two forms."""

    ticket = forms.SlugField(required=False, max_length=40, initial=new_key, widget=forms.HiddenInput)


class DetailsForm(Form):
    title = LineField(
        LONGEST_TITLE,
        "A title can have up to {most} characters.",
        show_hidden_initial=True,
        error_messages={"required": "Give the set a title."},
    )
    byline = LineField(
        LONGEST_TITLE,
        "A byline can have up to {most} characters.",
        required=False,
        show_hidden_initial=True,
        help_text="Optional. The set does not show your username.",
    )
    description = ParagraphsField(
        LONGEST_TEXT,
        "A description can have up to {most} characters.",
        required=False,
        show_hidden_initial=True,
        help_text=f"Optional. Up to {LONGEST_TEXT:,} characters.",
    )

    @classmethod
    def of(cls, puzzle_set: PuzzleSet) -> "DetailsForm":
        return cls(initial={name: getattr(puzzle_set, name) for name in cls.base_fields})

    def clashes(self, puzzle_set: PuzzleSet) -> dict[str, str]:
        """The stored texts that another tab has written since this form was drawn, and that it would replace."""
        stored = {name: getattr(puzzle_set, name) for name in self.changes()}
        drawn = {name: self.data.get(self[name].html_initial_name, text) for name, text in stored.items()}
        return {
            name: text
            for name, text in stored.items()
            if text not in (self.fields[name].to_python(drawn[name]), self.cleaned_data[name])
        }


class NewSetForm(TicketForm, DetailsForm):
    pass


class TargetForm(Form):
    set = forms.SlugField(required=False, error_messages={"invalid": "Choose one of your sets."})


class PuzzleForm(Form):
    title = LineField(
        LONGEST_TITLE,
        "A title can have up to {most} characters.",
        required=False,
        show_hidden_initial=True,
        help_text="Optional.",
    )
    position = number_field(f"A position is a number from 1 to {MOST_PUZZLES}.", show_hidden_initial=True)


class LevelForm(TicketForm):
    level = forms.ChoiceField(
        choices=[(name, f"{kind.name} {preset.label}") for name, (kind, preset) in LEVELS.items()],
        error_messages=dict.fromkeys(("required", "invalid_choice"), "Choose a level."),
    )
    count = number_field(f"You can add 1 to {MOST_PUZZLES} puzzles.", label="How many", initial=5)

    def chosen_level(self) -> tuple[Kind[Any], Preset]:
        return LEVELS[self.checked()["level"]]


class ListForm(Form):
    puzzles = forms.CharField(
        required=False,
        strip=False,
        help_text=f"Codes, links, game IDs, typed grids or JSON. Up to {MOST_PUZZLES} at once.",
        widget=forms.Textarea({"rows": 4, "spellcheck": "false", "autocapitalize": "off"}),
        error_messages={"null_characters_not_allowed": "This is not plain text, because it holds a NUL character."},
    )
    file = forms.FileField(
        label="Or upload a file",
        required=False,
        help_text=f"Plain text, up to {LONGEST_LIST // 1000} KB.",
        error_messages={"empty": "This file is empty."},
    )
    # How many have had their verdicts from earlier requests.
    start = forms.IntegerField(required=False, min_value=0, max_value=MOST_PUZZLES)

    def clean_puzzles(self) -> str:
        text: str = self.cleaned_data["puzzles"]
        if len(text) > LONGEST_LIST:
            raise Refusal(f"This is too long: the limit is {LONGEST_LIST:,} characters.", status=413)
        return text.encode(errors="replace").decode()

    def clean_file(self) -> str:
        file: UploadedFile | None = self.cleaned_data["file"]
        if file and (file.size or 0) > LONGEST_LIST:
            raise Refusal(f"This file is too large: the limit is {LONGEST_LIST // 1000} KB.", status=413)
        try:
            return text_of(file) if file else ""
        except Unreadable as error:
            raise Refusal(f"The file cannot be read at {error}.") from None


class ReportForm(Form):
    text = ParagraphsField(
        LONGEST_TEXT,
        "A report can have up to {most} characters.",
        label="What is wrong?",
        error_messages={"required": "Please say what is wrong."},
    )
