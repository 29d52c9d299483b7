from playwright.sync_api import expect

from tests.browser.accounts.members import expect_saved
from tests.browser.reviewing import open_review, point, solve_clumsily


def test_a_members_review_opens_on_a_new_device_and_for_nobody_else(signed_in, device):
    phone = signed_in()
    solve_clumsily(phone)
    open_review(phone)
    expect(point(phone, "Mistake")).to_be_visible()
    expect_saved(phone)

    laptop, stranger = signed_in(), device()
    laptop.page.goto(phone.page.url)
    expect(point(laptop, "Mistake")).to_have_text(point(phone, "Mistake").text_content())
    stranger.page.goto(phone.page.url)
    expect(stranger.page.get_by_text("This solve is not in this browser.")).to_be_visible()
