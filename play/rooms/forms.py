import unicodedata

from django import forms
from django.http import QueryDict

from play.models import Participant, Room
from play.models.rooms import LONGEST_NICKNAME

NAME_TAKEN = "Someone else in this room has that name."


class ChangeForm(forms.Form):
    """Each button sends only its own field, so that a page in another tab undoes nothing."""

    help = forms.ChoiceField(choices=Room.Help.choices, required=False)
    locked = forms.NullBooleanField()
    closed = forms.NullBooleanField()


class RenameForm(forms.Form):
    nickname = forms.CharField(label="Name", max_length=LONGEST_NICKNAME)

    def __init__(self, person: Participant, data: QueryDict | None = None) -> None:
        super().__init__(data, initial={"nickname": person.nickname})
        self.person = person

    def clean_nickname(self) -> str:
        name = " ".join(unicodedata.normalize("NFC", self.cleaned_data["nickname"]).split())[:LONGEST_NICKNAME]
        if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
            raise forms.ValidationError("A name cannot hold control characters.")
        others = self.person.room.people.exclude(pk=self.person.pk).values_list("nickname", flat=True)
        if name.casefold() in {other.casefold() for other in others}:
            raise forms.ValidationError(NAME_TAKEN)
        return name
