import pytest
from django.test import Client
from pytest_django.asserts import assertContains, assertNotContains

from accounts.models import User
from puzzles.admin.former_curators import SIGNED_BY
from puzzles.feedback.reports import file_report
from puzzles.jobs.auditing import start_audit
from puzzles.models import Daily
from tests.puzzles.admin.desk import DESK, act

USERS = "/admin/accounts/user/"


@pytest.fixture
def owner(db):
    client = Client()
    client.force_login(User.objects.create_superuser("owner"))
    return client


@pytest.fixture
def signed_pages(desk, curator, stored):
    Daily.objects.create(series="futoshiki", day="2027-03-01", puzzle=stored, chosen_by=curator)
    act(desk, f"{DESK}report/", "retire_and_close", [file_report(stored.puzzle, "other", "")])
    start_audit(None, created_by=curator)
    paths = ["report", "job", "daily", f"storedpuzzle/{stored.pk}/change", f"storedpuzzle/{stored.pk}/history"]
    return [f"{DESK}{path}/" for path in paths]


@pytest.mark.parametrize("how", ["by themselves", "from their page", "from the list"])
def test_the_desk_still_says_what_a_deleted_curator_did(owner, curator, signed_pages, how):
    if how == "by themselves":
        curator.delete()
    elif how == "from their page":
        asked = owner.get(f"{USERS}{curator.pk}/delete/")
        assertContains(asked, "under the name “fern (deleted)”")
        assertNotContains(asked, "Log entr")
        owner.post(f"{USERS}{curator.pk}/delete/", {"post": "yes"})
    else:
        owner.post(USERS, {"action": "delete_selected", "_selected_action": curator.pk, "post": "yes"})
    placeholder = User.objects.exclude(username="owner").get()
    assert (placeholder.is_active, placeholder.is_staff, placeholder.has_usable_password()) == (False, False, False)
    assert owner.post(f"{USERS}{placeholder.pk}/change/", {"is_active": "on"}).status_code == 403
    owner.get("/admin/")  # Takes the messages.
    for page in signed_pages:
        assertContains(owner.get(page), "fern (deleted)")


def test_deleting_the_placeholder_erases_the_name(owner, curator, signed_pages):
    curator.delete()
    User.objects.get(username="fern (deleted)").delete()
    for page in signed_pages:
        assertNotContains(owner.get(page), "fern (deleted)")


def test_a_member_who_never_curated_leaves_nothing(db):
    User.objects.create_user("moss").delete()
    assert not User.objects.exists()


def test_every_record_that_names_a_curator_is_kept():
    relations = [each for each in User._meta.get_fields(include_hidden=True) if each.one_to_many]
    on_the_desk = [each for each in relations if each.related_model._meta.app_label in ("puzzles", "admin")]
    assert {each.related_model: each.field.name for each in on_the_desk} == SIGNED_BY
