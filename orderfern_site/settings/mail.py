from email.utils import formataddr
from typing import Any

from environ import Env

from orderfern_site.settings.branding import SITE_NAME
from orderfern_site.settings.environment import PUBLIC, is_loopback, number, refuse, switch, text, url
from orderfern_site.settings.security import ALLOWED_HOSTS

# The console is the log, and a reset link there opens the account to whoever reads it. That is harmless only while
# no other machine can reach the site. `serve` sets ORDERFERN_BEYOND_LOOPBACK for the web processes that it starts.
_MAY_PRINT_MAIL = all(map(is_loopback, ALLOWED_HOSTS)) and not (
    PUBLIC or switch("ORDERFERN_BEYOND_LOOPBACK") or number("ORDERFERN_PROXY_COUNT", 0, least=0)
)
NO_PRINTED_MAIL = "EMAIL_URL cannot send reset links to the log when other machines reach the site. Name a mail server."


def _mail() -> dict[str, Any]:
    schemes = ["smtp", "smtp+tls", "smtp+ssl", "filemail", "consolemail"]
    parts = url("EMAIL_URL", schemes, "smtp+tls://name:password@mail.example.com:587")
    if not parts:
        return dict(Env.email_url_config("consolemail://" if _MAY_PRINT_MAIL else "dummymail://"))
    if parts.scheme == "consolemail" and not _MAY_PRINT_MAIL:
        refuse(NO_PRINTED_MAIL)
    if parts.scheme.startswith("smtp") and not (parts.hostname and parts.port):
        refuse("EMAIL_URL must name a host and a port, as smtp+tls://name:password@mail.example.com:587 does.")
    return dict(Env.email_url_config(text("EMAIL_URL")))


vars().update(_mail())
# A link starts with the request's host name. If any name will do, a stranger could have a reset link lead to theirs.
_LINKS_ARE_OURS = bool(PUBLIC) or "*" not in ALLOWED_HOSTS
SENDS_MAIL = bool(text("EMAIL_URL") or _MAY_PRINT_MAIL) and _LINKS_ARE_OURS
EMAIL_TIMEOUT = 10
_SENDER = f"orderfern@{PUBLIC.hostname if PUBLIC else 'localhost'}"
DEFAULT_FROM_EMAIL = text("DEFAULT_FROM_EMAIL") or formataddr((SITE_NAME, _SENDER))
