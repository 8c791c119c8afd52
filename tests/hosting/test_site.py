"""The real site in Chromium, with the back/forward cache on. Each test starts Python, so there are few."""

import gzip
import json
import re
import zipfile
from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect
from tornado.web import RequestHandler

from compino.classroom import assign
from compino.course import get_exercise
from compino.hosting.course import learner_notebooks
from compino.hosting.server import site_app
from compino.language import speaking
from tests.hosting.site_support import served
from tests.hosting.site_visitor import Visitor
from tests.support.access import moving_parts, overflow, serious_violations, small_targets, tab_to
from tests.support.browser import PHONE
from tests.support.installed import CHECKOUT
from tests.support.lab import key

pytestmark = pytest.mark.browser

ANSWER = "answer-or_end"
RECORD = "jupyterapp.shell.currentWidget.model.getMetadata('compino').record"
HANDOUT = "lesson3/handouts/00712_bia-exemplo.ipynb"
# As Playwright read it from a browser in which the released site had been used. Ana answered or_end in
# lesson 3 and in the handout, and only ran the first cell of lesson 1. João gave his name.
RELEASED_STORAGE = Path(__file__).with_name("released_storage.json.gz")
# The same from the second release, over https. Ana answered or_face and a prediction in lesson 3, saved a
# game from a cell, and began her drawn homework.
SECOND_STORAGE = Path(__file__).with_name("released_storage_2.json.gz")
HOST_SCRIPT = """
export default async function (site) {
  Object.assign(window, { site, heard: [] });
  site.hosted = true;
  site.on("saved", ({ pupil, path, notebook }) => heard.push([pupil.id, path, JSON.stringify(notebook)]));
  const button = Object.assign(document.createElement("button"), { textContent: "I am Lu" });
  button.onclick = () => site.enter({ id: "7", name: "Lu" }, () => site.files.put("work.ipynb", NOTEBOOK));
  site.slot.append(button);
}
"""


def stored_at(address, file):
    stored = json.loads(gzip.decompress(file.read_bytes()))
    return {"cookies": [], "origins": [{**stored, "origin": address.rstrip("/")}]}


@pytest.mark.long
def test_two_sittings_on_a_shared_phone(device, school):
    ana = device(**PHONE, color_scheme="dark")
    page, pythons = ana.page, []
    page.on("worker", lambda worker: pythons.append(worker))
    page.goto(f"{school}compino-course/")
    assert not page.evaluate("isSecureContext")
    key(page, "name").fill("Ama <b>")
    ana.opens(1)
    for name in ("end-left", "tile-1", "end-right"):
        expect(key(ana.cell("puzzle-or"), name)).to_be_in_viewport(ratio=0.9)
    for name in ("tile-1", "to-right"):
        ana.tap(name, "puzzle-or")
    expect(ana.cell("puzzle-or")).to_contain_text("Você conseguiu!")
    expect(page.locator("body")).to_have_attribute("data-jp-theme-name", "JupyterLab Dark")

    # The next lesson needs neither another Python nor the network.
    ana.tap("home")
    page.context.set_offline(True)
    ana.opens(3)
    page.context.set_offline(False)
    ana.tap("home")
    ana.opens(3)  # Its practice does need the network.
    ana.press(key(ana.cell("practice"), "code"))
    key(ana.cell("practice"), "code").fill("def treino():")
    page.keyboard.press("Enter")
    for name in ("key not", "key [", "indent"):
        ana.press(key(page, name))
    for name in ("number_end", "or_end"):
        ana.solves(get_exercise(name))
    solved = ana.source(ANSWER)
    assert len(pythons) == 1
    page.go_back()
    expect(key(page, "continue")).to_contain_text(re.compile("A pedra OU.* 2 de "))
    ana.picks("rename")
    ana.enters("Ana <b>")
    expect(ana.contents).to_contain_text("Olá, Ana <b>!")

    page.reload()
    ana.picks("continue")
    ana.sees("A pedra OU")
    expect(ana.cell(ANSWER)).to_have_attribute("data-outcome", "right")
    expect(key(ana.cell("practice"), "code")).to_have_value("def treino():\n        not [")
    ana.tap("run", "play")
    traceback = ana.cell("play").get_by_text("is not defined")
    key(ana.cell("play"), "traceback").wait_for()
    expect(traceback).to_be_hidden()
    ana.tap("traceback", "play")
    expect(traceback).to_be_visible()
    ana.tap("bring-back", "play")
    expect(ana.cell("play").locator(".c-table")).to_be_visible()
    download = ana.downloads()
    assert download.suggested_filename == "Ana b - 03-a-pedra-ou.ipynb"
    nbformat.validate(nbformat.read(download.path(), as_version=4))
    ana.tap("home")
    ana.opens(1)
    expect(ana.cell("puzzle-or")).to_contain_text("Você conseguiu!")

    # Starting again asks first. Her name then opens the new copy, and the old one is kept.
    ana.tap("home")
    ana.picks("start_again")
    ana.picks("start_again_now")
    expect(key(page, "continue")).to_be_hidden()
    ana.picks("leave")
    ana.enters(" ANA <B>")
    expect(key(page, "leave")).to_be_visible()
    expect(key(page, "continue")).to_be_hidden()
    ana.picks("leave")
    ana.picks("pupil-Ana <b> (2)")
    ana.picks("continue")
    key(ana.notebook, "download").wait_for()
    assert ana.source(ANSWER) == solved


