import pytest

from puzzles.kinds.reviewing.review import review
from tests.puzzles.kinds.reviewing.players import HARMLESS, Player, clumsy
from tests.puzzles.kinds.reviewing.samples import cases, every_preset


def planted(player):
    """Each as (sort, number, at, length, entry), with whether it was made while another mistake stood."""
    clock, folded, found = player.game.clock_after, player.folded, {}
    for first, last, _ in player.pauses:
        if first > folded or not folded:
            found["pause", first - folded, clock(first), clock(last + 1) - clock(first), None] = False
    for made, mended, entry, is_follower in player.mistakes:
        if made >= folded:
            found["mistake", made + 1 - folded, clock(made + 1), clock(mended + 1) - clock(made + 1), entry] = (
                is_follower
            )
    return found


def setbacks(player):
    points = review(player.solve()).points
    told_together = {("pause", each.number, each.at, each.length, None) for each in points if each.is_a_pause_too}
    assert len(points) <= 5
    assert [point.at for point in points] == sorted(point.at for point in points)
    return {
        (each.sort, each.number, each.at, each.length, each.entry) for each in points if each.sort != "find"
    } | told_together


def check_setbacks(player):
    expected, found = planted(player), setbacks(player)
    # A pause that runs from a mistake to its mending shares that mistake's place among the five.
    places = {key[1:4] for key, is_follower in expected.items() if not is_follower}
    if len(places) + sum(expected.values()) <= 5:
        assert found == set(expected)
    else:
        assert found <= set(expected)
        if not player.folded:
            lengths = sorted(length for *_, length in places)
            assert sorted(length for *_, length in {key[1:4] for key in found}) == lengths[-5:]


def finds(player):
    """By the number of the line that made each."""
    return {point.number - 1: point for point in review(player.solve()).points if point.sort == "find"}


@every_preset
def test_a_steady_clean_solve_has_no_pause_and_no_mistake_at_any_pace(preset):
    for sample, random in cases(preset, 1):
        assert not setbacks(Player(sample, random).play())


@every_preset
def test_slips_notes_trials_undos_help_and_another_devices_time_are_no_setbacks(preset):
    for sample, random in cases(preset, 2):
        assert not setbacks(Player(sample, random).play([*HARMLESS, *HARMLESS, "trial", "join"]))


@every_preset
def test_the_longest_planted_pauses_and_mistakes_are_found_and_none_is_invented(preset):
    for sample, random in cases(preset, 3):
        most, guesses = random.choice((3, 9)), random.random() < 0.2
        check_setbacks(clumsy(sample, random, most, guesses, also=["join"]))


@every_preset
def test_a_folded_log_is_reviewed_from_the_moves_that_were_kept(preset):
    for sample, random in cases(preset, 2):
        check_setbacks(clumsy(sample, random, 3, folds=True, also=["trial", "trial"]))


@pytest.mark.parametrize("preset", ["futoshiki/5-easy", "four-winds/3"])
def test_a_trial_that_began_before_the_fold_holds_no_mistake(preset):
    for sample, random in cases(preset, 1):
        player = Player(sample, random)
        player.act("try")
        player.enter(*player.wrong_entry())
        player.act("discard", wait=11_000)
        player.play().folded = 1
        assert not setbacks(player)


def hardest_steps(sample):
    grade, techniques = sample.kind.grade(sample.puzzle), sample.kind.techniques
    if grade.level == sample.kind.levels[0]:
        return [number for number, (*_, slug) in enumerate(sample.path) if slug == grade.techniques[-1]]
    return [number for number, (*_, slug) in enumerate(sample.path) if techniques[slug].level == grade.level]


@every_preset
def test_an_unaided_hardest_step_is_a_good_find(preset):
    for sample, random in cases(preset, 1):
        assert finds(Player(sample, random).play()) or not hardest_steps(sample)


@every_preset
def test_an_aided_answer_is_no_good_find(preset):
    for sample, random in cases(preset, 1):
        player = Player(sample, random).play()
        aided = set(finds(player))
        player.game.help = [(random.choice(("hint", "reveal", "nudge", "check")), line, "") for line in aided]
        assert aided.isdisjoint(finds(player))


@pytest.mark.parametrize("name", ["solution shown", "tidy notes"])
@pytest.mark.parametrize("preset", ["futoshiki/6-hard", "four-winds/6"])
def test_nothing_is_a_good_find_after_help_that_lasts(preset, name):
    for sample, random in cases(preset, 1):
        player = Player(sample, random).play()
        first = min(finds(player))
        player.game.help = [(name, max(0, first - 3), "")]
        assert not finds(player)


@every_preset
def test_the_step_that_explain_pointed_to_is_no_good_find_even_after_another_answer(preset):
    for sample, random in cases(preset, 1):
        for step in hardest_steps(sample)[:1]:
            player, (*_, (slot, value, _)) = Player(sample, random), sample.path
            for _ in range(step):
                player.answer()
            if slot != sample.path[step][0]:
                player.game.take_help("nudge")
                player.enter(slot, value)
                assert step + 1 not in finds(player.play())
