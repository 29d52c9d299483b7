from django.conf import settings
from django.urls import reverse

from play.guards.refusals import Refusal
from play.models import PuzzleSet
from play.sets.ready_made import ready_made_sets


def require_sets() -> None:
    if settings.SETS_OFF:
        raise Refusal("This site has no sets.", status=404)


def find_set(key: str) -> PuzzleSet:
    """The set that a link names, if anyone may see it."""
    require_sets()
    found = ready_made_sets().get(key) or PuzzleSet.objects.visible().filter(key=key).first()
    if found is None:
        raise Refusal(
            "There is no such set. It may have been deleted or taken down, or its link cut short.", status=404
        )
    return found


def featured_sets() -> list[PuzzleSet]:
    return [each for each in PuzzleSet.objects.visible().filter(featured=True).order_by("title", "pk") if each.items]


def listed_addresses() -> list[str]:
    """What search engines are told of."""
    if settings.SETS_OFF:
        return []
    return [reverse("sets"), *(each.get_absolute_url() for each in [*ready_made_sets().values(), *featured_sets()])]
