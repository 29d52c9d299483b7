"""The policy is tried in a browser, since only there does it stop anything."""

import pytest

from tests.browser.player import DESKTOP


@pytest.fixture
def page(site, browser):
    """Not a player's, whose test fails at any breach of the policy."""
    with browser.new_context(**DESKTOP, base_url=site, service_workers="block") as context:
        yield context.new_page()


@pytest.mark.parametrize("path", ["/daily/", "/accounts/login/", "/no-such-page/"])
def test_a_script_that_got_into_a_page_does_not_run(page, path):
    page.goto(path)
    ran = page.evaluate(
        """() => {
            document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
            return window.ran ?? false;
        }"""
    )
    assert not ran


def test_a_page_cannot_be_framed(page, site):
    page.route("**/framing/", lambda route: route.fulfill(content_type="text/html", body='<iframe src="/daily/">'))
    with page.expect_console_message(lambda message: "frame-ancestors" in message.text):
        page.goto("/framing/")
    assert page.frame_locator("iframe").get_by_role("grid").count() == 0
