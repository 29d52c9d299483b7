"""Every sentence of a review is checked against the simulated player's own record of the game."""

import re
from html import unescape

import pytest

from puzzles.kinds.registry import encode
from tests.play.review.logs import ATTEMPT
from tests.puzzles.kinds.reviewing.arguments import READERS, check_argument
from tests.puzzles.kinds.reviewing.four_winds_reader import DIRECTIONS, NUMBER
from tests.puzzles.kinds.reviewing.futoshiki_reader import SQUARE, matching
from tests.puzzles.kinds.reviewing.players import HARMLESS, Player, clumsy
from tests.puzzles.kinds.reviewing.rules import right_answers
from tests.puzzles.kinds.reviewing.samples import cases, every_preset
from tests.puzzles.kinds.reviewing.simpler import given_without

pytestmark = pytest.mark.django_db

DEEDS = ("move", "undo", "redo", "try", "keep", "discard")
HELP = {"hint": "Hint", "reveal": "Reveal", "check": "Check", "rewind": "Rewind", "nudge": "Explain"}
HELP_MEANWHILE = {
    "You used Check": {"check"},
    "You used Rewind": {"rewind"},
    "You took a hint": {"hint", "reveal"},
    "You opened Explain": {"nudge", "explanation"},
}


def log_of(player):
    game, folded = player.game, player.folded
    lines = [
        [game.clock_after(count), DEEDS.index(line.deed), *(number for change in line.changes for number in change)]
        for count, line in enumerate(game.lines, 1)
    ]
    help = [
        {"id": f"help{number}", "name": name, "line": line, "at": game.clock_after(line), "technique": technique}
        for number, (name, line, technique) in enumerate(game.help)
    ]
    return {
        "format": 1,
        "attempt": ATTEMPT,
        "code": encode(player.sample.puzzle),
        "base": game.board_after(folded),
        "folded": folded,
        "lines": lines[folded:],
        "help": help,
        "joins": player.joins,
    }


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", "", html.replace("</p>", " "))).split())


def shown(milliseconds):
    hours, minutes, seconds = milliseconds // 3_600_000, milliseconds // 60_000 % 60, milliseconds // 1000 % 60
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


