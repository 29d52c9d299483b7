import pytest

from tests.puzzles.kinds.reviewing.arguments import check_argument
from tests.puzzles.kinds.reviewing.samples import cases, every_preset, sample
from tests.puzzles.kinds.reviewing.simpler import given_without


def question(sample, random):
    """A board on Explain's path, often just before a hard step, and an answer that it lacks, right or wrong."""
    order = list(sample.kind.techniques)
    steps = random.sample(range(len(sample.path)), random.choice((1, min(8, len(sample.path)))))
    made = max(steps, key=lambda step: order.index(sample.path[step][2]))
    board = [0] * len(sample.solution)
    for slot, value, _ in sample.path[:made]:
        board[slot] = value
    slot, value, _ = random.choice(sample.path[made:][: random.choice((1, 4, 1000))])
    if random.random() < 0.5:
        limits = sample.kind.limits(sample.puzzle)
        slot = random.choice([slot, random.choice([each for each in sample.rules.slots if not board[each]] or [slot])])
        value = random.randint(board[slot] + 1, limits[slot])
    return tuple(board), slot, value


@every_preset
def test_every_sentence_for_or_against_an_entry_follows_from_the_board_and_those_before_it(preset):
    for each, random in cases(preset, 12):
        board, slot, value = question(each, random)
        argument = each.kind.explain_entry(each.puzzle, each.solution, board, slot, value)
        if argument is None:
            assert "expert" in preset
            continue
        groundwork = check_argument(each, board, [step.text for step in argument.steps], slot, value)
        assert argument.groundwork == groundwork
        if argument.move and each.kind.techniques[argument.technique].level != each.kind.levels[0]:
            assert given_without(argument.technique, each.puzzle, board).get(slot, 0) < value


@pytest.mark.parametrize("preset", ["futoshiki/5-easy", "four-winds/2"])
def test_a_sentence_that_the_reader_does_not_know_fails(preset):
    each = sample(preset)
    with pytest.raises(AssertionError, match="unrecognised"):
        check_argument(each, (0,) * len(each.solution), ["It is obvious."], *each.path[0][:2])
