"""Every request made without a CSRF cookie is given a new one, so the cookie can change under a page."""

from playwright.sync_api import expect

from tests.accounts.documents import PASSWORD
from tests.browser.accounts.members import module


def test_a_form_is_taken_after_a_late_reply_has_replaced_its_token(player, site):
    player.page.goto("/accounts/signup/")
    player.page.context.add_cookies([{"name": "csrftoken", "value": "t" * 32, "url": site}])
    player.page.get_by_label("Username").fill("bracken")
    player.page.get_by_label("Password").fill(PASSWORD)
    player.press("Enter")
    expect(player.page.get_by_role("heading", name="Hello, bracken")).to_be_visible()


def test_requests_that_start_together_wait_for_one_token(player):
    asked = []
    player.page.on("request", lambda request: request.url.endswith("/csrf/") and asked.append(request))
    player.page.goto("/futoshiki/")
    first, second = player.page.evaluate(
        f"{module('lib/request')}.then(({{csrfToken}}) => Promise.all([csrfToken(), csrfToken()]))"
    )
    assert (len(asked), len(first), second) == (1, 32, first)
