import logging

import pytest

from orderfern_site.logs import Formatter


@pytest.mark.parametrize(
    ("before", "secret", "after"),
    [
        ("Cannot connect to redis://:", "hunter2", "@cache:6379/0"),
        ("postgres://name:", "hun@ter:2", "@db/orderfern is away"),
        ("host=db password=", "hunter2", " user=name"),
        ("Internal Server Error: /accounts/password/reset/key/", "1-cz3k9a-0f3b", "/"),
        ("Internal Server Error: /accounts/confirm-email/", "MQ:1tQ:x-y_z", "/"),
        ("?next=%2Faccounts%2Fconfirm-email%2F", "MQ%3A1tQ", " failed"),
    ],
)
def test_a_secret_is_hidden_in_messages_and_tracebacks(before, secret, after):
    error = OSError(before + secret + after)
    record = logging.LogRecord("django.request", logging.ERROR, "", 0, "%s", (error,), (OSError, error, None))
    assert Formatter().format(record).count(f"{before}[hidden]{after}") == 2


def test_the_sites_log_uses_it():
    assert any(isinstance(handler.formatter, Formatter) for handler in logging.getLogger().handlers)
    assert not logging.getLogger("django").handlers


def test_a_request_for_a_strange_host_takes_one_line(client, caplog):
    client.get("/", HTTP_HOST="other.example.com")
    (line,) = Formatter().format(caplog.records[0]).splitlines()
    assert "other.example.com" in line
