"""Finds or installs nginx, and runs it as docs/hosting.md says to. `make test` runs this file first."""

import os
import re
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

MANUAL = Path(__file__).parent.parent / "docs" / "hosting.md"
UNPACKED = Path(sys.prefix) / "nginx"
# Clients connect to loopback by number, so this is never looked up.
NAME = "barnyard.test"
MISSING = (
    "The hosting tests need nginx and openssl. Install them, for example with: apt-get install nginx-light openssl"
)

# One process, which never changes its user and leaves no worker behind when it is killed.
AROUND = """
daemon off;
master_process off;
pid nginx.pid;
error_log error.log info;
events {}
http {
    access_log access.log;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    scgi_temp_path scgi;
    uwsgi_temp_path uwsgi;
    include barnyard.conf;
}
"""


def nginx():
    return shutil.which("nginx") or shutil.which(
        "nginx", path=os.pathsep.join(["/usr/sbin", str(UNPACKED / "usr/sbin")])
    )


def installed():
    return nginx() and shutil.which("openssl")


@contextmanager
def reserved_port():
    """Bound but not listening: Linux gives it to nobody else, yet lets a server that asks for it by number have it."""
    with socket.socket() as holder:
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind(("127.0.0.1", 0))
        yield holder.getsockname()[1]


def configuration(folder, port, plain_port, upstream_port):
    [text] = re.findall(r"```nginx\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)
    for old, new in {
        "listen 443": f"listen 127.0.0.1:{port}",
        "listen 80": f"listen 127.0.0.1:{plain_port}",
        "127.0.0.1:8642;": f"127.0.0.1:{upstream_port};",
        "https://barnyard.example.org": f"https://{NAME}:{port}",
        "barnyard.example.org": NAME,
        "/etc/ssl/barnyard": str(folder),
    }.items():
        assert old in text
        text = text.replace(old, new)
    assert text.count("listen ") == text.count("listen 127.0.0.1:")
    return text


@contextmanager
def proxying(folder, port, plain_port, upstream_port):
    """Leaves the certificate in `folder` as fullchain.pem, and the logs as access.log and error.log."""
    assert installed(), MISSING
    certify = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 "
        f"-subj /CN={NAME} -addext subjectAltName=DNS:{NAME} -keyout privkey.pem -out fullchain.pem"
    )
    subprocess.run(certify.split(), cwd=folder, check=True, capture_output=True)
    (folder / "barnyard.conf").write_text(configuration(folder, port, plain_port, upstream_port))
    (folder / "nginx.conf").write_text(AROUND)
    with subprocess.Popen([nginx(), "-p", folder, "-c", "nginx.conf", "-e", "error.log"]) as process:
        try:
            # nginx writes this once it is listening.
            while not (folder / "nginx.pid").exists():
                assert process.poll() is None, (folder / "error.log").read_text()
                time.sleep(0.01)
            yield
        finally:
            process.kill()


def unpack():
    """Anybody may unpack the system's package, and it goes into the virtual environment."""
    UNPACKED.mkdir(exist_ok=True)
    subprocess.run(["apt-get", "download", "-qq", "nginx"], cwd=UNPACKED, check=False)
    for package in UNPACKED.glob("*.deb"):
        subprocess.run(["dpkg-deb", "--extract", package, UNPACKED], check=True)


def install():
    if not installed() and shutil.which("apt-get") and Path("/etc/debian_version").exists():
        if os.geteuid() == 0:
            subprocess.run(["apt-get", "update", "-qq"], check=False)
            command = ["apt-get", "install", "-y", "-qq", "nginx-light", "openssl"]
            subprocess.run(command, check=False, stdout=subprocess.DEVNULL)
        else:
            unpack()
    if not installed():
        sys.exit(MISSING)


if __name__ == "__main__":
    install()
