"""A running server, seen over HTTP and a kernel's websocket."""

import json
import re
from contextlib import closing
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

from jupyter_client.session import Session
from websocket import create_connection

from tests.browser.harness import PATIENCE


def fetch(url, method="GET", **headers):
    try:
        request = Request(url, method=method, headers=headers)
        response = build_opener(ProxyHandler({})).open(request, timeout=PATIENCE)
    except HTTPError as refusal:
        response = refusal
    with response:
        return response.status, response.read().decode(errors="replace"), response.headers


def visit(server):
    """Load the page, and return its kernel's id."""
    return re.search(r'"kernelId": "(.*?)"', fetch(server.url)[1])[1]


def connect(server, kernel_id):
    url = f"ws{server.url.removeprefix('http')}api/kernels/{kernel_id}/channels?session_id=test"
    return closing(create_connection(url, timeout=PATIENCE, http_no_proxy=["127.0.0.1"]))


def send(socket, kind, **content):
    message = {**Session().msg(kind, content), "channel": "shell"}
    socket.send(json.dumps(message, default=str))


def receive(socket, kind):
    while (message := json.loads(socket.recv()))["msg_type"] != kind:
        pass
    return message["content"]
