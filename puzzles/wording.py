"""Counts and times in words, for the desk, the commands and the site."""

from django.utils.translation import ngettext


def counted(count: int, one: str, many: str) -> str:
    """Whichever wording suits the count, with `{count}` filled in."""
    return ngettext(one, many, count).format(count=f"{count:,}")


def clock_time(milliseconds: int) -> str:
    """As a board's clock shows it, such as 3:07 or 1:02:45."""
    minutes, seconds = divmod(milliseconds // 1000, 60)
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}" if minutes >= 60 else f"{minutes}:{seconds:02}"