class Card:
    """Each check takes its sentences off the front of the card's text, and none may be left over."""

    def __init__(self, player, html):
        self.player, self.game, self.sample, self.rules = player, player.game, player.sample, player.rules
        self.count = int(re.search(r'data-number="(\d+)"', html)[1]) + player.folded
        self.has_plain_drill = any("aim=" not in link for link in re.findall(r'href="([^"]*)">Try this again', html))
        self.text = words(re.search(r'<span class="words">(.*)<div class="buttons">', html, re.DOTALL)[1])

    def take(self, pattern):
        found = re.match(rf"{pattern}(?: |$)", self.text)
        self.text = self.text[found.end() :] if found else self.text
        return found

    def expect(self, pattern):
        found = self.take(pattern)
        assert found, f"expected {pattern}, and read: {self.text}"
        return found

    def check(self):
        sort = self.expect(rf"(Pause|Mistake|Good find), at {shown(self.game.clock_after(self.count))}")[1]
        {"Pause": self.check_pause, "Mistake": self.check_mistake, "Good find": self.check_find}[sort]()
        assert not self.text, f"unrecognised: {self.text}"

    def technique(self, name):
        (technique,) = (each for each in self.sample.kind.techniques.values() if each.name == name)
        return technique

    def expect_wrong_answers(self, opening, wrong):
        if wrong:
            self.expect(rf"{opening} {'wrong answers' if wrong[1:] else 'a wrong answer'}\.")

    def check_pause(self):
        board = self.game.board_after(self.count)
        (last,) = (pause.last for pause in self.player.pauses if pause.first == self.count)
        self.expect(rf"No progress for {shown(self.game.clock_after(last + 1) - self.game.clock_after(self.count))}\.")
        right, wrong = right_answers(self.rules, board), self.rules.wrong(board)
        for count in range(self.count, last + 1):
            assert all(map(int.__le__, right_answers(self.rules, self.game.board_after(count)), right))
        if wrong and self.game.lines[self.count - 1].is_tentative:
            self.expect(r"You had “Try it” on\.")
        elif wrong:
            self.expect_wrong_answers("The board held", wrong)
            self.expect(r"When nothing seems to fit, it pays to check your latest answers\.")
        opening = "With the marked answers taken off, the" if wrong else "The"
        technique = self.technique(self.expect(rf"{opening} simplest step needed the ([\w -]+) technique\.")[1])
        assert not given_without(technique.slug, self.sample.puzzle, right)
        self.expect(rf"(Look|Work out) [^.]*\.( [^.?]*[.?]){{1,2}} {re.escape(technique.summary)}")
        self.expect_help(self.count, last)

    def expect_help(self, first, last):
        if meanwhile := {name for name, line, _ in self.game.help if first <= line <= last}:
            assert HELP_MEANWHILE[self.expect(rf"({'|'.join(HELP_MEANWHILE)}) in that time\.")[1]] & meanwhile

    def entry(self):
        """The slot that the line changed, and the answer that the reason is for or against."""
        before, after = self.game.board_after(self.count - 1), self.game.board_after(self.count)
        reader = READERS[self.sample.puzzle.kind](self.sample.puzzle, right_answers(self.rules, before))
        if found := self.take(rf"You struck the answer, (\d), from the notes in {SQUARE}\."):
            square, digit = reader.square(found[2]), int(found[1])
            slot = self.rules.answers + square
            assert digit == self.sample.solution[square]
            assert (before[slot] & ~after[slot]) >> digit - 1 & 1
            return slot, (square, digit)
        if found := self.take(rf"You wrote an? (\d) in {SQUARE}\."):
            slot = reader.square(found[2])
        else:
            found = self.expect(rf"You drew a line of (\d+) squares? (?:to the )?(\w+) from {NUMBER}\.")
            slot = reader.slots(found[3])[DIRECTIONS.index(found[2])]
        assert before[slot] != after[slot] == int(found[1])
        return slot, (slot, after[slot])

    def reason(self, board, asked):
        """What "Show why" would show, checked word for word."""
        argument = self.sample.kind.explain_entry(self.sample.puzzle, self.sample.solution, board, *asked)
        texts = [step.text for step in argument.steps] if argument else []
        return argument, texts, argument and check_argument(self.sample, board, texts, *asked)

    def check_mistake(self):
        made, (slot, asked) = self.count - 1, self.entry()
        before, after = self.game.board_after(made), self.game.board_after(self.count)
        (mended,) = (mistake.mended for mistake in self.player.mistakes if mistake.made == made)
        self.expect(rf"It stood for {shown(self.game.clock_after(mended + 1) - self.game.clock_after(self.count))}\.")
        if self.take(r"You paused there\."):
            assert (self.count, mended) in [(pause.first, pause.last) for pause in self.player.pauses]
        if wrong := [each for each in self.rules.wrong(before) if each != slot]:
            self.expect_wrong_answers("The board already held", wrong)
            self.expect(r"The reason uses only the right ones\.")
        argument, texts, groundwork = self.reason(right_answers(self.rules, after), asked)
        if not argument:
            self.expect(r"Our techniques have no short way to settle that from this board, so [^.]*\.")
        elif self.take(rf"It was too soon to tell\. Explain finds {groundwork} other answers first, and [^.]*\."):
            self.expect(r"Next time, leave it for later or test it with “Try it”\.")
        elif self.take(rf"This was not easy to see: Explain takes {len(texts)} steps to show it\."):
            technique = self.technique(self.expect(r"The hardest technique among them is ([\w -]+)\.")[1])
            order = ["", *self.sample.kind.techniques]
            assert technique.slug == max((step.technique for step in argument.steps), key=order.index)
            self.expect(re.escape(technique.summary))
        else:
            self.expect(re.escape(" ".join(texts)))
        if found := self.take(r"(\d+) more mistakes? followed while it stood\."):
            assert int(found[1]) == sum(made < other.made < mended for other in self.player.mistakes)
        self.expect_help(self.count, mended)
        if self.has_plain_drill:
            self.expect(r"“Try this again” asks for the simplest move that the board offered instead\.")

    def check_find(self):
        made, (slot, asked) = self.count - 1, self.entry()
        before = self.game.board_after(made)
        name = self.expect(r"That needed the ([\w -]+) technique, and you took no help with it\.")[1]
        technique, board = self.technique(name), right_answers(self.rules, before)
        assert not self.rules.wrong(self.game.board_after(self.count))
        assert not self.game.lines[made].is_tentative
        assert all(line != made for _, line, _ in self.game.help)
        assert given_without(technique.slug, self.sample.puzzle, board).get(slot, 0) < asked[1]
        _, texts, groundwork = self.reason(board, asked)
        assert groundwork <= 1
        if not self.take(rf"Explain takes {len(texts)} steps to get there\. {re.escape(technique.summary)}"):
            self.expect(re.escape(" ".join(texts)))


def check_help(player, html):
    uses = [(name, line) for name, line, _ in player.game.help if name != "explanation"]
    expected = [
        (HELP[name], f"at {shown(player.game.clock_after(line))}" if line >= player.folded else "outside this replay")
        for name, line in uses
    ]
    chips = [
        matching(r"(\w+)(?:: [\w -]+)?, (.*)", words(chip)) for chip in re.findall("<li>(.*?)</li>", html, re.DOTALL)
    ]
    assert chips == expected
    assert uses or words(html) == "You took no help."


def check_review(client, player):
    response = client.post("/review/points/", {"log": log_of(player)}, content_type="application/json")
    assert response.status_code == 200, response.text
    points, _, help = re.split("<h2>.*?</h2>", response.json()["html"])
    opening, *cards = points.split('<li class="card')
    for card in cards:
        Card(player, card).check()
    if not player.folded:
        smooth = "A smooth solve, with no long pause and no mistake."
        if any(player.rules.wrong(player.game.board_after(count)) for count in range(len(player.game.lines))):
            smooth += " Slips and “Try it” do not count."
        assert words(opening) == ("" if player.pauses or player.mistakes else smooth)
    check_help(player, help)


@every_preset
def test_every_sentence_of_a_clumsy_solves_review_is_true_of_the_board_at_that_moment(client, preset):
    for sample, random in cases(preset, 2):
        most, guesses, folds = random.choice((2, 8)), random.random() < 0.2, random.random() < 0.2
        check_review(client, clumsy(sample, random, most, guesses, folds))


@every_preset
def test_every_sentence_of_a_smooth_solves_review_is_true_of_the_board_at_that_moment(client, preset):
    for sample, random in cases(preset, 1):
        check_review(client, Player(sample, random, guesses=random.random() < 0.3).play(random.sample(HARMLESS, 2)))
