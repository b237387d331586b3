"""Driving the store inside the real page."""

import json
from textwrap import dedent

from playwright.sync_api import expect

from tools.bench._results import PREFIX

_IN_PAGE = """
import asyncio, js, json
from engine.mines.game import new_record
from engine.mines.results import SCHEMA
from engine.results import Result
from ui.game.session import Session
from ui.storage import history
from ui.storage.browser import settings, store
from ui.storage.games import SavedGame

local = store.local

def game(moves=1):
    record = new_record(9, 9, 10)
    record.id = local.new_id()
    record.layout["mines"] = [(0, column) for column in range(9)] + [(8, 8)]
    record.add("open", (1, 1), 0)
    for column in range(moves - 1):
        record.add("flag", (0, column), 0)
    return record

def finish(time=5000, outcome="won", record=None, ranked=True, **details):
    record = record or game()
    date = local.clock.date()
    result = Result(SCHEMA, record.id, "9x9/10", outcome, time, date, ranked, details)
    return record.id if store.add_result(result, record) else None

def save(record):
    games = store.games("mines")
    saved = SavedGame(games.rules.match(record), games.new_slot())
    saved.begun = True
    games.save(saved)
    store.tab.put("mines", saved.slot)
    return record.id

def opened(name="mines"):
    session = Session(store.rules[name], store)
    session.open()
    return session

def replay(identity):
    return store.replays.load("mines", identity)

def times():
    return [result.time for result in store.history("mines").standing("9x9/10").ranking]

def counts(category="9x9/10"):
    standing = store.history("mines").standing(category)
    return [standing.played, standing.won, standing.streak, standing.best_streak]

scope = globals()

async def run(code, answer):
    try:
        exec(code, scope)
        answer(json.dumps({"value": await scope["step"]()}))
    except Exception as error:
        answer(json.dumps({"error": repr(error)}))

js.window.runPython = lambda code, answer: asyncio.create_task(run(code, answer)) and None
"""
HOOK = f"exec({_IN_PAGE!r}, {{}})"

FULL = """
    for (let size = 1 << 22, n = 0; size; ) {
        try { localStorage.setItem("filler" + n, "x".repeat(size)); n++ } catch { size >>= 1 }
    }"""
BLOCKED = """
    for (const name of ["localStorage", "sessionStorage", "indexedDB"])
        Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError") }})
"""
REFUSING = """
    Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError") }
"""


def wrapped(data, version=1):
    return json.dumps({"version": version, "data": data})


class Tab:
    def __init__(self, page):
        self.page = page

    def ready(self):
        self.page.wait_for_function(
            "window.runPython && !document.querySelector('[aria-busy=true]')"
        )
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    def run(self, code):
        """Run the body of an async function in the page; its last line is the answer."""
        *lines, last = dedent(code).strip().splitlines()
        body = "".join(f"    {line}\n" for line in [*lines, "return " + last])
        script = "code => new Promise(answer => { runPython(code, answer) })"
        outcome = json.loads(self.page.evaluate(script, "async def step():\n" + body))
        assert "error" not in outcome, outcome["error"]
        return outcome["value"]

    def put(self, values):
        if values:
            values = {PREFIX + key.removeprefix(PREFIX): text for key, text in values.items()}
            self.page.evaluate("values => { Object.assign(localStorage, values) }", values)

    def stored(self, start=""):
        """This site's values by name."""
        items = self.page.evaluate("Object.entries(localStorage)")
        return {key[len(PREFIX) :]: text for key, text in items if key.startswith(PREFIX + start)}

    def replays(self):
        """The ids of the kept replays, once none is waiting to be written."""
        self.page.wait_for_function("!Object.keys(localStorage).some(k => k.includes(':replay:'))")
        return sorted(key.split("|")[0] for key in self.run("(await store.replays.keys())[0]"))

    def expect_toast(self, text):
        expect(self.page.locator(".toast", has_text=text)).to_have_count(1)

    def open_data_dialog(self):
        if not self.page.locator(".data-dialog").count():
            self.page.click("[data-action=data]")

    def export(self):
        self.open_data_dialog()
        with self.page.expect_download() as download:
            self.page.click("[data-action=export]")
        return download.value.path().read_bytes()

    def import_file(self, file):
        """Import bytes or a path through the dialog, and return what it says."""
        self.open_data_dialog()
        status = self.page.locator(".data-status")
        status.evaluate("element => element.textContent = ''")
        with self.page.expect_file_chooser() as chooser:
            self.page.click("[data-action=import]")
        if isinstance(file, bytes):
            file = {"name": "saved.json", "mimeType": "application/json", "buffer": file}
        chooser.value.set_files(file)
        self.page.wait_for_function(
            "/mported|Nothing new|saved/.test(document.querySelector('.data-status').textContent)"
        )
        return status.text_content()
