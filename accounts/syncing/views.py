from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts.owners import member_named
from accounts.syncing.exchange import Exchange, answer
from accounts.syncing.progress_file import LARGEST_BATCH, checked_progress
from play.guards.rate_limits import charged_to_member, meter, rate_limit, too_many
from play.guards.untrusted import parse_document, read_body
from play.saves.saving import LARGEST_EXCHANGE, exchanges_in

EXCHANGES_A_MINUTE = 1200


@charged_to_member
@require_POST
@never_cache
def sync(request: HttpRequest) -> HttpResponse:
    """Limited by account, so that any number of members can play behind one address."""
    body = read_body(request, LARGEST_EXCHANGE)
    sent = parse_document(body, Exchange)
    member = member_named(request, sent.owner)
    if meter.add(("sync", member.id), exchanges_in(body)) > EXCHANGES_A_MINUTE:
        return too_many(request, "your account")
    return JsonResponse(answer(member, sent))


@require_POST
@never_cache
@rate_limit(per_minute=60)
def check_file(request: HttpRequest) -> HttpResponse:
    return HttpResponse(checked_progress(read_body(request, LARGEST_BATCH)), content_type="application/json")
