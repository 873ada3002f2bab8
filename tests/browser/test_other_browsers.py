"""The main journey, once in Firefox and once in WebKit."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.visit import share_code


def program(names, how):
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip(
        f"Needs {names[0]}: {how}"
    )


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program(["firefox-esr", "firefox"], "sudo apt install firefox-esr")
    options.add_argument("--headless")
    driver = program(["geckodriver"], "get it from Mozilla or conda-forge")
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as browser:
        yield browser


@contextmanager
def webkit():
    driver = program(["WebKitWebDriver"], "sudo apt install webkit2gtk-driver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr").glob("lib*/*/webkit2gtk-*/MiniBrowser"), ""))
    options.add_argument("--automation")
    with virtual_screen() as display:
        environment = os.environ | {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        with webdriver.WebKitGTK(
            options, webdriver.WebKitGTKService(driver, env=environment)
        ) as browser:
            yield browser


@contextmanager
def virtual_screen():
    command = [program(["Xvfb"], "sudo apt install xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # within Selenium
@pytest.mark.parametrize("launch", [firefox, webkit])
def test_visitor_joins_loses_and_wins(server, launch):
    with launch() as browser:

        def find(selector):
            return WebDriverWait(browser, 60, 0.05).until(
                lambda _: browser.find_elements(By.CSS_SELECTOR, selector)
            )

        browser.set_window_size(1100, 800)
        browser.get(server.url)
        for name, value in [("first_name", "Test"), ("last_name", launch.__name__)]:
            find(f"[name={name}]")[0].send_keys(value)
        find("[name=email]")[0].send_keys(f"{launch.__name__}@example.com", Keys.ENTER)
        find("dialog.rules .primary")[0].click()
        find("body:not(:has(dialog)):has(#shield[hidden]) .cell.start")[0].click()
        find(".cell[data-face]:not([data-face=H])")
        session = browser.execute_async_script(
            "fetch('api/session').then(r => r.json()).then(arguments[0])"
        )
        mine = "".join(server.layout(session["game"])).index("*")
        cell = find("[role=gridcell]")[mine]
        for face in "FH":
            webdriver.ActionChains(browser, duration=0).context_click(cell).perform()
            WebDriverWait(browser, 60, 0.05).until(
                lambda _, face=face: cell.get_attribute("data-face") == face
            )
        cell.click()
        assert find("dialog.result h2")[0].text == "You lost"
        assert len(find(".cell.mine[data-face=H]")) == 49

        browser.get(f"{server.url}#deal={share_code('*.. ... ...', rows=[0], flood='eight')}")
        find("body:not(:has(dialog)):has(#shield[hidden]) [role=row]:nth-child(3):last-child")
        find("[role=gridcell]")[-1].click()
        assert find("dialog.result h2")[0].text == "You won"
    assert f"{launch.__name__}@example.com" in server.organiser().read_page("organiser/")
