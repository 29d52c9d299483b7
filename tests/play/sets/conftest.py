import pytest
from django.contrib.auth.models import Group

from tests.accounts.conftest import Member, member, stranger
from tests.play.sets.samples import CODES, set_of

__all__ = ["member", "stranger"]


@pytest.fixture
def owner(member):
    return member.client


@pytest.fixture
def week(member):
    """The member's set, of the first three codes."""
    return set_of(member.user, *CODES[:3])


@pytest.fixture
def curator(db):
    curator = Member("curator")
    curator.user.is_staff = True
    curator.user.save()
    curator.user.groups.add(Group.objects.get(name="Curators"))
    return curator.client
