"""Tells a browser's scripts who is signed in, and finishes a sign-out that was made offline.

Playing pages are the same for everyone, and Safari erases a site's storage after a week away. It spares a cookie that
the server set, so one names the member. It grants nothing: only the session does.
"""

import re
from collections.abc import Callable

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.http import HttpRequest, HttpResponse
from django.utils.cache import add_never_cache_headers
from django.utils.crypto import salted_hmac

from accounts.models import User

Handler = Callable[[HttpRequest], HttpResponse]

OWNER_COOKIE = "orderfern_owner"
SIGNED_OUT_COOKIE = "orderfern_signed_out"
# Safari drops that one after a week, since a script sets it. This one is set with the owner's, out of the reach of
# scripts, so arriving alone it shows that a script removed the owner's to sign out.
PAIRED_COOKIE = "orderfern_paired"
SESSION_KEY_FORM = re.compile("[0-9a-z]{32}")


def recognise_members(get_response: Handler) -> Handler:
    """Stands outside the page cache, so that what it adds is never cached for someone else."""

    def middleware(request: HttpRequest) -> HttpResponse:
        cookies = request.COOKIES
        signed_out = SIGNED_OUT_COOKIE in cookies or (PAIRED_COOKIE in cookies and OWNER_COOKIE not in cookies)
        # Only a well-formed key goes on to Django, since PostgreSQL fails a query that holds a NUL.
        session = request.COOKIES.pop(settings.SESSION_COOKIE_NAME, "")
        if not SESSION_KEY_FORM.fullmatch(session):
            session = ""
        elif signed_out:
            SessionStore().delete(session)
            session = ""
        else:
            request.COOKIES[settings.SESSION_COOKIE_NAME] = session
        response = get_response(request)
        if signed_out:
            response.delete_cookie(SIGNED_OUT_COOKIE)
        if _name_the_owner(request, response, session) or signed_out:
            del response["Cache-Control"]
            add_never_cache_headers(response)
        return response

    return middleware


def _name_the_owner(request: HttpRequest, response: HttpResponse, session: str) -> bool:
    """The cookie ends in a digest of its session, so one that is up to date costs no query. True if it was not."""
    renewed = response.cookies.get(settings.SESSION_COOKIE_NAME)
    session = session if renewed is None else renewed.value
    named = request.COOKIES.get(OWNER_COOKIE, "")
    if not session:
        stale = [name for name in (OWNER_COOKIE, PAIRED_COOKIE) if name in request.COOKIES]
        for name in stale:
            response.delete_cookie(name)
        return bool(stale)
    digest = salted_hmac(__name__, session).hexdigest()[:12]
    if renewed is None and named.endswith(f".{digest}"):
        return False
    member = User.objects.filter(pk=SessionStore(session).get(SESSION_KEY, 0)).first()
    age, secure = settings.SESSION_COOKIE_AGE, settings.SESSION_COOKIE_SECURE
    owner = member.owner_key.hex if member else ""
    response.set_cookie(OWNER_COOKIE, f"{owner}.{digest}", age, secure=secure, samesite="Lax")
    response.set_cookie(PAIRED_COOKIE, "1", age, secure=secure, samesite="Lax", httponly=True)
    return True
