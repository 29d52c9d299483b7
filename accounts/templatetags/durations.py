from django import template

register = template.Library()


@register.filter
def clock(milliseconds: float) -> str:
    """Such as "3:07" or "1:02:45", as the board shows it."""
    minutes, seconds = divmod(int(milliseconds // 1000), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


@register.filter
def roughly(milliseconds: int) -> str:
    minutes = milliseconds // 60_000
    if minutes >= 120:
        return f"{round(minutes / 60):,} h"
    return f"{minutes} min" if minutes else f"{milliseconds // 1000} s"
