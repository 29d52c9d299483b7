from django import template

from play.sharing import addresses

register = template.Library()
register.simple_tag(addresses.site_address)
