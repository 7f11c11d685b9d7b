import tomllib

from ifaddr import IP, Adapter

from ui.launch import APP, class_addresses


def test_a_class_is_offered_real_networks_first():
    adapters = [
        Adapter(name, name, [IP(address, 24, name), IP(("fe80::1", 0, 0), 64, name)])
        for name, address in [
            ("lo", "127.0.0.1"),
            ("docker0", "192.0.2.1"),
            ("eth1", "169.254.3.4"),
            ("wlan0", "192.0.2.9"),
        ]
    ]
    assert class_addresses(adapters) == ["192.0.2.9", "192.0.2.1"]


def test_by_default_the_app_stays_on_this_machine():
    config = tomllib.loads((APP.parent / ".streamlit" / "config.toml").read_text())
    assert config["server"]["address"] == config["browser"]["serverAddress"] == "localhost"
    assert config["browser"]["gatherUsageStats"] is False
    assert config["client"]["showErrorDetails"] == "none"
