"""What a person can do and see on a board of any kind."""

import json
from functools import cached_property

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from puzzles.kinds.registry import decode, kind_of

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
SMALL_PHONE = PHONE | {"viewport": {"width": 320, "height": 568}}

AXE_FAULTS = """async rules => {
    // Colours still fading from the other theme are not the page's.
    const fading = () => document.getAnimations().filter(each => each instanceof CSSTransition);
    while (fading().length) fading().forEach(each => each.finish());
    const {violations} = await axe.run({...rules, resultTypes: ['violations']});
    return violations.flatMap(({id, nodes}) => nodes.map(node => `${id} at ${node.target}: ${node.failureSummary}`));
}"""

STORAGE = """async () => {
    const local = {...localStorage}, archived = {};
    if ((await indexedDB.databases()).length) {
        const settled = request => new Promise((resolve, reject) => {
            Object.assign(request, {onsuccess: () => resolve(request.result), onerror: reject});
        });
        const database = await settled(indexedDB.open('orderfern'));
        for (const row of await settled(database.transaction('documents').objectStore('documents').getAll())) {
            const start = `orderfern:${row.key.split(':')[0]}:`;
            if (row.text) archived[start + row.name] = row.text;
            if (row.receipt) archived[`${start}receipt:${row.name}`] = row.receipt;
        }
        database.close();
    }
    return {...archived, ...local};
}"""


class Player:
    def __init__(self, page):
        self.page = page
        self.squares = page.get_by_role("gridcell")
        self.status = page.locator("#page").get_by_role("status").first
        self.clock = page.get_by_role("timer")
        self.solved = page.get_by_role("heading", name="Solved", exact=True)

    def open(self, path):
        self.page.goto(path)
        return self.ready()

    def reload(self):
        self.page.reload()
        return self.ready()

    def ready(self):
        expect(self.page.locator(".game[data-ready]")).to_be_visible()
        return self

    def new_tab(self):
        return Player(self.page.context.new_page())

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def play(self, moves):
        """Moves from a kind's cases."""
        for keys in moves:
            self.press(*keys)

    def solve_by_digits(self):
        """For a puzzle whose entries begin with a digit for each square."""
        puzzle = decode(self.data["code"])
        solution = kind_of(puzzle).prove(puzzle).solutions[0]
        for square, text in enumerate(self.squares.all_text_contents()):
            if not text:
                self.squares.nth(square).focus()
                self.press(str(solution[square]))
        expect(self.solved).to_be_visible()

    @cached_property
    def _devtools(self):
        return self.page.context.new_cdp_session(self.page)

    def touch(self, phase, *fingers):
        points = [{"id": number, "x": x, "y": y} for number, (x, y) in enumerate(fingers)]
        self._devtools.send("Input.dispatchTouchEvent", {"type": phase, "touchPoints": points})

    @staticmethod
    def centre(element):
        box = element.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def swap(self, control):
        """Clicks something that brings another board, and waits for that board."""
        self.page.evaluate("document.querySelector('.game')?.removeAttribute('data-ready')")
        control.click()
        return self.ready()

    @property
    def data(self):
        return json.loads(self.page.locator("#board-data").text_content())

    def board(self):
        """Each square's name, as a screen reader gives it."""
        return self.squares.evaluate_all("cells => cells.map(cell => cell.ariaLabel)")

    def expect_board(self, names):
        self.page.wait_for_function(
            """names => [...document.querySelectorAll('[role=gridcell]')].map(cell => cell.ariaLabel).join('|')
                === names.join('|')""",
            arg=names,
        )

    def storage(self):
        """All that the browser holds, with the archive's documents under the keys that they have in localStorage."""
        return self.page.evaluate(STORAGE)

    def wait_until(self, is_so):
        """For what no locator shows."""
        for _ in range(1200):
            if is_so():
                return
            self.page.wait_for_timeout(50)
        raise AssertionError("It never came to be so.")

    def saved(self, start):
        """The parsed records whose names start so, whoever owns them."""
        return [json.loads(text) for key, text in self.storage().items() if key.split(":", 2)[-1].startswith(start)]

    def expect_accessible(self):
        """In both themes. They differ only in colour, so the other one is spared the rest of axe's rules."""
        is_dark = self.page.evaluate("matchMedia('(prefers-color-scheme: dark)').matches")
        own, other = ("dark", "light") if is_dark else ("light", "dark")
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(Axe().axe_script)
        for scheme, rules in [(other, {"runOnly": ["color-contrast", "link-in-text-block"]}), (own, {})]:
            self.page.emulate_media(color_scheme=scheme)
            faults = self.page.evaluate(AXE_FAULTS, rules)
            assert not faults, f"{self.page.url}, {scheme}: {faults}"

    def expect_no_sideways_scroll(self):
        assert self.page.evaluate("document.documentElement.scrollWidth") <= self.page.viewport_size["width"], (
            self.page.url
        )
