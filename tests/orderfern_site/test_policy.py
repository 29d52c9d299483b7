import pytest
from django.http import HttpResponse

from orderfern_site.policy import allow_only_this_site


def test_a_page_may_use_only_this_site_and_cannot_be_framed(client, db):
    assert set(client.get("/accounts/login/")["Content-Security-Policy"].split("; ")) == {
        "default-src 'self'",
        "base-uri 'none'",
        "form-action 'self'",
        "frame-ancestors 'none'",
        "object-src 'none'",
    }


@pytest.mark.parametrize(("debug", "spared"), [(False, []), (True, [404, 500])])
def test_only_djangos_debug_pages_are_spared(rf, settings, debug, spared):
    settings.DEBUG = debug

    def reply(status):
        return allow_only_this_site(lambda request: HttpResponse(status=status))(rf.get("/"))

    assert [status for status in (200, 403, 404, 500) if "Content-Security-Policy" not in reply(status)] == spared
