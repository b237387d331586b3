"""Just enough WebDriver for Firefox and WebKitGTK, which Playwright cannot drive."""

import json
import os
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager
from http.client import HTTPConnection

import pytest

PATIENCE_S = 180


def eventually(read, what):
    deadline = time.monotonic() + PATIENCE_S
    while not (value := read()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.1)
    return value


def find_program(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        give_up = pytest.fail if os.environ.get("MINES_AND_STONES_ALL_BROWSERS") else pytest.skip
        give_up(f"{names[0]} is not installed")
    return path


@contextmanager
def running(command, **options):
    options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, **options}
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


class Driver:
    """Subclasses carry `command(name, parameters)` to their browser."""

    def visit(self, url):
        self.command("Navigate", {"url": "about:blank"})
        self.command("Navigate", {"url": url})

    def evaluate(self, expression):
        return self.command("ExecuteScript", {"script": f"return {expression}", "args": []})

    def wait_for(self, selector):
        found = f"document.querySelector({json.dumps(selector)})"
        return eventually(lambda: self.evaluate(found), selector)

    def click(self, selector, button=0):
        element = self.wait_for(selector)
        steps = [
            {"type": "pointerMove", "origin": element, "x": 0, "y": 0},
            {"type": "pointerDown", "button": button},
            {"type": "pointerUp", "button": button},
        ]
        self.command(
            "PerformActions", {"actions": [{"type": "pointer", "id": "m", "actions": steps}]}
        )


class Firefox(Driver):
    """Firefox takes WebDriver commands on a socket of its own, with no geckodriver between."""

    def __init__(self, stream):
        self._stream = stream
        self._read()
        self.command("NewSession", {})

    def command(self, name, parameters):
        message = json.dumps([0, 1, f"WebDriver:{name}", parameters]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        _, _, error, result = self._read()
        assert not error, error
        return result.get("value")

    def _read(self):
        length = b""
        while (digit := self._stream.read(1)).isdigit():
            length += digit
        return json.loads(self._stream.read(int(length)))


@contextmanager
def firefox(folder):
    program = find_program("firefox-esr")
    preferences = {"marionette.port": 0, "network.dns.disabled": True}
    lines = [f'user_pref("{name}", {json.dumps(value)});' for name, value in preferences.items()]
    (folder / "user.js").write_text("\n".join(lines))
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", folder]
    with running(command, env=os.environ | {"HOME": str(folder)}):
        port_file = folder / "MarionetteActivePort"
        port = eventually(lambda: port_file.exists() and port_file.read_text(), "Firefox")
        connection = socket.create_connection(("127.0.0.1", int(port)), PATIENCE_S)
        with connection, connection.makefile("rwb") as stream:
            yield Firefox(stream)


class WebKit(Driver):
    PATHS = {"Navigate": "url", "ExecuteScript": "execute/sync", "PerformActions": "actions"}

    def __init__(self, port):
        self._port = port
        eventually(self._is_listening, "WebKitWebDriver")
        session = self._request("POST", "/session", {"capabilities": {}})["sessionId"]
        self._session = f"/session/{session}"
        self._request("POST", f"{self._session}/window/rect", {"width": 1280, "height": 900})

    def _is_listening(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self._port)) == 0

    def command(self, name, parameters):
        return self._request("POST", f"{self._session}/{self.PATHS[name]}", parameters)

    def close(self):
        self._request("DELETE", self._session, {})

    def _request(self, method, path, body):
        connection = HTTPConnection("127.0.0.1", self._port, timeout=PATIENCE_S)
        connection.request(method, path, json.dumps(body))
        with connection.getresponse() as response:
            value = json.load(response)["value"]
        assert response.status == 200, value
        return value


@contextmanager
def webkit(folder):
    program, xvfb = find_program("WebKitWebDriver"), find_program("Xvfb")
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    with ExitStack() as stack:
        command = [xvfb, "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
        screen = stack.enter_context(running(command, stdout=subprocess.PIPE, text=True))
        display = {"DISPLAY": f":{screen.stdout.readline().strip()}", "HOME": str(folder)}
        stack.enter_context(running([program, f"--port={port}"], env=os.environ | display))
        driver = WebKit(port)
        stack.callback(driver.close)
        yield driver
