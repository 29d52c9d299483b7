import atexit
import os
import shutil
import tempfile
from urllib.parse import urlsplit

os.environ["ORDERFERN_DATA_DIR"] = tempfile.mkdtemp(prefix="orderfern-test-")
atexit.register(shutil.rmtree, os.environ["ORDERFERN_DATA_DIR"], ignore_errors=True)
# Playwright keeps an event loop running in the thread that the tests use.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"
if redis_url := os.environ.get("REDIS_URL"):
    # A Redis database to each pytest process, since tests empty it.
    number = 1 + int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))
    os.environ["REDIS_URL"] = urlsplit(redis_url)._replace(path=f"/{number}").geturl()

from orderfern_site.settings import *  # noqa: F403
from orderfern_site.settings import DATA_DIR, DATABASES, STATIC_ROOT

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, so that the live server's threads and child processes share it.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}

STATIC_ROOT.mkdir(parents=True)
WHITENOISE_USE_FINDERS = True
WHITENOISE_AUTOREFRESH = True
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
