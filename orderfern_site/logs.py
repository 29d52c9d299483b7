import logging
import re

HIDDEN = r"\1[hidden]"
SECRETS = [
    re.compile(r"(://[^\s/:@]*:)[^\s/]+(?=@)"),
    re.compile(r"(password=)[^\s&]+", re.IGNORECASE),
    # Either key opens an account. A `?next=` holds them percent-encoded.
    re.compile(r"((?:reset(?:/|%2F)key|confirm-email)(?:/|%2F))[^\s/'\"]+"),
]


class Formatter(logging.Formatter):
    """Hides secrets in the finished text, so in tracebacks and in other libraries' messages too."""

    def __init__(self) -> None:
        super().__init__("{asctime} {levelname} {name}: {message}", style="{")

    def format(self, record: logging.LogRecord) -> str:
        if record.name.startswith("django.security"):
            record.exc_info = None  # A stranger's odd request: where it was noticed tells nothing.
        line = super().format(record)
        for secret in SECRETS:
            line = secret.sub(HIDDEN, line)
        return line
