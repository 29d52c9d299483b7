from collections.abc import Mapping
from functools import cached_property
from random import Random
from typing import Any

from django import forms
from django.conf import settings
from django.utils.text import get_text_list, slugify

from play.guards.refusals import Refusal
from play.guards.untrusted import NoGame, read_playable
from play.models.sets import LONGEST_TITLE, PuzzleSet
from play.printing.booklet import Booklet, Problem
from play.printing.dealing import MOST_DEALT, deal_again, name_deal
from play.printing.layout import GRIDS, PAPERS
from play.printing.letters import tidy, unprintable
from play.sets.finding import find_set
from puzzles.banks.dealing import deal_different
from puzzles.kinds.kind import Kind
from puzzles.kinds.registry import KINDS
from puzzles.kinds.terms import Preset, Puzzle

COUNT_RULE = f"A booklet holds 1 to {MOST_DEALT} puzzles."
MOST_LETTERS_NAMED = 20
MOST_TEXTS_NAMED = 3
LONGEST_FILE_NAME = 50
"""In letters, of which each may take four of a file system's 255 bytes."""

DEFAULTS = {"kind": next(iter(KINDS)), "count": "12", "per_page": "4", "paper": "a4"}
DEFAULTS |= {"name_line": "0", "solutions": "1", "qr": "1"} | {kind.slug: kind.week[0] for kind in KINDS.values()}


def _switch(label: str, *other_values: str) -> forms.ChoiceField:
    """A checkbox that follows a hidden 0, since an address that names neither keeps the default."""
    return forms.ChoiceField(label=label, choices=[(value, value) for value in ("0", "1", *other_values)])


def _name_letters(letters: list[str]) -> str:
    return " ".join(letters[:MOST_LETTERS_NAMED] + ["…"] * (len(letters) > MOST_LETTERS_NAMED))


class BookletForm(forms.Form):
    """The choices that every booklet has."""

    title = forms.CharField(
        required=False,
        max_length=LONGEST_TITLE,
        error_messages={"max_length": f"A title holds up to {LONGEST_TITLE} characters."},
        widget=forms.TextInput({"dir": "auto", "aria-describedby": "title-errors"}),
    )
    per_page = forms.TypedChoiceField(label="To a page", choices=[(count, count) for count in GRIDS], coerce=int)
    paper = forms.ChoiceField(choices=[(paper, paper.title()) for paper in PAPERS])
    name_line = _switch("Name line")
    solutions = _switch("Solutions", "only")
    qr = _switch("QR codes")

    def __init__(self, query: Mapping[str, Any]) -> None:
        super().__init__(DEFAULTS | dict(query.items()), label_suffix="")

    def switches(self) -> list[forms.BoundField]:
        return [self["name_line"], self["solutions"], self["qr"]]

    def clean_title(self) -> str:
        title = tidy(self.cleaned_data["title"])
        if letters := unprintable(title):
            raise forms.ValidationError(f"A booklet cannot print these characters: {_name_letters(letters)}")
        return title

    def can_be_previewed(self) -> bool:
        return set(self.errors) <= {"title"}

    # The rest are for a form that can be previewed.

    def sample(self) -> tuple[Booklet, int]:
        """A booklet with at least a first page, and how many puzzles the whole would have."""
        raise NotImplementedError

    def booklet(self, random: Random) -> Booklet:
        """Raises ValidationError."""
        booklet = self._make(random)
        if self.data.get("mark", booklet.mark) != booklet.mark:
            raise forms.ValidationError("The puzzles have changed since that booklet was made. Download a new one.")
        return booklet

    def address_of(self, booklet: Booklet) -> dict[str, str]:
        """The query that prints this very booklet again."""
        return {name: str(self.cleaned_data[name]) for name in self.fields} | {"mark": booklet.mark}

    def file_name(self, booklet: Booklet) -> str:
        name = self._stem(booklet)
        if not booklet.has_puzzles:
            return f"{name}-{booklet.mark}-solutions.pdf"
        return f"{name}.pdf" if booklet.has_solutions else f"{name}-{booklet.mark}.pdf"

    def _make(self, random: Random) -> Booklet:
        raise NotImplementedError

    def _stem(self, booklet: Booklet) -> str:
        return slugify(booklet.title, allow_unicode=True)[:LONGEST_FILE_NAME].rstrip("-") or "puzzles"

    def _fill(self, problems: list[Problem], title: str, byline: str = "") -> Booklet:
        chosen = self.cleaned_data
        return Booklet(
            title=chosen.get("title") or title,
            byline=byline,
            problems=problems,
            per_page=chosen["per_page"],
            paper=chosen["paper"],
            has_puzzles=chosen["solutions"] != "only",
            has_solutions=chosen["solutions"] != "0",
            has_name_line=chosen["name_line"] == "1",
            has_qr_codes=chosen["qr"] == "1",
        )


