import json

from play.models import Game, Result
from tests.accounts.documents import PASSWORD
from tests.cases import CASES

FUTOSHIKI, FOUR_WINDS = CASES["futoshiki"], CASES["four-winds"]


def enter(player, path, button):
    player.visit(path)
    player.field("Username").send_keys("fern")
    player.field("Password").send_keys(PASSWORD)
    player.button(button).click()
    player.heading("Hello, fern")
    player.link("Saved to your account")


def moves_in_account(cases):
    game = Game.objects.filter(user__username="fern", code=cases.code).first()
    return len(json.loads(game.record)["log"]) if game else 0


def test_a_guests_solve_and_a_members_moves_reach_the_account_and_a_second_device(device):
    first = device()
    first.open(FUTOSHIKI.path).play(FUTOSHIKI.moves)
    first.heading("Solved")
    solved = first.board()

    enter(first, "/accounts/signup/", "Create account")
    first.button("Link to my account").click()
    first.status("Linked.")
    assert list(Result.objects.values_list("user__username", "code")) == [("fern", FUTOSHIKI.code)]

    first.open(FOUR_WINDS.path).play(FOUR_WINDS.moves[:3])
    first.wait_until(lambda: moves_in_account(FOUR_WINDS) == 3, "The moves never reached the account.")
    begun = first.board()

    second = device()
    enter(second, "/accounts/login/", "Sign in")
    second.open(FOUR_WINDS.path).expect_board(begun)
    second.open(FUTOSHIKI.path).expect_board(solved)
    second.heading("Solved")
