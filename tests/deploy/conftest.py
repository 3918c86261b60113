import os
from contextlib import ExitStack

import pytest

from tests.servers import ROOT, Server, free_port, require_program

_MAIN = """
daemon off; pid {folder}/nginx.pid; error_log stderr; {user}
events {{}}
http {{ {temporary} include {folder}/phase10.conf; }}
"""
_TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


@pytest.fixture
def running():
    """Starts a server, and stops it after the test."""
    with ExitStack() as stack:
        yield stack.enter_context


@pytest.fixture
def proxy(tmp_path, running):
    """Starts nginx with deploy/nginx.conf, changed only in its addresses and as `changes` say."""

    def start(ports, changes=()):
        port, text = free_port(), (ROOT / "deploy/nginx.conf").read_text()
        places = {
            "listen 8080": f"listen 127.0.0.1:{port}",
            "referee-1:8000": f"127.0.0.1:{ports[0]}",
            "referee-2:8000": f"127.0.0.1:{ports[1]}",
            "/var/log/nginx": str(tmp_path),
        }
        for old, new in (places | dict(changes)).items():
            assert old in text
            text = text.replace(old, new)
        (tmp_path / "phase10.conf").write_text(text)
        temporary = " ".join(f"{kind}_temp_path {tmp_path}/{kind};" for kind in _TEMPORARY)
        # Started as root, the workers would change to a user who cannot enter this folder.
        user = "user root;" if os.geteuid() == 0 else ""
        main = tmp_path / "nginx.conf"
        main.write_text(_MAIN.format(folder=tmp_path, temporary=temporary, user=user))
        command = [require_program("nginx"), "-e", "stderr", "-p", tmp_path, "-c", main]
        return running(Server(command, port, tmp_path / "nginx.log"))

    return start