@pytest.mark.long
def test_back_and_a_second_tab_overwrite_nobodys_answers(device, school):
    first = device()
    page = first.page
    page.goto(f"{school}notebooks/index.html?path=pt/03-a-pedra-ou.ipynb")
    first.enters("Ana")
    first.sees("A pedra OU")
    first.writes(ANSWER, "# da Ana")
    first.waits_until_saved()

    second = Visitor(page.context.new_page())
    second.page.route("**/pyodide.asm.wasm", lambda _route: None)  # Her text needs no Python.
    second.page.goto(page.url)
    second.picks("pupil-Ana")
    expect(key(page, "continue-here")).to_be_visible()
    key(second.notebook, "download").wait_for()
    second.writes(ANSWER, "# mais nova")
    second.waits_until_saved()
    second.page.close()
    first.tap("continue-here")
    expect(first.editor(ANSWER)).to_have_text("# mais nova")

    # The browser may keep her lesson whole while another page takes the next pupil's name.
    page.goto(f"{school}tree/")
    first.picks("leave")
    first.enters("Bia")
    expect(first.contents).to_contain_text("Olá, Bia!")
    page.evaluate("setTimeout(() => history.back(), 200)")  # after the call has returned
    expect(key(first.notebook, "name")).to_have_text("Bia")
    assert "return ..." in first.source(ANSWER)
    first.writes(ANSWER, "# da Bia")
    first.tap("home")
    first.picks("leave")
    page.go_back()
    first.picks("pupil-Ana")
    expect(key(first.notebook, "name")).to_have_text("Ana")
    assert first.source(ANSWER) == "# mais nova"


@pytest.mark.long
def test_released_storage_opens_whole_and_a_handout_is_never_silently_blank(device, school, released):
    ana = device(storage_state=stored_at(school, RELEASED_STORAGE))
    page = ana.page
    page.goto(school)
    expect(key(page, "pupil-João")).to_be_visible()
    ana.picks("pupil-Ana")
    ana.opens(3)
    assert "# da Ana" in ana.source(ANSWER)
    ana.tap("run", ANSWER)
    expect(ana.cell(ANSWER)).to_have_attribute("data-outcome", "right")
    ana.tap("home")
    ana.opens(1)
    cells = page.evaluate("jupyterapp.shell.currentWidget.model.sharedModel.cells.map((c) => c.getSource())")
    assert cells == ["".join(cell["source"]) for cell in learner_notebooks("pt")[1].content()["cells"]]

    ana.tap("home")
    ana.uploads("foto.ipynb", b"{")
    expect(ana.notices).to_contain_text("não é um notebook")
    for choice, is_hers in (("Abrir o arquivo como outra cópia", False), ("Continuar com minhas", True)):
        ana.uploads("tarefa #1 (1).ipynb.txt", b"\xef\xbb\xbf" + (released / HANDOUT).read_bytes())
        page.get_by_role("button", name=choice).click()
        ana.sees("Aula 3")
        assert ("# na tarefa" in ana.source("cell-13")) == is_hers
        ana.tap("home")
    expect(ana.contents.locator("ul .c-lesson strong")).to_have_text(
        [re.compile("OU · Bia Exemplo$"), re.compile(r"Bia Exemplo \(2\)$")]
    )

    # Next week's file has the same name, and is another piece of work.
    with speaking("pt"):
        exam = assign(released / "class.csv", released / "exam", lesson=3, exam=True).notebooks[2]
    ana.uploads(Path(HANDOUT).name, exam.read_bytes())
    ana.sees("Prova")
    expect(key(ana.notebook, "name")).to_have_text("Bia Exemplo")
    ana.tap("run", "answer-two_ways")
    expect(ana.cell("answer-two_ways")).to_contain_text("Ainda não começou")
    ana.tap("home")
    expect(key(page, "continue")).to_have_text(re.compile(r"Prova\D+3\D+$"))


