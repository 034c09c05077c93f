"""A server on loopback that answers as a test tells it to, in place of Slate and Box."""

import json
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Barrier, Thread

LOGIN_PAGE = "<!DOCTYPE html>\n<html><body><form>Log in</form></body></html>"
HASH = "secret-hash-5f1c"


@dataclass
class Reply:
    body: object = b""
    status: int = 200
    headers: dict = field(default_factory=dict)
    delay: float = 0
    trickle: float = 0  # seconds between bytes
    barrier: Barrier | None = None  # answers only once so many requests are waiting


@dataclass
class Request:
    method: str
    path: str
    query: str
    headers: dict
    body: str
    time: float


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        path, _, query = self.path.partition("?")
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        headers = {name.lower(): value for name, value in self.headers.items()}
        self.server.requests.append(Request(self.command, path, query, headers, sent, time.monotonic()))
        replies = self.server.replies.get(path, [Reply(status=404)])
        reply = replies.pop(0) if len(replies) > 1 else replies[0]
        body = json.dumps(reply.body) if isinstance(reply.body, dict | list) else reply.body
        body = body.encode() if isinstance(body, str) else body
        time.sleep(reply.delay)
        if reply.barrier:
            reply.barrier.wait()
        with suppress(ConnectionError):  # the client gave up
            self.send_response(reply.status)
            for name, value in ({"Content-Length": len(body)} | reply.headers).items():
                self.send_header(name, value)
            self.end_headers()
            for part in [body[at : at + 1] for at in range(len(body))] if reply.trickle else [body]:
                self.wfile.write(part)
                time.sleep(reply.trickle)

    do_POST = do_GET

    def log_message(self, *_):
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.replies, self.requests = {}, []
        self.address = f"http://127.0.0.1:{self.server_port}"

    def answer(self, path, *replies):
        """These in turn, and the last for ever. Returns the URL."""
        self.replies[path] = [reply if isinstance(reply, Reply) else Reply(reply) for reply in replies]
        return self.address + path

    def query(self, name, *replies):
        """The same for a Slate query."""
        return self.answer(f"/{name}/manage/query/run", *replies) + f"?id=1&cmd=service&output=json&h={HASH}"


@contextmanager
def serving():
    with Server() as server:
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def rows(*records):
    """As Slate sends them: text, without null values."""
    return {"row": [{key: str(value) for key, value in record.items() if value is not None} for record in records]}
