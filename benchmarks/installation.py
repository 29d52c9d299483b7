import os
from pathlib import Path


def new_installation(folder: str | Path) -> dict[str, str]:
    """The environment of an operator who has set nothing but the data folder."""
    unset = {"DJANGO_SETTINGS_MODULE", "DATABASE_URL", "REDIS_URL", "SECRET_KEY", "ALLOWED_HOSTS"}
    unset |= {"ORDERFERN_URL", "EMAIL_URL", "WEB_CONCURRENCY", "DJANGO_ALLOW_ASYNC_UNSAFE"}
    inherited = {name: value for name, value in os.environ.items() if name not in unset}
    return inherited | {"ORDERFERN_DATA_DIR": str(folder)}
