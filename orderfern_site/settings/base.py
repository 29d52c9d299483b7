import hashlib
from importlib.metadata import version
from pathlib import Path

from orderfern_site.settings.accounts import SIGN_UP_CLOSED
from orderfern_site.settings.branding import CONTACT_EMAIL, SITE_NAME, asset_folders, read_asset
from orderfern_site.settings.environment import DATA_DIR, switch

DEBUG = switch("ORDERFERN_DEBUG")
SETS_OFF = switch("ORDERFERN_SETS_OFF")
# A room is opened on a set.
ROOMS_OFF = switch("ORDERFERN_ROOMS_OFF") or SETS_OFF

INSTALLED_APPS = [
    "orderfern_site",
    "accounts",
    "play",
    "puzzles",
    "allauth",
    "allauth.account",
    "allauth.mfa",
    "csp",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.sitemaps",
    "django.contrib.staticfiles",
    "django_htmx",
    "template_partials",
]

MIDDLEWARE = [
    "orderfern_site.health.HealthMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "play.sharing.framing.allow_framing_of_embeds",
    "accounts.recognition.recognise_members",
    "django.middleware.http.ConditionalGetMiddleware",
    "play.boards.caching.cache_shared_pages",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "play.guards.rate_limits.CpuTimeMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "accounts.middleware.never_cache_account_pages",
    "play.guards.refusals.RefusalMiddleware",
    "puzzles.admin.middleware.check_admin_forms",
]

ROOT_URLCONF = "orderfern_site.urls"
AUTH_USER_MODEL = "accounts.User"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": asset_folders("templates"),
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "django.templatetags.static",
                "template_partials.templatetags.partials",
                "orderfern_site.templatetags.branding",
                "orderfern_site.templatetags.site",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]

LANGUAGE_CODE = "en-gb"
TIME_ZONE = "UTC"
USE_I18N = False


def _static_version() -> str:
    digest = hashlib.sha256((version("django") + version("django-allauth") + version("django-htmx")).encode())
    # The templates and what they show too, since pages cached for offline play are renewed when this changes.
    digest.update(ascii((SITE_NAME, CONTACT_EMAIL, SIGN_UP_CLOSED, SETS_OFF, ROOMS_OFF)).encode())
    for folder in (*asset_folders("static"), *asset_folders("templates")):
        for path in sorted(filter(Path.is_file, folder.rglob("[!.]*"))):
            digest.update(bytes(path.relative_to(folder)) + read_asset(path))
    return digest.hexdigest()[:10]


# One prefix for all files: they can be cached for good, a page never mixes two versions,
# and modules import each other by plain relative paths.
STATIC_VERSION = _static_version()
STATIC_URL = f"/static/{STATIC_VERSION}/"
STATIC_ROOT = DATA_DIR / "static" / STATIC_VERSION
# The last holds the site's own files.
STATICFILES_DIRS = asset_folders("static")
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "orderfern_site.backends.static_files.MinifyingStorage"},
}
WHITENOISE_ALLOW_ALL_ORIGINS = False
WHITENOISE_IMMUTABLE_FILE_TEST = None if DEBUG else "^/static/"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"()": "orderfern_site.logs.Formatter"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {"django": {"level": "ERROR"}},
}
