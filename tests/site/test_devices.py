"""What every other test of the pages takes for granted."""

from tests.support.browser import Devices
from tests.support.contexts import Contexts

STORE = """async () => {
    localStorage.kept = sessionStorage.kept = document.cookie = "kept";
    await new Promise((done) => indexedDB.open("kept").onsuccess = done);
}"""
STORED = """async () =>
    [localStorage.length, sessionStorage.length, document.cookie, await indexedDB.databases()]"""


def test_a_context_serves_again_with_nothing_stored_unless_a_test_has_altered_it(site, chromium):
    kept, contexts = Contexts(chromium), []
    for alter in (None, None, lambda page: page.clock.install(), lambda page: page.context.close()):
        devices = Devices(chromium, kept)
        page = devices.open()
        page.goto(f"{site.url}/healthz")
        assert page.evaluate(STORED) == [0, 0, "", []]
        page.evaluate(STORE)
        contexts.append(page.context)
        if alter:
            alter(page)
        devices.close()
    assert [context is contexts[0] for context in contexts] == [True, True, True, False]
