from typing import IO, Any

from django.core.files.base import ContentFile
from rjsmin import jsmin
from whitenoise.storage import CompressedStaticFilesStorage


class MinifyingStorage(CompressedStaticFilesStorage):
    """Serves the site's scripts without their comments and indentation, which are a third of what they weigh."""

    def save(self, name: str | None, content: IO[Any], max_length: int | None = None) -> str:
        if name and name.startswith("js/") and name.endswith(".js"):
            content = ContentFile(jsmin(content.read()))
        return super().save(name, content, max_length)
