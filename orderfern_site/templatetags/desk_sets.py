"""For the desk's front page, whose own tags belong to the catalogue and so know nothing of sets."""

from django import template
from django.conf import settings

from play.models import SetReport

register = template.Library()


@register.simple_tag
def count_reported_sets() -> int:
    return 0 if settings.SETS_OFF else SetReport.objects.filter(closed_at=None).values("puzzle_set").distinct().count()