class BankForm(BookletForm):
    """Each kind has a level field under its own slug, so that changing the kind needs no new form."""

    kind = forms.ChoiceField(label="Puzzle", choices=[(kind.slug, kind.name) for kind in KINDS.values()])
    count = forms.IntegerField(
        label="How many",
        min_value=1,
        max_value=MOST_DEALT,
        help_text=f"Up to {MOST_DEALT}, all different.",
        error_messages=dict.fromkeys(("required", "invalid", "min_value", "max_value"), COUNT_RULE),
    )

    def __init__(self, query: Mapping[str, Any]) -> None:
        super().__init__(query)
        self.fields["title"].widget.attrs["placeholder"] = "Optional"
        for kind in KINDS.values():
            levels = [(preset.slug, preset.label) for preset in kind.presets.values()]
            self.fields[kind.slug] = forms.ChoiceField(label="Level", choices=levels)

    def levels(self) -> list[forms.BoundField]:
        return [self[slug] for slug in KINDS]

    def sample(self) -> tuple[Booklet, int]:
        count = self.cleaned_data["count"]
        # A fixed seed keeps the puzzles still while the other choices change.
        puzzles = deal_different(*self._bank, min(count, self.cleaned_data["per_page"]), Random(0))
        return self._of(list(puzzles.values())), count

    def _make(self, random: Random) -> Booklet:
        if name := self.data.get("puzzles"):
            return self._of(deal_again(name))
        if self.cleaned_data["solutions"] == "only":
            raise Refusal("This link asks for solutions, but names no puzzles. It may have been cut short.")
        puzzles = deal_different(*self._bank, self.cleaned_data["count"], random)
        if (stock := len(puzzles)) < self.cleaned_data["count"]:
            words = f"This level has only {stock} just now." if stock else "This level has none just now."
            raise forms.ValidationError({"count": words})
        return self._of(list(puzzles.values()))

    def address_of(self, booklet: Booklet) -> dict[str, str]:
        return super().address_of(booklet) | {"puzzles": name_deal([each.puzzle for each in booklet.problems])}

    @property
    def _bank(self) -> tuple[Kind[Any], Preset]:
        kind = KINDS[self.cleaned_data["kind"]]
        return kind, kind.presets[self.cleaned_data[kind.slug]]

    def _of(self, puzzles: list[Puzzle]) -> Booklet:
        kind, preset = self._bank
        problems = [Problem(number, puzzle) for number, puzzle in enumerate(puzzles, 1)]
        level = f"{kind.name} {preset.label}"
        return self._fill(problems, level, byline=level if self.cleaned_data.get("title") else "")

    def _stem(self, booklet: Booklet) -> str:
        if self.cleaned_data["title"]:
            return super()._stem(booklet)
        kind, preset = self._bank
        return f"{slugify(settings.SITE_NAME) or 'puzzles'}-{kind.slug}-{preset.slug}"


class SetForm(BookletForm):
    """Only its owner can reword a set, so a text that cannot be printed is left out, once the form has said so."""

    def __init__(self, query: Mapping[str, Any], puzzle_set: PuzzleSet) -> None:
        if not puzzle_set.items:
            raise Refusal("This set has no puzzles yet, so there is nothing to print.")
        super().__init__({"title": _if_printable(puzzle_set.title)} | dict(query.items()))
        self.puzzle_set = puzzle_set

    @cached_property
    def lost_texts(self) -> dict[str, str]:
        """Those of the set's own texts that cannot be printed, by what the form calls them."""
        own = self.puzzle_set
        texts = {"the set’s title": "" if tidy(self.data["title"]) else own.title, "the byline": own.byline}
        texts |= {f"the title of No. {number}": item["title"] for number, item in enumerate(own.items, 1)}
        return {name: tidy(text) for name, text in texts.items() if unprintable(tidy(text))}

    def omission(self) -> str:
        letters = _name_letters(unprintable(" ".join(self.lost_texts.values())))
        names = list(self.lost_texts)
        if (more := len(names) - MOST_TEXTS_NAMED) > 1:
            names[MOST_TEXTS_NAMED:] = [f"{more} more titles"]
        return f"A booklet cannot print these characters: {letters}. It leaves out {get_text_list([*names], 'and')}."

    def sample(self) -> tuple[Booklet, int]:
        return self._whole(), len(self.puzzle_set.items)

    def _make(self, random: Random) -> Booklet:
        if self.lost_texts and self.data.get("omit") != "1":
            raise forms.ValidationError("Some of this set’s words cannot be printed. Download it without them.")
        return self._whole()

    def address_of(self, booklet: Booklet) -> dict[str, str]:
        return super().address_of(booklet) | {"set": self.puzzle_set.key} | ({"omit": "1"} if self.lost_texts else {})

    def _whole(self) -> Booklet:
        own, problems = self.puzzle_set, []
        for number, item in enumerate(own.items, 1):
            try:
                problems.append(Problem(number, read_playable(item["code"]), _if_printable(item["title"])))
            except NoGame:
                raise Refusal(f"Puzzle {number} of this set is damaged, and cannot be printed.") from None
        return self._fill(problems, _if_printable(own.title) or "Puzzles", _if_printable(own.byline))


def _if_printable(text: str) -> str:
    return "" if unprintable(text := tidy(text)) else text


def form_for(query: Mapping[str, Any]) -> BookletForm:
    return SetForm(query, find_set(key)) if (key := query.get("set")) else BankForm(query)