@pytest.mark.long
def test_what_the_second_release_stored_opens_whole(device, school):
    ana = device(storage_state=stored_at(school, SECOND_STORAGE))
    ana.page.goto(school)
    ana.picks("pupil-Ana")
    expect(key(ana.contents, "03-a-pedra-ou.ipynb")).to_contain_text("1 de ")
    ana.opens(3)
    assert "# da Ana" in ana.source("answer-or_face")
    expect(ana.cell("answer-or_face")).to_have_attribute("data-outcome", "right")
    assert ana.page.evaluate(f"Object.keys({RECORD}.picks)") == ["or_first"]
    ana.runs("bare", 'import compino\nprint("igual:", compino.load("meu.json").hands == Game(seed=7).hands)')
    expect(ana.cell("bare")).to_contain_text("igual: True")

    ana.tap("home")
    expect(key(ana.contents, "tarefa.ipynb")).to_contain_text("Ana Exemplo")
    ana.picks("tarefa.ipynb")
    ana.sees("Aula 4")
    answer = ana.notebook.locator("[data-cell^=answer-]").first
    expect(answer).to_contain_text("# na tarefa")
    expect(answer).to_have_attribute("data-outcome", "wrong")


@pytest.mark.long
def test_her_own_game_goes_to_a_friend_who_plays_it(device, school):
    ana = device(locale="en")
    page = ana.page
    page.goto(f"{school}?path=en/12-mexican-train.ipynb")
    ana.enters("Ana")
    ana.sees("Mexican Train")
    ana.press(ana.editor("answer-my_face").get_by_text("..."))
    page.wait_for_function("String(getSelection()) === '...'")
    page.keyboard.insert_text("return a > b + 2")
    for keys, text in (("ControlOrMeta+z", "..."), ("ControlOrMeta+Shift+Z", "return a > b + 2")):
        page.keyboard.press(keys)
        expect(ana.editor("answer-my_face")).to_contain_text(text)
    page.keyboard.press("Shift+Enter")
    expect(ana.cell("answer-my_face")).to_have_attribute("data-outcome", "right")
    ana.tap("run", "share")
    with page.expect_download() as download:
        ana.cell("share").get_by_role("link").click()

    ana.tap("home")
    with page.expect_file_chooser() as chooser:
        ana.picks("upload")
    chooser.value.set_files(download.value.path())
    expect(ana.notebook).to_contain_text("return a > b + 2")
    ana.press(key(ana.notebook, "run").first)
    expect(key(ana.notebook.locator(".c-table"), "tile-0")).to_be_visible()


@pytest.mark.long
def test_if_python_cannot_load_the_text_is_there_and_the_page_says_why(device, school):
    ana = device()
    page = ana.page
    page.context.route("**/pyodide.asm.wasm", lambda route: route.abort())
    page.goto(f"{school}?path=pt/03-a-pedra-ou.ipynb")
    ana.enters("Ana")
    expect(ana.notices).to_contain_text("Confira o Wi-Fi")
    expect(ana.notebook.locator("h1")).to_be_visible()
    expect(ana.cell("setup").locator(".cm-content")).to_be_hidden()
    ana.writes(ANSWER, "# enquanto espero")

    page.context.unroute("**/pyodide.asm.wasm")
    page.get_by_role("button", name="Carregar de novo").click()
    ana.sees("A pedra OU")
    assert (ana.source(ANSWER), ana.notices.inner_text()) == ("# enquanto espero", "")


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ("delete window.DecompressionStream", "antigo demais.*Safari 16.4"),
        ("Object.defineProperty(window, 'localStorage', {get() { throw new Error() }})", "Permita cookies"),
        ("**/store.js", "Wi-Fi"),
        ("**/bundle.js", "Wi-Fi"),
    ],
)
def test_a_page_that_cannot_start_says_why(device, school, fault, words):
    page = device().page
    page.route(fault, lambda route: route.abort()) if "*" in fault else page.add_init_script(fault)
    page.goto(school)
    expect(page.get_by_text(re.compile(words))).to_be_visible()
    expect(page.get_by_role("button", name="Carregar de novo")).to_be_visible()


