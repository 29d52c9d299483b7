"""Training records go wherever results go."""

import json

from playwright.sync_api import expect

from play.models import TrainingRecord
from tests.accounts.documents import training
from tests.browser.accounts.members import expect_saved, export, import_file, plant, sign_up, stats, submit, sync
from tests.browser.accounts.test_restores import back_up
from tests.browser.test_learn import DRILLS, answer
from tests.cases import CASES

FUTOSHIKI, DRILL = CASES["futoshiki"], DRILLS["futoshiki"]


def answer_a_drill(player):
    answer(player.open(DRILL["path"]), *DRILL["right"])
    player.wait_until(lambda: player.saved("training:"))


def test_an_answer_reaches_the_standing_on_another_device(signed_in):
    one, other = signed_in(), signed_in()
    other.page.goto("/learn/")
    card = other.page.get_by_role("link", name="Last square")
    expect(card).to_contain_text("Not met yet")
    answer_a_drill(one)
    one.wait_until(TrainingRecord.objects.exists)
    sync(other)
    expect(card).to_contain_text("Learning")
    assert other.saved("training:") == one.saved("training:")


def test_two_summaries_of_one_solve_become_the_accounts(signed_in):
    first, devices = training(FUTOSHIKI), [signed_in(), signed_in()]
    for device, summary in zip(devices, [first, first | {"tries": {}}], strict=True):
        plant(device, training=[summary])
        stats(device)
        expect_saved(device)
        assert device.saved("training:") == [first]


def test_what_a_restore_lost_is_sent_again(signed_in):
    player, restore = signed_in(), back_up()
    answer_a_drill(player)
    sync(player)
    restore()
    sync(player)
    assert TrainingRecord.objects.count() == 1


def test_a_guests_training_is_linked_and_then_leaves_with_the_member(player):
    answer_a_drill(player)
    sign_up(player)
    expect(player.page.locator("[data-holdings]")).to_have_text("your training")
    player.page.get_by_role("button", name="Link").click()
    expect(player.page.get_by_text("Linked. It is all in your account now.")).to_be_visible()
    assert (TrainingRecord.objects.count(), len(player.saved("training:"))) == (1, 1)
    player.page.goto("/accounts/logout/")
    submit(player, "Sign out")
    player.page.wait_for_url("/")
    assert player.saved("training:") == []


def test_training_is_exported_and_imported_with_nothing_doubled(player, device):
    answer_a_drill(player)
    stats(player)
    file, other = export(player), device()
    stats(other)
    expect(import_file(other, file)).to_have_text("Imported the file. It had no new solves.")
    expect(import_file(other, file)).to_contain_text("Nothing was added")
    assert json.loads(file)["training"] == other.saved("training:") == player.saved("training:")
