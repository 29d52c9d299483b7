import pytest
from django.contrib.auth.models import Group

from puzzles.starter import load_starter_banks


@pytest.fixture
def banks(db):
    load_starter_banks(per_bank=3)


@pytest.fixture
def curator(db, django_user_model):
    user = django_user_model.objects.create_user("fern", is_staff=True)
    user.groups.add(Group.objects.get(name="Curators"))
    return user
