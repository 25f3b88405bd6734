"""`serve --lan`. No test listens beyond loopback."""

import io
import os
import socket
from unittest import mock

import ifaddr
import pytest
import segno
from django.core.management import CommandError, call_command

from config.core.hosting.server import lan
from config.core.management.commands import serve as command
from tests.support.playing import new_game
from tests.support.processes import eventually


@pytest.fixture
def interfaces(monkeypatch):
    def have(**addresses):
        found = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in addresses.items()]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)

    return have


def test_the_home_network_comes_before_containers_and_vpns(interfaces):
    interfaces(
        lo="127.0.0.1",
        docker0="172.17.0.1",
        virbr0="192.168.122.1",
        eth1="169.254.3.4",
        eth2=("fe80::1", 0, 2),
        eth0="10.0.0.7",
        wlan0="192.168.1.20",
    )
    assert lan.addresses() == ["192.168.1.20", "10.0.0.7", "192.168.122.1", "172.17.0.1"]


def test_with_no_network_it_says_so(interfaces):
    interfaces(lo="127.0.0.1")
    with pytest.raises(CommandError, match="on no network"):
        call_command("serve", "--lan")


def test_it_listens_everywhere_and_publishes_the_address(interfaces, monkeypatch, settings):
    interfaces(wlan0="192.168.1.20")
    settings.ALLOWED_HOSTS, settings.PUBLIC_URL = ["localhost"], ""
    listener = socket.create_server(("127.0.0.1", 0))
    url = f"http://192.168.1.20:{listener.getsockname()[1]}"
    running = mock.Mock(listen=mock.Mock(return_value=listener), run=lambda *given: given[-1]())
    monkeypatch.setattr(command, "running", running)
    for step in ("command.prepare_database", "collect_static", "_release_database"):
        monkeypatch.setattr(f"{command.__name__}.{step}", mock.Mock())
    said, code = io.StringIO(), io.StringIO()
    with mock.patch.dict(os.environ):
        call_command("serve", "--lan", stdout=said)
    running.listen.assert_called_once_with("0.0.0.0", 8000)
    assert settings.ALLOWED_HOSTS == ["localhost", "127.0.0.1", "192.168.1.20"]
    assert url == settings.PUBLIC_URL
    assert said.getvalue().startswith(f"Daifugo Dojo is at {url}/\n")
    segno.make(f"{url}/").terminal(code, border=2, compact=True)
    assert code.getvalue() in said.getvalue()


@pytest.mark.slow
def test_workers_put_the_address_in_invite_links(serve):
    server = serve("--lan", "--host", "127.0.0.1", "--workers", "2").start()
    eventually(lambda: "█" in server.log.read_text())
    host = server.browser(headers={"Host": "localhost"})
    link = f"{server.url}/games/{new_game(host, [{'name': 'Aki'}, {}])['id']}/"
    assert link in host.get(link).text
