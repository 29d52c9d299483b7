from django.core.files.uploadedfile import SimpleUploadedFile

from accounts.models import User
from puzzles.banks.catalogue import find
from puzzles.models import Job, Report
from tests.accounts.documents import PASSWORD
from tests.bad_input.mutating import MARKUP
from tests.puzzles.catalogue import finish, starters

ESCAPED = "&lt;img src=x&gt;"


def assert_is_text(page):
    assert (page.status_code, ESCAPED in page.text, "<img src=x" in page.text) == (200, True, False), page.request


def test_a_username_cannot_be_markup(banks, client):
    assert_is_text(client.post("/accounts/signup/", {"username": MARKUP, "password1": PASSWORD}))
    assert not User.objects.exists()


def test_a_username_that_got_in_some_other_way_stays_text(banks, client):
    user, stored = User.objects.create_superuser(MARKUP), find(starters()[0])
    client.force_login(user)
    assert_is_text(client.get("/accounts/"))
    client.post(f"/admin/puzzles/storedpuzzle/{stored.pk}/status/", {"change": "retire"})
    client.post("/admin/puzzles/job/audit/", {"bank": stored.bank_id})
    Report.objects.create(code=stored.code, reason="other", closed_at=stored.created_at, closed_by=user)

    # Another curator, so that the page's header does not supply the name.
    client.force_login(User.objects.create_superuser("fern"))
    for page in ["accounts/user/", f"accounts/user/{user.pk}/change/", f"accounts/user/{user.pk}/delete/"]:
        assert_is_text(client.get(f"/admin/{page}"))
    for page in ["storedpuzzle/?status__exact=retired", f"storedpuzzle/{stored.pk}/history/", "job/", "report/"]:
        assert_is_text(client.get(f"/admin/puzzles/{page}"))


def test_a_report_and_an_uploaded_files_name_stay_text(banks, client):
    stored = find(starters()[0])
    client.post(f"/p/{stored.code}/report/", {"reason": "other", "text": MARKUP})
    client.force_login(User.objects.create_superuser("fern"))
    assert_is_text(client.get("/admin/puzzles/report/"))
    client.post("/admin/puzzles/job/import/", {"file": SimpleUploadedFile("<img src=x>.txt", MARKUP.encode())})
    for page in ["job/", f"job/{finish(Job.objects.get()).pk}/change/"]:
        assert_is_text(client.get(f"/admin/puzzles/{page}"))