@pytest.mark.long
def test_a_host_names_the_pupil_and_hears_her_saves_and_python_has_her_files(device, built_site):
    code = "import tomllib\nopen('note.txt', 'w').write(input())\ntomllib.loads(open('en/a.txt').read())"
    cells = [nbformat.v4.new_markdown_cell("# For Monday"), nbformat.v4.new_code_cell("", id="mine")]
    script = HOST_SCRIPT.replace("NOTEBOOK", json.dumps(nbformat.v4.new_notebook(cells=cells)))

    class Host(RequestHandler):
        def get(self):
            self.set_header("Content-Type", "text/javascript")
            self.write(script)

    lu = device(locale="fr")
    page = lu.page
    with served(site_app(built_site, [("/compino/host.js", Host)]), "127.0.0.1") as secure:
        page.goto(secure)
        expect(page.get_by_text("I am Lu")).to_be_visible()
        expect(lu.contents).to_be_hidden()
        page.get_by_text("I am Lu").click()
        expect(lu.contents).to_contain_text("For Monday")
        lu.uploads("a.txt", b"tiles = 28")
        expect(page.get_by_role("button", name="↓ a.txt")).to_be_visible()

        # A step that never ends costs her this Python, and nothing else.
        lu.picks("work.ipynb")
        page.locator("[data-compino=plain]").wait_for()
        lu.writes("mine", "9 ** 9 ** 9")
        lu.tap("run", "mine")
        page.wait_for_function("heard.some((save) => /^7,work.ipynb,.*9 \\*\\* 9/.test(save))")
        lu.tap("home")
        lu.picks("work.ipynb")
        key(lu.notebook, "download").wait_for()
        lu.writes("mine", code)
        lu.tap("run", "mine")
        lu.cell("mine").locator(".jp-Stdin-input").fill("hi")
        page.keyboard.press("Enter")
        expect(lu.cell("mine")).to_contain_text("{'tiles': 28}")
        # What Python's start puts off is there when she asks.
        own = "get_ipython().register_magic_function(str.upper, magic_name='shout')"
        used = "word = %shout ppp\n%time ipywidgets.Button(description=word)"
        lu.writes("mine", f"import ipywidgets\n{own}\n{used}")
        lu.tap("run", "mine")
        expect(lu.cell("mine")).to_contain_text("Wall time")
        expect(lu.cell("mine").get_by_role("button", name="PPP", exact=True)).to_be_visible()
        lu.tap("home")
        expect(page.get_by_role("button", name="↓ note.txt")).to_be_visible()
        assert page.evaluate("site.files.list().then((all) => all.map(({path}) => path))") == ["work.ipynb"]


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_landing_page_is_for_everyone(device, school, theme):
    page = device(**PHONE, color_scheme=theme, locale="en").page
    page.route("**/bundle.js", lambda _route: None)
    page.goto(school, wait_until="commit")
    page.get_by_role("link", name="Português").tap(no_wait_after=True)
    expect(page.locator("html")).to_have_attribute("lang", "pt-BR")
    main, whole = page.locator("main"), page.locator("html")
    for press in ("leave", "pupil-Lu", None):
        if press == "leave":
            key(main, "name").wait_for()
            tab_to(main, key(main, "name"))
            page.keyboard.type("Lu\n")
        key(main, press or "leave").wait_for()
        assert (small_targets(whole), overflow(whole), moving_parts(whole)) == ([], 0, [])
        assert serious_violations(whole) == []
        if press == "pupil-Lu":
            expect(key(main, "name")).to_have_value("")  # not the last pupil's
        if press:
            tab_to(main, key(main, press))
            page.keyboard.press("Enter")
    expect(main.get_by_role("status")).to_have_text("Olá, Lu!")
    page.reload(wait_until="commit")
    expect(main).to_contain_text("só sua")  # she has left nothing yet


def test_the_site_gives_away_no_output_and_nothing_of_the_machine_that_built_it(built_site):
    notebooks = [nbformat.read(path, as_version=4) for path in built_site.glob("static/lessons.*/*/*.ipynb")]
    assert len(notebooks) == 2 * len(learner_notebooks("en"))
    assert not any(cell.get("outputs") for notebook in notebooks for cell in notebook.cells)

    texts = [
        path.read_bytes() for path in [*built_site.rglob("*.json"), *built_site.glob("static/page.*/*.js")]
    ]
    texts += [gzip.decompress(path.read_bytes()) for path in built_site.rglob("*.bin")]
    assert not any(str(CHECKOUT).encode() in text for text in texts)
    with zipfile.ZipFile(gzip.open(next(built_site.rglob("compino.*.bin")))) as course:
        assert "compino/locale/pt/lessons.mo" in course.namelist()
