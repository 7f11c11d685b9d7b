"""The `hopfield-lab` command. It imports nothing of the app, whose classes must exist only once."""

import argparse
import ipaddress
import sys
from collections.abc import Iterable
from pathlib import Path

import ifaddr
from streamlit.web import cli

APP = Path(__file__).resolve().parent.parent / "app.py"


def class_addresses(adapters: Iterable[ifaddr.Adapter]) -> list[str]:
    """This machine's addresses on local networks, those of virtual adapters last."""
    virtual = (
        "docker",
        "br-",
        "veth",
        "virbr",
        "vbox",
        "virtual",
        "vmnet",
        "vmware",
        "hyper-v",
        "tun",
        "utun",
        "wg",
    )
    ordered = sorted(adapters, key=lambda adapter: adapter.nice_name.lower().startswith(virtual))
    found = [
        ipaddress.ip_address(ip.ip) for adapter in ordered for ip in adapter.ips if isinstance(ip.ip, str)
    ]
    return [str(address) for address in found if not address.is_loopback and not address.is_link_local]


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="hopfield-lab", description="Serve Hopfield Lab. Other options are passed on to `streamlit run`."
    )
    parser.add_argument(
        "--classroom",
        nargs="?",
        const="",
        metavar="ADDRESS",
        help="serve a class on the local network, at this address of the machine (default: the first found)",
    )
    parser.add_argument("--port", type=int, default=8501)
    parser.add_argument("--prefix", default="", help="serve under this path, behind a proxy")
    options, for_streamlit = parser.parse_known_args()

    flags = [f"--server.port={options.port}", f"--server.baseUrlPath={options.prefix}"]
    if options.classroom is not None:
        addresses = [options.classroom] if options.classroom else class_addresses(ifaddr.get_adapters())
        if not addresses:
            parser.error("this machine is on no local network")
        address, *others = addresses
        flags += [f"--server.address={address}", f"--browser.serverAddress={address}"]
        print(
            f"\n  Give your class this address: http://{address}:{options.port}/{options.prefix.strip('/')}"
        )
        if others:
            print(f"  If they cannot reach it, name another after --classroom: {', '.join(others)}")
        sys.stdout.flush()
    cli.main(["run", str(APP), *flags, *for_streamlit], prog_name="streamlit")


if __name__ == "__main__":
    main()
