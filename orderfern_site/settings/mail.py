from typing import Any

from environ import Env

from orderfern_site.settings.environment import PUBLIC, refuse, text, url


def _mail() -> dict[str, Any]:
    # The console is production's log, and a reset link there would open the account to whoever reads it.
    schemes = ["smtp", "smtp+tls", "smtp+ssl", "filemail", *([] if PUBLIC else ["consolemail"])]
    parts = url("EMAIL_URL", schemes, "smtp+tls://name:password@mail.example.com:587")
    if not parts:
        return dict(Env.email_url_config("dummymail://" if PUBLIC else "consolemail://"))
    if parts.scheme.startswith("smtp") and not (parts.hostname and parts.port):
        refuse("EMAIL_URL must name a host and a port, as smtp+tls://name:password@mail.example.com:587 does.")
    return dict(Env.email_url_config(text("EMAIL_URL")))


vars().update(_mail())
SENDS_MAIL = bool(text("EMAIL_URL") or not PUBLIC)
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = text("DEFAULT_FROM_EMAIL") or f"Orderfern <orderfern@{PUBLIC.hostname if PUBLIC else 'localhost'}>"
