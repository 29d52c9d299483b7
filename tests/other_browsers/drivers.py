"""Starts Firefox and WebKit through Selenium, since Playwright drives only its own builds of them."""

import os
import shutil

import pytest
from selenium import webdriver

# Each driver is named by its path, so Selenium Manager should never run. If it does, it must stay off the network.
os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")


def program(*names):
    for name in names:
        if path := shutil.which(name):
            return path
    pytest.fail(f"{names[0]} is not on the PATH. Run these tests with scripts/test-other-browsers.", pytrace=False)


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    """The driver starts the MiniBrowser that came with it, which needs a display."""
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


DRIVERS = {"firefox": firefox, "webkit": webkit}
