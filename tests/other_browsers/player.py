"""What a person can do and see in a browser that Selenium drives."""

from selenium.common.exceptions import ElementNotInteractableException, StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE_SECONDS = 60
KEYS = {
    "ArrowUp": Keys.UP,
    "ArrowDown": Keys.DOWN,
    "ArrowLeft": Keys.LEFT,
    "ArrowRight": Keys.RIGHT,
    "Enter": Keys.ENTER,
    "Home": Keys.HOME,
    "Shift": Keys.SHIFT,
}


class Player:
    def __init__(self, driver, site):
        self.driver = driver
        self.site = site

    def visit(self, path):
        self.driver.get(self.site + path)

    def open(self, path):
        self.visit(path)
        return self.ready()

    def reload(self):
        self.driver.refresh()
        return self.ready()

    def ready(self):
        self.find("//*[@data-ready]//*[@role='grid']")
        return self

    def wait_until(self, condition, failure):
        passing = [StaleElementReferenceException, ElementNotInteractableException]
        wait = WebDriverWait(self.driver, PATIENCE_SECONDS, 0.05, passing)
        return wait.until(lambda _: condition(), failure)

    def find(self, xpath):
        def first_visible():
            return next((each for each in self.driver.find_elements(By.XPATH, xpath) if each.is_displayed()), None)

        return self.wait_until(first_visible, f"Nothing on the page matches {xpath}")

    def heading(self, text):
        return self.find(f"//*[self::h1 or self::h2][normalize-space()='{text}']")

    def button(self, text):
        """A form is inert until its script has started."""
        return self.find(f"//button[normalize-space()='{text}'][not(ancestor::*[@inert])]")

    def link(self, text):
        return self.find(f"//a[normalize-space()='{text}']")

    def follow(self, text):
        """WebKit refuses a click on a link that is still moving into place."""
        self.wait_until(lambda: self.link(text).click() or True, f"{text} never took a click")

    def status(self, words):
        return self.find(f"//*[@role='status'][contains(., '{words}')]")

    def field(self, label):
        return self.find(f"//input[@id=//label[starts-with(normalize-space(), '{label}')]/@for]")

    def squares(self):
        return self.driver.find_elements(By.CSS_SELECTOR, "[role=gridcell]")

    def board(self):
        """Each square's name, as a screen reader gives it."""
        return [square.get_dom_attribute("aria-label") for square in self.squares()]

    def expect_board(self, names):
        self.wait_until(lambda: self.board() == names, f"The board never came to be {names}")

    def press(self, *chords):
        """Keys are named as in a kind's cases: "1", "Home", "Shift+ArrowDown"."""
        actions = ActionChains(self.driver)
        for chord in chords:
            keys = [KEYS.get(name, name) for name in chord.split("+")]
            for key in keys:
                actions.key_down(key)
            for key in reversed(keys):
                actions.key_up(key)
        actions.perform()

    def play(self, moves):
        """Moves from a kind's cases."""
        for chords in moves:
            self.press(*chords)

    def drag(self, start, end):
        squares = self.squares()
        ActionChains(self.driver, duration=0).drag_and_drop(squares[start], squares[end]).perform()
