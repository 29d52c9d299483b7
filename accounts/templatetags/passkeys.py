from ipaddress import ip_address

from django import template
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port, validate_host

register = template.Library()


@register.filter
def is_to_an_ip_address(request: HttpRequest) -> bool:
    """Browsers tie a passkey to a host name, and make none without one."""
    try:
        ip_address(_host(request))
    except ValueError:
        return False
    return True


@register.filter
def at_localhost(request: HttpRequest) -> str:
    """This page's address under the name `localhost`, if that leads to the same site."""
    if _host(request) not in ("127.0.0.1", "::1") or not validate_host("localhost", settings.ALLOWED_HOSTS):
        return ""
    port = split_domain_port(request.get_host())[1]
    return f"{request.scheme}://localhost{port and ':'}{port}{request.get_full_path()}"


def _host(request: HttpRequest) -> str:
    return split_domain_port(request.get_host())[0].strip("[]")
