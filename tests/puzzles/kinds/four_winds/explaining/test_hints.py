from tests.puzzles.kinds.four_winds.boards import KIND, OBLONG, blank, board, drawn, solution_of

PUZZLE = board(OBLONG)


def hint(entries, selected=None):
    return KIND.advise("hint", PUZZLE, solution_of(PUZZLE), entries, selected)


def test_only_a_line_longer_than_the_answers_is_a_mistake():
    entries = drawn(PUZZLE, (0, 7, "L", 3), (2, 0, "R", 1))
    assert KIND.mistakes(PUZZLE, solution_of(PUZZLE), entries) == (drawn(PUZZLE, (2, 0, "R", 1)).index(1),)


def test_a_hint_corrects_a_wrong_line_before_anything_else():
    advice = hint(drawn(PUZZLE, (2, 0, "U", 2)), selected=7)
    assert advice.text == "Corrected: the 5 in row 3, column 1 covers only 1 square up."
    assert [length for _, length in advice.move] == [1]


def test_a_hint_removes_a_line_that_should_not_be_there():
    assert hint(drawn(PUZZLE, (2, 0, "R", 1))).text == "Corrected: the 5 in row 3, column 1 has no line to the right."


def test_a_hint_completes_a_line_of_the_selected_number():
    advice = hint(drawn(PUZZLE, (0, 7, "L", 3)), selected=7)
    assert (advice.text, advice.move) == ("The 7 in row 1, column 8 covers 7 squares to the left.", ((3, 7),))


def test_hints_complete_one_whole_line_each_until_the_board_is_solved():
    entries = list(blank(PUZZLE))
    for _ in filter(None, solution_of(PUZZLE)):
        ((slot, length),) = hint(tuple(entries)).move
        entries[slot] = length
    assert tuple(entries) == solution_of(PUZZLE)
    assert not hint(tuple(entries)).move
