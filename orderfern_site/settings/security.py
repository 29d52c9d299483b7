import secrets

from csp.constants import NONE, SELF

from orderfern_site.settings.environment import BEHIND_TLS, DATA_DIR, PUBLIC, refuse, switch, text

SECRET_KEY_FILE = DATA_DIR / "secret-key"


def _secret_key() -> str:
    """`orderfern serve` stores a new key in the file; `solve` and `generate` must leave nothing behind."""
    key = text("SECRET_KEY")
    if PUBLIC and (len(key) < 50 or len(set(key)) < 5):
        refuse("ORDERFERN_URL needs a SECRET_KEY of 50 or more random characters. Make one: openssl rand -hex 32")
    try:
        return key or SECRET_KEY_FILE.read_text() or refuse(f"{SECRET_KEY_FILE} is empty. Delete it for a new key.")
    except (FileNotFoundError, NotADirectoryError):
        return secrets.token_urlsafe(48)
    except OSError as error:
        refuse(f"Cannot read {SECRET_KEY_FILE}: {error.strerror}. Run as its owner, or set ORDERFERN_DATA_DIR.")


SECRET_KEY = _secret_key()
ALLOWED_HOSTS = text("ALLOWED_HOSTS").replace(",", " ").split()
PUBLIC_URL = PUBLIC.geturl() if PUBLIC else ""
"""Starts the links in emails and QR codes, since a client chooses the Host header's port and a proxy may drop it."""
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}

if PUBLIC:
    if switch("ORDERFERN_DEBUG"):
        refuse("ORDERFERN_DEBUG would show the site's insides to the public. Unset it, or ORDERFERN_URL.")
    ALLOWED_HOSTS.append(PUBLIC.netloc.removesuffix(f":{PUBLIC.port}"))
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
elif not ALLOWED_HOSTS:
    ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]

if PUBLIC and BEHIND_TLS:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_SSL_HOST = PUBLIC.netloc
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    # HSTS for subdomains, and preloading, would bind the operator's other sites too.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
