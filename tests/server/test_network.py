"""The address and the port that a server at home takes."""

from ipaddress import IPv4Interface

import pytest

from huetable.cli.ports import HomePort
from huetable.server.network import likeliest_first


@pytest.mark.parametrize(
    ("wifi", "name", "other", "routed"),
    [
        ("10.0.0.5/24", "vboxnet0", "192.168.56.1/24", "10.0.0.5"),
        ("192.168.1.5/24", "docker0", "172.17.0.1/16", None),
        ("192.168.1.5/24", "Meta", "198.18.0.1/16", "198.18.0.1"),
        ("172.20.10.2/28", "Office", "10.2.0.2/32", "10.2.0.2"),
        ("192.168.1.5/24", "Ethernet 2", "10.8.0.2/24", "10.8.0.2"),
        ("10.0.0.5/24", "utun4", "10.20.0.2/24", "10.20.0.2"),
        ("10.0.0.5/24", "OpenVPN Data Channel Offload", "192.168.255.6/24", "192.168.255.6"),
    ],
)
def test_the_wifis_address_comes_before_a_virtual_machines_or_a_vpns(wifi, name, other, routed):
    names = {"127.0.0.1/8": "lo", "169.254.3.3/16": "Ethernet", other: name, wifi: "Wi-Fi"}
    interfaces = {IPv4Interface(address): name for address, name in names.items()}
    assert likeliest_first(interfaces, routed) == [each.partition("/")[0] for each in (wifi, other)]


def test_a_start_on_another_port_is_explained_and_the_next_goes_back(tmp_path):
    def home():
        return HomePort(tmp_path / "tables.db")

    assert (home().choices()[0], home().settle(8003)) == (8000, None)
    assert "port 8003, where Huetable usually is, so it took 8000" in home().settle(8000)
    assert (home().choices()[0], home().settle(8003)) == (8003, None)


@pytest.mark.parametrize("damaged", [b"", b"\xff", b"0", b"99999"])
def test_a_damaged_note_of_the_port_is_ignored(tmp_path, damaged):
    (tmp_path / "tables.db-port").write_bytes(damaged)
    assert HomePort(tmp_path / "tables.db").choices()[0] == 8000
