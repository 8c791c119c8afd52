"""The main flows in Firefox 115 and in WebKit."""

import os

import pytest

from compino.cli.site import build
from compino.hosting.course import learner_notebooks
from compino.hosting.server import site_app
from compino.language import speaking
from tests.hosting.site_support import SCHOOL, served
from tests.live.pupils import passes, until
from tests.live.support import ANA, running, tiles_of
from tests.platforms.webdriver import firefox, key, webkit
from tests.support.commands import COMPINO, serving

LESSONS = learner_notebooks("pt")
ANSWER = '[data-cell="answer-or_face"]'


@pytest.fixture(params=[firefox, webkit])
def browser(request):
    browser = request.param()
    yield browser
    if folder := os.environ.get("COMPINO_PICTURES"):
        browser.driver.save_screenshot(f"{folder}/{request.node.name}.png")
    browser.driver.quit()


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    build(folder)
    return folder


def is_in_lesson(browser, number):
    browser.sees('[data-compino="alive"] h1', LESSONS[number].title)


def enters(browser):
    browser.types(key("name"), "Ana")
    browser.presses(key("enter"))


def opens(browser, number):
    browser.presses(key(LESSONS[number].name))
    is_in_lesson(browser, number)


def answers(browser, condition, outcome):
    source = f'# exercise: or_face\ndef or_face(a): return {condition}\ncheck("or_face", or_face)'
    browser.types(f"{ANSWER} .jp-InputArea .cm-content", source)
    browser.presses(f"{ANSWER} {key('run')}")
    browser.sees(f'{ANSWER}[data-outcome="{outcome}"]')


def solves(browser):
    browser.chooses(key("step"), "task-or_face")
    answers(browser, "a == 2 or 5", "wrong")
    answers(browser, "a == 2 or a == 5", "right")


def lays_a_tile(browser, table=".c-table"):
    """A deal may be random, so each tile is picked up until the table shows a place for one."""
    for index in range(7):
        browser.presses(f"{table} {key(f'tile-{index}')}")
        browser.sees(f"{table} {key(f'tile-{index}')}[aria-pressed=true]")
        if browser.driver.find_elements("css selector", f"{table} .t-fits"):
            break
    laid = len(browser.driver.find_elements("css selector", ".t-laid"))
    browser.presses(f"{table} .t-fits")
    browser.until(
        lambda: len(browser.driver.find_elements("css selector", ".t-laid")) > laid, "one more tile"
    )


def test_the_site(browser, site):
    with served(site_app(site), browser.school) as address:
        browser.driver.get(f"{address}?lang=pt")
        assert not browser.driver.execute_script("return isSecureContext")
        enters(browser)
        opens(browser, 1)
        lays_a_tile(browser)
        browser.presses(key("home"))
        opens(browser, 3)
        solves(browser)
        browser.driver.back()
        browser.sees(key("continue"), LESSONS[3].title)
        browser.driver.refresh()
        browser.presses(key("continue"))
        browser.sees(f'[data-compino="alive"] {ANSWER}[data-outcome="right"]')


def test_a_class(browser, site, tmp_path):
    with speaking("pt"), running(tmp_path, site) as live:
        live.opens()
        browser.driver.get(live.address.replace(SCHOOL, browser.school) + live.room.code)
        browser.presses(key("name"), ANA)
        for tile in tiles_of(ANA):
            browser.presses(key(f"tile {tile}"))
        browser.presses(key("remembered"))
        browser.presses(key("activity"))
        is_in_lesson(browser, 3)
        solves(browser)
        assert until(lambda: passes(live) == [1, 0, 0])


def test_the_teachers_page(browser, tmp_path):
    with serving([*COMPINO, "--teacher", "--lang=pt", "--dir=work"], tmp_path) as address:
        browser.driver.get(address)
        browser.presses("summary", "Ou cole os nomes")
        browser.types("textarea", "Ana Exemplo\nZé Exemplo")
        browser.presses("button", "Ler os nomes")
        browser.presses("button", "Guardar as turmas marcadas")
        browser.presses("button", "Aula ao vivo")
        browser.sees("button", "Começar a aula")


def test_the_table_alone(browser, tmp_path):
    env = {**os.environ, "HOME": str(tmp_path)}
    with serving([*COMPINO, "play", "--lang=pt"], tmp_path, env) as address:
        browser.driver.get(address)
        browser.presses(key("start-compino"))
        browser.presses(key("share_device"))
        browser.sees(key("name-1"))
        browser.presses(key("deal"))
        browser.presses(key("uncover"))
        lays_a_tile(browser)
        browser.presses(key("uncover"))
        browser.sees(key("tile-0"))
        browser.driver.refresh()
        browser.sees(".c-table .t-laid")


def test_jupyterlab(browser, tmp_path):
    with serving([*COMPINO, "--lang=pt", "--dir=work"], tmp_path) as address:
        browser.driver.get(address)
        enters(browser)
        opens(browser, 1)
        lays_a_tile(browser)
        browser.presses(key("home"))
        opens(browser, 3)
        solves(browser)
