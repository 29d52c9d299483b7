from django import template
from django.conf import settings

from accounts.signing_in.addresses import confirmed_address, unconfirmed_email

register = template.Library()
register.filter(confirmed_address)
register.filter(unconfirmed_email)


@register.simple_tag
def site_sends_mail() -> bool:
    return settings.SENDS_MAIL
