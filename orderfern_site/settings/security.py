import secrets

from orderfern_site.settings.environment import DATA_DIR, env

SECRET_KEY_FILE = DATA_DIR / "secret-key"


def _secret_key() -> str:
    """`orderfern serve` keeps a new key in the file; `solve` and `generate` must leave nothing behind."""
    return SECRET_KEY_FILE.read_text() if SECRET_KEY_FILE.exists() else secrets.token_urlsafe(48)


SECRET_KEY = env.str("SECRET_KEY", "") or _secret_key()
ALLOWED_HOSTS = env.list("ALLOWED_HOSTS", default=["localhost", "127.0.0.1", "[::1]"])

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
        "object-src": ["'none'"],
    }
}
