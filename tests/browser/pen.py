"""A mouse or a finger on a board. A place is a square, or a square and an offset in squares."""

from playwright.sync_api import expect

from tests.puzzles.kinds.four_winds.boards import KIND, solution_of


class Pointer:
    def __init__(self, player):
        self.player = player

    def point(self, place):
        square, across, down = place if isinstance(place, tuple) else (place, 0, 0)
        box = self.player.squares.nth(square).bounding_box()
        return {"x": box["x"] + box["width"] * (0.5 + across), "y": box["y"] + box["height"] * (0.5 + down)}

    def hold(self, start, *places):
        """Each leg is a single jump, as in the fastest drag."""
        self.down(self.point(start))
        for place in places:
            self.move(self.point(place))

    def drag(self, *places):
        self.hold(*places)
        self.lift()

    def tap(self, *squares):
        for square in squares:
            self.drag(square)


class Mouse(Pointer):
    def down(self, point):
        self.move(point)
        self.player.page.mouse.down()

    def move(self, point):
        self.player.page.mouse.move(**point)

    def lift(self):
        self.player.page.mouse.up()


class Finger(Pointer):
    def __init__(self, player):
        super().__init__(player)
        self.screen = player.page.context.new_cdp_session(player.page)

    def send(self, kind, *points):
        touches = [point | {"id": index} for index, point in enumerate(points)]
        self.screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def down(self, point):
        self.send("touchStart", point)

    def move(self, point):
        self.send("touchMove", point)

    def lift(self):
        self.send("touchEnd")

    def tap_in_a_run(self, *places, apart=0.1):
        """The touches carry their own times, in seconds, so a slow machine does not spread them out."""
        start = self.player.page.evaluate("Date.now()") / 1000
        for index, point in enumerate([self.point(place) for place in places]):
            for kind, points in (("touchStart", [point]), ("touchEnd", [])):
                touch = {"type": kind, "touchPoints": points, "timestamp": start + apart * index}
                self.screen.send("Input.dispatchTouchEvent", touch)


def lines_of(puzzle):
    """From each number's square to the end of each of its lines."""
    lengths = enumerate(solution_of(puzzle))
    return [(puzzle.numbers[slot // 4], puzzle.rays[slot][length - 1]) for slot, length in lengths if length]


def solve_by_dragging(player, pointer):
    for line in lines_of(KIND.decode(player.data["code"])):
        pointer.drag(*line)
    expect(player.solved).to_be_visible()
