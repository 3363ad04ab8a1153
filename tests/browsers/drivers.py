"""Browsers that Playwright cannot drive, since it needs builds of its own. None of them looks anything up."""

import base64
import json
import os
import shutil
import socket
import subprocess
from contextlib import ExitStack, contextmanager, suppress

import httpx
from websockets.sync.client import connect

from tests.support.node import free_port, wait_until

WINDOW = {"width": 500, "height": 800}
_FIREFOX_PREFERENCES = {
    "ui.prefersReducedMotion": 1,
    # No updates, reports, probes or lists; and no name is looked up for any that has no switch.
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.update.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    # Fewer processes to start.
    "browser.newtabpage.enabled": False,
    "browser.preonboarding.enabled": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "extensions.webextensions.remote": False,
    "fission.autostart": False,
}


@contextmanager
def _running(*command, home, **env):
    inherited = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
    folders = {"HOME": str(home), "XDG_CONFIG_HOME": str(home), "XDG_CACHE_HOME": str(home)}
    with (
        (home / "log.txt").open("ab") as log,
        subprocess.Popen(
            command, env=inherited | folders | env, stdout=subprocess.PIPE, stderr=log
        ) as process,
    ):
        try:
            yield process
        finally:
            process.terminate()


def _listening(port):
    def connection():
        with suppress(ConnectionRefusedError):
            return socket.create_connection(("127.0.0.1", port))

    return wait_until(connection)


@contextmanager
def _screen(home):
    with _running("Xvfb", "-displayfd", "1", "-screen", "0", "1300x900x24", home=home) as server:
        yield f":{int(server.stdout.readline())}"


class WebDriver:
    """The standard's commands. `send` takes one's name in Marionette, its HTTP path, and its arguments."""

    def __init__(self, send):
        self.send = send
        send("SetTimeouts", "timeouts", script=120_000)
        self.resize(**WINDOW)

    def resize(self, width, height):
        self.send("SetWindowRect", "window/rect", width=width, height=height)

    def open(self, url):
        self.send("Navigate", "url", url=url)

    def evaluate(self, function, *args):
        return self.send(
            "ExecuteScript", "execute/sync", script=f"return ({function})(...arguments)", args=args
        )

    def click(self, x, y):
        steps = [
            {"type": "pointerMove", "x": x, "y": y, "duration": 0},
            *({"type": half, "button": 0} for half in ("pointerDown", "pointerUp")),
        ]
        mouse = {"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}, "actions": steps}
        self.send("PerformActions", "actions", actions=[mouse])

    def type(self, text):
        steps = [{"type": half, "value": key} for key in text for half in ("keyDown", "keyUp")]
        self.send("PerformActions", "actions", actions=[{"type": "key", "id": "keys", "actions": steps}])

    def screenshot(self):
        return base64.b64decode(self.send("TakeScreenshot", "screenshot", full=False))


@contextmanager
def firefox(home, program=None):
    """Through its own Marionette, as Debian has no geckodriver."""
    port = free_port()
    preferences = _FIREFOX_PREFERENCES | {"marionette.port": port}
    lines = [f"user_pref({json.dumps(name)}, {json.dumps(value)});" for name, value in preferences.items()]
    (home / "user.js").write_text("\n".join(lines))
    program = program or shutil.which("firefox-esr") or "firefox"
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", home]
    with (
        _running(*command, home=home, MOZ_REMOTE_SETTINGS_DEVTOOLS="1"),
        _listening(port) as connection,
        connection.makefile("rb") as answers,
    ):

        def receive():
            length = b"".join(iter(lambda: answers.read(1) or b":", b":"))
            return json.loads(answers.read(int(length)))

        def send(name, _path, **arguments):
            message = json.dumps([0, 0, f"WebDriver:{name}", arguments]).encode()
            connection.sendall(b"%d:%b" % (len(message), message))
            *_, error, result = receive()
            assert error is None, error
            return (result or {}).get("value")

        receive()
        send("NewSession", "")
        yield WebDriver(send)


@contextmanager
def webkit(home):
    """WebKitGTK, which has Safari's engine."""
    (home / "gtk-3.0").mkdir()
    (home / "gtk-3.0/settings.ini").write_text("[Settings]\ngtk-enable-animations=false\n")
    port = free_port()
    # Drawing without a graphics card is cheapest with no compositor.
    env = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "WEBKIT_DISABLE_DMABUF_RENDERER": "1", "NO_AT_BRIDGE": "1"}
    with ExitStack() as stack:
        env["DISPLAY"] = stack.enter_context(_screen(home))
        stack.enter_context(_running("WebKitWebDriver", f"--port={port}", home=home, **env))
        _listening(port).close()
        http = stack.enter_context(
            httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=150)
        )
        session = "/session/" + http.post("/session", json={"capabilities": {}}).json()["value"]["sessionId"]
        stack.callback(http.delete, session)

        def send(_name, path, **arguments):
            url = f"{session}/{path}"
            answer = http.get(url) if path == "screenshot" else http.post(url, json=arguments)
            assert answer.is_success, answer.text
            return answer.json()["value"]

        yield WebDriver(send)


class DevTools:
    """The same commands, in Chromium's own protocol."""

    def __init__(self, connection):
        self.connection = connection
        self.send("Page.enable")
        self.send(
            "Emulation.setEmulatedMedia", features=[{"name": "prefers-reduced-motion", "value": "reduce"}]
        )
        self.resize(**WINDOW)

    def send(self, method, until=None, **params):
        self.connection.send(json.dumps({"id": 1, "method": method, "params": params}))
        answer = next(
            message for message in map(json.loads, self.connection) if message.get("method") == until
        )
        assert "error" not in answer, answer
        return answer.get("result")

    def resize(self, **size):
        self.send("Emulation.setDeviceMetricsOverride", **size, deviceScaleFactor=1, mobile=False)

    def open(self, url):
        self.send("Page.navigate", until="Page.loadEventFired", url=url)

    def evaluate(self, function, *args):
        call = f"({function})(...{json.dumps(args)})"
        answer = self.send("Runtime.evaluate", expression=call, awaitPromise=True, returnByValue=True)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def click(self, x, y):
        for half in ("mousePressed", "mouseReleased"):
            self.send("Input.dispatchMouseEvent", type=half, x=x, y=y, button="left", clickCount=1)

    def type(self, text):
        self.send("Input.insertText", text=text)

    def screenshot(self):
        return base64.b64decode(self.send("Page.captureScreenshot")["data"])


_QT_WINDOW = """
from PyQt6.QtWebEngineWidgets import QWebEngineView
from PyQt6.QtWidgets import QApplication
app = QApplication(["browser"])
view = QWebEngineView()
view.resize(1300, 900)
view.setHtml("")
view.show()
app.exec()
"""


@contextmanager
def qt_chromium(home, python):
    """The Chromium inside Qt WebEngine, of which old releases can still be installed."""
    port = free_port()
    flags = "--disable-gpu --disable-background-networking" + " --no-sandbox" * (os.geteuid() == 0)
    env = {"QTWEBENGINE_REMOTE_DEBUGGING": str(port), "QTWEBENGINE_CHROMIUM_FLAGS": flags}
    with _running(python, "-c", _QT_WINDOW, home=home, QT_QPA_PLATFORM="offscreen", **env):
        _listening(port).close()
        (page,) = wait_until(lambda: httpx.get(f"http://127.0.0.1:{port}/json", trust_env=False).json())
        with connect(
            page["webSocketDebuggerUrl"], max_size=None, proxy=None, ping_interval=None
        ) as connection:
            yield DevTools(connection)
