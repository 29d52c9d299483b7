from collections.abc import Iterator
from typing import Any

from whitenoise.compress import Compressor
from whitenoise.storage import CompressedStaticFilesStorage

LIBRARIES = ("admin/", "django_htmx/")


class StaticStorage(CompressedStaticFilesStorage):  # type: ignore[misc]
    """Brotli for the site's own files and gzip for the libraries', on which it would spend seconds of a first start."""

    use_brotli = True

    def post_process(self, paths: dict[str, Any], **options: Any) -> Iterator[Any]:
        for own in (True, False):
            self.use_brotli = own
            chosen = {path: source for path, source in paths.items() if path.startswith(LIBRARIES) != own}
            yield from super().post_process(chosen, **options)

    def create_compressor(self, **options: Any) -> Compressor:
        return Compressor(use_brotli=self.use_brotli, **options)
