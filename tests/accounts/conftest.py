import pytest
from django.core.cache import cache
from django.test import Client

from accounts.models import User
from tests.accounts.documents import PASSWORD, post


class Member:
    def __init__(self, name):
        self.user = User.objects.create_user(name, password=PASSWORD)
        self.owner = self.user.owner_key.hex
        self.client = self.new_client()

    def new_client(self, **options):
        client = Client(**options)
        client.force_login(self.user)
        return client

    def send(self, client=None, **exchange):
        return post(client or self.client, "/sync/", {"owner": self.owner, "since": 0} | exchange)

    def sync(self, client=None, **exchange):
        reply = self.send(client, **exchange)
        assert reply.status_code == 200, reply.text
        return reply.json()


@pytest.fixture
def member(db):
    cache.clear()
    return Member("fern")


@pytest.fixture
def stranger(db):
    return Member("bracken")
