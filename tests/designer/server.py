"""An OpenAI-compatible server on loopback, which answers from a script."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

KEY = "sk-not-a-real-key"
USAGE = {"prompt_tokens": 1000, "completion_tokens": 100, "total_tokens": 1100}
TWISTS = [
    {"when": "play", "cards": {"suit": "C"}, "effect": {"type": "flip_ranking"}},
    {"when": "play", "cards": {"suit": "H"}, "effect": {"type": "change_trump"}},
]
HANG = "hang"


def says(text=None, *calls, usage=USAGE, finish=None):
    """A reply with some text, and calls that are each a tool's name and its arguments."""
    message = {"role": "assistant", "content": text}
    if calls:
        message["tool_calls"] = [
            {"id": f"call{i}", "type": "function", "function": {"name": name, "arguments": json.dumps(arguments)}}
            for i, (name, arguments) in enumerate(calls)
        ]
    choice = {"index": 0, "message": message, "finish_reason": finish or ("tool_calls" if calls else "stop")}
    return 200, {
        "id": "1",
        "object": "chat.completion",
        "created": 1,
        "model": "m",
        "choices": [choice],
        "usage": usage,
    }


def calls(name, **arguments):
    return says(None, (name, arguments))


def refuses(status, message="no"):
    return status, {"error": {"message": message, "type": "error"}}


class Server(ThreadingHTTPServer):
    """`script` gives the reply to a request: a status and a body, or HANG."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.requests, self.script, self.ending = [], None, threading.Event()
        self.environment = {"OPENAI_BASE_URL": f"http://127.0.0.1:{self.server_port}/v1", "OPENAI_API_KEY": KEY}
        self.environment |= {"no_proxy": "127.0.0.1", "NO_PROXY": "127.0.0.1"}
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def play(self, *replies):
        left = iter(replies)
        self.script = lambda request: next(left)

    def __exit__(self, *_):
        self.ending.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(request)
        if (reply := self.server.script(request)) == HANG:
            self.server.ending.wait()
            return
        status, body = reply
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        with suppress(OSError):
            self.send_response(status)
            for name, value in {
                "Content-Type": "application/json",
                "Content-Length": len(data),
                "Retry-After": 0,
            }.items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(data)

    def log_message(self, *_):
        pass
