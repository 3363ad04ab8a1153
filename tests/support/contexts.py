"""Browser contexts that serve one test after another.

Most of what a page costs to open is a new process with empty caches. So a context keeps those two, and loses
its pages and all that they stored. One on which a test has called any method, or set the clock, is closed.
"""

import inspect
from functools import partial
from urllib.parse import urlsplit

#: With these, a context's pages share the process that its blank page keeps alive.
SHARED_PROCESS_FLAGS = ["--renderer-process-limit=1", "--disable-site-isolation-trials"]
MOST_KEPT = 8


class Context:
    def __init__(self, browser, options):
        self.options = options
        self.altered = False
        self.on_error = self.on_console = lambda _: None
        self._origins = set()
        self._context = context = browser.new_context(**options)
        self._new_page, self.close = context.new_page, context.close
        self._new_devtools = context.new_cdp_session
        self._blank = self._devtools = None
        context.on("weberror", lambda failure: self.on_error(failure))
        context.on("console", lambda message: self.on_console(message))
        context.on("page", lambda page: page.on("framenavigated", lambda frame: self._visited(frame.url)))
        for thing in (context, context.clock):
            for name, _ in inspect.getmembers(type(thing), inspect.isfunction):
                if not name.startswith("_"):
                    setattr(thing, name, partial(self._alter, getattr(thing, name)))

    def _alter(self, method, *arguments, **options):
        self.altered = True
        return method(*arguments, **options)

    def _visited(self, url):
        if (address := urlsplit(url)).netloc:
            self._origins.add(f"{address.scheme}://{address.netloc}")

    def new_page(self):
        while self._origins:
            everything = {"origin": self._origins.pop(), "storageTypes": "all"}
            self._devtools.send("Storage.clearDataForOrigin", everything)
        return self._new_page()

    def close_pages(self):
        if self._blank is None:
            self._blank = self._new_page()
            self._devtools = self._new_devtools(self._blank)
        for page in self._context.pages:
            if page is not self._blank:
                page.close()


class Contexts:
    """With no room to keep any, each is new."""

    def __init__(self, browser, room=MOST_KEPT):
        self._browser, self._room = browser, room
        self._kept = []

    def take(self, options, fresh=False):
        alike = [] if fresh else [context for context in self._kept if context.options == options]
        if not alike:
            return Context(self._browser, options)
        self._kept.remove(alike[-1])
        return alike[-1]

    def give_back(self, context):
        if context.altered or not self._room or context.options["service_workers"] != "block":
            context.close()
            return
        context.close_pages()
        self._kept.append(context)
        if len(self._kept) > self._room:
            self._kept.pop(0).close()
