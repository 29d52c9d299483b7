"""A member's logs. A sync does not bring them, so a page asks for the ones that it needs."""

import json
from typing import Annotated

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST
from pydantic import Field

from accounts.owners import member_named
from play.guards.rate_limits import charged_to_member
from play.guards.untrusted import read_document
from play.saves.documents import Attempt, BrowserDocument, Items, Words
from play.saves.saving import OwnersRequest, logs_after

LARGEST_BODY = 16_000
MOST_ATTEMPTS = 200


class OneAttempt(BrowserDocument):
    owner: Words
    attempt: Attempt


class Attempts(BrowserDocument):
    owner: Words
    attempts: Annotated[Items[Attempt], Field(max_length=MOST_ATTEMPTS)]


@charged_to_member
@require_POST
@never_cache
def one(request: HttpRequest) -> HttpResponse:
    asked = read_document(request, OneAttempt, LARGEST_BODY)
    log = member_named(request, asked.owner).logs.filter(attempt=asked.attempt).first()
    return JsonResponse({"log": json.loads(log.document) if log else None})


@charged_to_member
@require_POST
@never_cache
def held(request: HttpRequest) -> HttpResponse:
    """Which of these attempts have a log in the account."""
    asked = read_document(request, Attempts, LARGEST_BODY)
    logs = member_named(request, asked.owner).logs.filter(attempt__in=asked.attempts)
    return JsonResponse({"attempts": list(logs.values_list("attempt", flat=True))})


@charged_to_member
@require_POST
@never_cache
def page(request: HttpRequest) -> HttpResponse:
    """All of them, a page at a time, for an export."""
    asked = read_document(request, OwnersRequest, LARGEST_BODY)
    return JsonResponse(logs_after(member_named(request, asked.owner).id, asked.since))
