import errno
import socket

import pytest

from pedro_widget.base.errors import PedroError
from pedro_widget.hosts import address
from pedro_widget.hosts.address import Address


@pytest.mark.parametrize(
    ("typed", "meant"), [("", "/"), ("a", "/a/"), ("/a/b", "/a/b/"), ("//a.b@c//", "/a.b@c/")]
)
def test_a_base_url_gets_its_slashes(typed, meant):
    assert Address(base_url=typed).base_url == meant


@pytest.mark.parametrize("typed", ["http://example/a", "/a b/", "/a?b", "/../"])
def test_a_base_url_is_only_a_path(typed):
    with pytest.raises(PedroError, match="--base-url must be a plain path"):
        Address(base_url=typed)


@pytest.mark.parametrize(
    ("ip", "host"), [("127.0.0.1", "127.0.0.1"), ("0.0.0.0", "127.0.0.1"), ("::1", "[::1]")]
)
def test_the_url_opens_in_a_browser(ip, host):
    assert Address(ip, 80, "a").url == f"http://{host}:80/a/"


def test_without_a_port_a_busy_one_is_passed_over(monkeypatch):
    first, busy = Address(port=0).listen()
    monkeypatch.setattr(address, "USUAL_PORTS", [busy.port, 0])
    second, found = Address().listen()
    with first, second:
        assert found.port != busy.port
        assert second.getsockname() == ("127.0.0.1", found.port)


def test_a_port_that_windows_reserves_is_passed_over(monkeypatch):
    def reserving(where, create=socket.create_server, **options):
        if where[1]:
            raise PermissionError(errno.EACCES, "Forbidden")
        return create(where, **options)

    monkeypatch.setattr(socket, "create_server", reserving)
    monkeypatch.setattr(address, "USUAL_PORTS", [8866, 0])
    Address().listen()[0].close()
    with pytest.raises(PedroError, match="above 1023"):
        Address(port=80).listen()


def test_listening_everywhere_does_not_share_a_port_with_loopback(monkeypatch):
    def like_macos(where, **options):
        assert where[0] == "127.0.0.1", "It would have shared the port."
        raise OSError(errno.EADDRINUSE, "In use")

    monkeypatch.setattr(socket, "create_server", like_macos)
    with pytest.raises(PedroError, match="already in use"):
        Address("0.0.0.0", 8866).listen()
