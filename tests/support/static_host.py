"""A plain file server, as any web host is."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


@contextmanager
def static_host(root):
    """Its `folder` is served at its `url`. `requests` is what it was asked for, and `stop` unplugs it."""

    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            server.requests.append(self.path)

        def end_headers(self):
            self.send_header("Cache-Control", "no-store")  # Only a service worker may make it work offline.
            super().end_headers()

    def stop():
        server.shutdown()
        server.server_close()

    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=root))
    server.requests, server.stop = [], stop
    server.folder = root / "school/art class"
    server.url = f"http://127.0.0.1:{server.server_port}/school/art%20class/"
    threading.Thread(target=server.serve_forever, args=(0.05,)).start()
    try:
        yield server
    finally:
        stop()
