from django.conf import settings

from play.guards.refusals import Refusal
from play.models import PuzzleSet


def find_set(key: str) -> PuzzleSet:
    """The set that a link names, if anyone may see it."""
    if settings.SETS_OFF:
        raise Refusal("This site has no sets.", status=404)
    found = PuzzleSet.objects.filter(key=key, taken_down=False, owner__is_active=True).first()
    if found is None:
        raise Refusal("There is no such set. It may have been deleted, or its link cut short.", status=404)
    return found
