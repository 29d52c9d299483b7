from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts.owners import member_named
from accounts.progress import LARGEST_FILE, read_progress
from accounts.sync import LARGEST_EXCHANGE, Exchange, answer
from play.refusals import Refusal
from play.untrusted import read_document


@require_POST
@never_cache
def sync(request: HttpRequest) -> HttpResponse:
    sent = read_document(request, Exchange, LARGEST_EXCHANGE)
    return JsonResponse(answer(member_named(request, sent.owner), sent))


@require_POST
@never_cache
def check_file(request: HttpRequest) -> HttpResponse:
    data = request.read(LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE:
        raise Refusal("This file is larger than the limit of 10 MB.", status=413)
    checked = read_progress(data).model_dump_json(by_alias=True, exclude_unset=True)
    return HttpResponse(checked, content_type="application/json")
