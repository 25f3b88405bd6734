"""WebKit and Firefox, through Selenium. Playwright drives only its own builds of them.

For a look at a page: `python -m tests.support.engines URL picture.png --size 390x844`.
"""

import argparse
import os
import subprocess
from contextlib import contextmanager
from tempfile import TemporaryDirectory

from selenium import webdriver
from selenium.common import ElementClickInterceptedException, StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.needs import program

PATIENCE_SECONDS = 30


def _environment(home):
    return {"PATH": os.environ["PATH"], "HOME": home, "LANG": "C.UTF-8"}


@contextmanager
def _screen():
    """WebKit's MiniBrowser has no headless mode. Xvfb takes a free display, and prints it."""
    command = [
        program("Xvfb"),
        "-displayfd",
        "1",
        "-nolisten",
        "tcp",
        "-screen",
        "0",
        "1600x1200x24",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()


@contextmanager
def webkit():
    """Left to itself, the driver starts the MiniBrowser that came with it."""
    path = program("WebKitWebDriver")
    with TemporaryDirectory(ignore_cleanup_errors=True) as home, _screen() as display:
        env = _environment(home) | {"DISPLAY": display}
        service = webdriver.WebKitGTKService(path, service_args=["--host=127.0.0.1"], env=env)
        with webdriver.WebKitGTK(service=service) as driver:
            driver.command_executor.client_config.timeout = 60  # Or it would wait without end.
            yield driver


@contextmanager
def firefox():
    """Given both paths, Selenium downloads nothing."""
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    options.set_preference("network.dns.disabled", True)  # Or it would call its makers.
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        service = webdriver.FirefoxService(program("geckodriver"), env=_environment(home))
        with webdriver.Firefox(options, service) as driver:
            yield driver


ENGINES = {"webkit": webkit, "firefox": firefox}


class Window:
    """Each step waits until the page allows it, as Playwright's do."""

    def __init__(self, driver, base_url=""):
        self.driver, self.base_url = driver, base_url
        passing = (ElementClickInterceptedException, StaleElementReferenceException)
        self._wait = WebDriverWait(driver, PATIENCE_SECONDS, 0.05, passing)

    def resize(self, width, height):
        """The page's size, as far as the browser's toolbar lets its window shrink."""
        frame = self.run("return [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.driver.set_window_size(width + frame[0], height + frame[1])

    def open(self, path):
        self.driver.get(self.base_url + path)
        self.await_scripts()

    def await_scripts(self):
        """WebKit's driver goes on before a page's modules have run."""
        self.until(lambda: self.run("return document.readyState") == "complete", "the scripts")

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def until(self, question, what):
        return self._wait.until(lambda _: question(), what)

    def find(self, selector):
        return self.until(lambda: self.driver.find_element(By.CSS_SELECTOR, selector), selector)

    def click(self, selector):
        def clicked():
            element = self.driver.find_element(By.CSS_SELECTOR, selector)
            self.run("arguments[0].scrollIntoView({ block: 'center' })", element)
            element.click()
            return True

        self.until(clicked, selector)

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)"
        return [" ".join(text.split()) for text in self.run(script, selector)]

    def expect(self, selector, *texts):
        self.until(lambda: self.texts(selector) == list(texts), f"{selector} is not {texts}")


def main():
    parser = argparse.ArgumentParser(description="Takes a picture of a page.")
    parser.add_argument("url")
    parser.add_argument("picture")
    parser.add_argument("--size", default="390x844")
    parser.add_argument("--engine", choices=ENGINES, default="webkit")
    options = parser.parse_args()
    with ENGINES[options.engine]() as driver:
        window = Window(driver)
        window.resize(*map(int, options.size.split("x")))
        window.open(options.url)
        driver.save_screenshot(options.picture)
        print("×".join(map(str, window.run("return [innerWidth, innerHeight]"))))


if __name__ == "__main__":
    main()
