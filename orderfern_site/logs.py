import logging
import re

HIDDEN = r"\1[hidden]"
SECRETS = [
    re.compile(r"(://[^\s/:@]*:)[^\s/]+(?=@)"),
    re.compile(r"(password=)[^\s&]+", re.IGNORECASE),
    # Either key opens an account. A `?next=` holds them percent-encoded.
    re.compile(r"((?:reset(?:/|%2F)key|confirm-email)(?:/|%2F))[^\s/'\"]+"),
]
# A stranger's odd request, or Redis being away, would fill the log with tracebacks that tell nothing.
ONE_LINE = ("django.security", "celery.beat", "celery.worker.consumer")


class Formatter(logging.Formatter):
    """Hides secrets in the finished text, so in tracebacks and in other libraries' messages too."""

    def __init__(self) -> None:
        super().__init__("{asctime} {levelname} {name}: {message}", style="{")

    def format(self, record: logging.LogRecord) -> str:
        line = super().format(record)
        if record.name.startswith(ONE_LINE) and record.levelno < logging.CRITICAL:
            line = line.partition("\n")[0]
        for secret in SECRETS:
            line = secret.sub(HIDDEN, line)
        return line
