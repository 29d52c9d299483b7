from puzzles.kinds.registry import decode, kind_of
from tests.cases import CASES


def deal(player, path):
    """The puzzle that the choosing page starts, with its solution."""
    player.visit(path)
    player.button("Start").click()
    player.ready()
    player.wait_until(lambda: "/p/" in player.driver.current_url, "The board never got an address of its own.")
    puzzle = decode(player.driver.current_url.split("/p/")[1].split("/")[0])
    return puzzle, kind_of(puzzle).prove(puzzle).solutions[0]


def test_a_dealt_futoshiki_is_solved_by_clicking_squares_and_digits(player):
    puzzle, solution = deal(player, "/futoshiki/")
    for square, given, digit in zip(player.squares(), puzzle.givens, puzzle.digits(solution), strict=True):
        if not given:
            square.click()
            player.button(digit).click()
    player.heading("Solved")


def test_four_winds_is_solved_by_dragging(player):
    cases = CASES["four-winds"]
    player.open(cases.path)
    for slot, length in enumerate(cases.solution):
        if length:
            player.drag(cases.puzzle.numbers[slot // 4], cases.puzzle.rays[slot][length - 1])
    player.heading("Solved")


def test_a_game_played_by_keyboard_outlives_a_reload_and_is_finished(player, cases):
    boards = [player.open(cases.path).board()]
    for move in cases.moves[:3]:
        player.press(*move)
        boards.append(player.board())
    assert len({tuple(board) for board in boards}) == 4

    player.reload().expect_board(boards.pop())
    for board in reversed(boards):
        player.button("Undo").click()
        player.expect_board(board)

    player.reload().play(cases.moves)
    player.heading("Solved")
    solved = player.board()
    player.reload().heading("Solved")
    assert player.board() == solved
