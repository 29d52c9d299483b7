"""Where a member sees whether their play has reached the account."""

import pytest
from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from tests.browser.accounts.members import expect_saved, mark
from tests.browser.player import SMALL_PHONE
from tests.cases import CASES

FUTOSHIKI = CASES["futoshiki"]


def overlap(one, other):
    one, other = one.bounding_box(), other.bounding_box()
    sides = [("x", "width"), ("y", "height")]
    return all(min(one[at] + one[by], other[at] + other[by]) - max(one[at], other[at]) > 1 for at, by in sides)


@pytest.mark.parametrize(("width", "height"), [(320, 568), (568, 320), (896, 640)])
def test_the_mark_shows_on_a_board_and_neither_moves_nor_covers_it(player, signed_in, banks, width, height):
    member = signed_in(reduced_motion="reduce")
    for each in (player, member):
        each.page.set_viewport_size({"width": width, "height": height})
        each.open("/daily/four-winds/")
    expect_saved(member)
    expect(mark(member)).to_be_in_viewport(ratio=1)
    member.expect_no_sideways_scroll()
    assert member.squares.first.bounding_box() == player.squares.first.bounding_box()
    assert not overlap(mark(member), member.page.get_by_role("heading", level=1))
    assert not overlap(mark(member), member.page.get_by_role("grid"))


def test_on_a_phone_the_mark_stays_when_the_next_board_comes(signed_in, banks):
    phone = signed_in(**SMALL_PHONE).open("/futoshiki/deal/4-easy/")
    expect(mark(phone)).to_be_visible()
    phone.button("More").click()
    phone.swap(phone.button("New Puzzle"))
    expect(mark(phone)).to_be_in_viewport()


def test_on_a_phones_board_an_expired_sign_in_can_be_tapped(signed_in):
    phone = signed_in(**SMALL_PHONE).open(FUTOSHIKI.path)
    expect_saved(phone)
    Session.objects.all().delete()
    phone.play(FUTOSHIKI.moves[:1])
    expect(mark(phone)).to_have_text("Sign in again to save")
    phone.expect_accessible()
    assert not overlap(mark(phone), phone.clock)
    mark(phone).tap()
    expect(phone.page.get_by_role("heading", name="Sign in")).to_be_visible()
