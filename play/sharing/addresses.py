from django.conf import settings
from django.http import HttpRequest


def site_address(request: HttpRequest) -> str:
    """What a path needs before it to work from another site."""
    return settings.PUBLIC_URL or request.build_absolute_uri("/").removesuffix("/")
