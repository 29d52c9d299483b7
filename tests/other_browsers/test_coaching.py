from play.models import RoomGame
from tests.cases import CASES
from tests.play.rooms.classroom import host_of

CASE = CASES["futoshiki"]


def test_a_solve_is_reviewed_and_listed_and_train_deals_a_position(player):
    player.open(CASE.path).play(CASE.moves)
    player.follow("Review")
    player.heading("Turning points")
    player.visit("/solves/")
    player.find("//a[contains(@href, '/review/?attempt=')]")
    player.visit("/train/")
    player.find("//*[@class='train'][not(@aria-busy)]")
    player.button("Start").click()
    player.find("//*[@role='grid']")


def test_a_pupil_joins_a_room_and_their_solve_reaches_the_host(player):
    _, room = host_of(CASE.code)
    player.visit("/join/")
    player.field("Code").send_keys(room.code)
    player.button("Join").click()
    player.find(f"//a[@href='/join/{room.code}/1/']").click()
    player.ready().play(CASE.moves)
    player.heading("Solved")
    player.wait_until(RoomGame.objects.filter(is_solved=True).exists, "The solve never reached the room.")
