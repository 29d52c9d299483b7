"""Main-thread work from a key or a drag to its painted frame, with the CPU slowed: python -m benchmarks.frames

The work is the input's handlers, and the next frame's style, layout and paint. The page times both itself, since
tracing would add to them.
"""

from collections.abc import Callable
from random import Random
from statistics import median, quantiles
from typing import Any

from playwright.sync_api import Browser, CDPSession, Page

from benchmarks.browser import PHONE, chromium, dealt_code, new_site
from puzzles.kinds.registry import decode, kind_of

SLOWED = 4
PAUSE = 80
KEYS = 150
BARE_PAGE = "<p>0</p><script>onkeydown = ({key}) => document.querySelector('p').textContent = key</script>"
TIME_INPUTS = """() => {
  window.work = [];
  // A message waits for the frame to be painted.
  const {port1, port2} = new MessageChannel(), waiting = [];
  port1.onmessage = () => work.push(waiting.shift() + performance.now());
  for (const type of ["keydown", "pointermove", "pointerup"]) {
    let heard;
    addEventListener(type, () => { heard = performance.now() }, true);
    addEventListener(type, () => {
      const handling = performance.now() - heard;
      requestAnimationFrame(() => {
        waiting.push(handling - performance.now());
        port2.postMessage(null);
      });
    });
  }
}"""

Playing = Callable[[Page, CDPSession, Any], None]


def write_digits(page: Page, devtools: CDPSession, puzzle: Any) -> None:
    """At random on a board full of notes, so that notes are struck and conflicts come and go."""
    random = Random(1)
    page.locator("[data-action=fillNotes]").dispatch_event("click")
    page.get_by_role("gridcell").first.focus()
    for _ in range(KEYS):
        for key in (
            random.choice(["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"]),
            random.choice([*"123456789", "Backspace", "Shift+Digit5"]),
        ):
            page.keyboard.press(key)
            page.wait_for_timeout(PAUSE)


def drag_lines(page: Page, devtools: CDPSession, puzzle: Any) -> None:
    """The whole solution with a finger, half a square at a time, so the finish counts too."""
    centres = page.get_by_role("gridcell").evaluate_all(
        "cells => cells.map(cell => cell.getBoundingClientRect()).map(b => [b.x + b.width / 2, b.y + b.height / 2])"
    )

    def touch(phase: str, *points: tuple[float, float]) -> None:
        devtools.send("Input.dispatchTouchEvent", {"type": phase, "touchPoints": [{"x": x, "y": y} for x, y in points]})
        page.wait_for_timeout(PAUSE)

    for slot, length in enumerate(kind_of(puzzle).prove(puzzle).solutions[0]):
        if length:
            (x, y), (to_x, to_y) = centres[puzzle.numbers[slot // 4]], centres[puzzle.rays[slot][length - 1]]
            touch("touchStart", (x, y))
            for share in (step / (2 * length) for step in range(1, 2 * length + 1)):
                touch("touchMove", (x + share * (to_x - x), y + share * (to_y - y)))
            touch("touchEnd")
    page.get_by_role("heading", name="Solved", exact=True).wait_for()


def change_a_letter(page: Page, devtools: CDPSession, puzzle: Any) -> None:
    for key in "ab" * KEYS:
        page.keyboard.press(key)
        page.wait_for_timeout(PAUSE)


def measure(browser: Browser, site: str, kind: str | None, play: Playing, slowed: int) -> list[float]:
    """In milliseconds, for each input. With no kind, on the bare page."""
    code = kind and dealt_code(site, kind)
    with browser.new_context(**PHONE) as context:
        page = context.new_page()
        if code:
            page.goto(f"{site}/p/{code}/")
            page.wait_for_selector(".game[data-ready]")
        else:
            page.set_content(BARE_PAGE)
        devtools = context.new_cdp_session(page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowed})
        page.evaluate(TIME_INPUTS)
        play(page, devtools, code and decode(code))
        return list(page.evaluate("work"))


def main() -> None:
    plays: dict[str, tuple[str | None, Playing]] = {
        "bare page": (None, change_a_letter),
        "9×9 key": ("futoshiki", write_digits),
        "10×10 drag": ("four-winds", drag_lines),
    }
    with new_site() as site, chromium() as browser:
        for slowed in (1, SLOWED):
            bare = 0.0
            for name, (kind, play) in plays.items():
                work = measure(browser, site, kind, play, slowed)
                slow = quantiles(work, n=20)[-1]
                bare = bare or slow
                print(
                    f"CPU slowed {slowed}×, {name}: median {median(work):.1f} ms, 95th percentile {slow:.1f} ms, "
                    f"{slow / bare:.1f} times the bare page's; {len(work)} inputs"
                )


if __name__ == "__main__":
    main()
