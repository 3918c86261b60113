"""Real servers on this machine's loopback, for tests and benchmarks."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from phase10_service.tables.token.sealing import new_key
from tests import seeding

ROOT = Path(__file__).parent.parent
KEY = new_key()


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def eventually(condition, seconds=30):
    """The condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"still not so after {seconds} s"
        time.sleep(0.02)
    return value


def children_of(pid):
    """Process ids (Linux)."""
    return list(map(int, Path(f"/proc/{pid}/task/{pid}/children").read_text().split()))


def megabytes_of(pid, field="VmRSS"):
    """A process's resident memory or, with VmHWM, its peak (Linux)."""
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition(f"{field}:")[2].split()[0]) * 1024 / 1e6


def cpu_seconds_of(pid):
    """The time that a process's threads have spent on a core, ended ones included (Linux)."""
    # The id that clock_getcpuclockid(3) gives, which Python does not offer.
    return time.clock_gettime(~pid << 3 | 2)


def require_program(name):
    """The program's path. Without it the test is skipped, except in CI, where nothing may be."""
    path = shutil.which(name, path=f"{os.environ['PATH']}:/usr/sbin")
    if path is None:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop(f"{name} is not installed, and this test runs the real one")
    return path


def clean_environment(**settings):
    """This process's environment with only the settings given. None leaves one out."""
    ours = ("PHASE10_", "PROMETHEUS_")
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    return {name: value for name, value in (inherited | settings).items() if value is not None}


class Server:
    """A process group that listens on a port, with its output in a file."""

    def __init__(self, command, port, log, environment=None, host="127.0.0.1"):
        self.command, self.port, self.log = [str(part) for part in command], port, Path(log)
        self.environment = environment or clean_environment()
        self.host, self.url = host, f"http://{host}:{port}"
        self.process = None

    def start(self):
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                self.command,
                cwd=self.log.parent,
                env=self.environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        deadline = time.monotonic() + 60
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(OSError), socket.create_connection((self.host, self.port), 1):
                return self
            time.sleep(0.02)
        self.kill()
        raise RuntimeError(f"{self.command[0]} did not start:\n{self.log.read_text()}")

    def kill(self):
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def stop(self):
        if self.process.poll() is None:
            self.process.terminate()
            try:
                self.process.wait(10)
            except subprocess.TimeoutExpired:
                self.kill()

    def workers(self):
        return children_of(self.process.pid)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()


def referee(folder, workers=1, port=None, host="127.0.0.1", **settings):
    """`phase10 serve`, as users run it, except that under pytest its deals are seeded."""
    port = port or free_port()
    environment = clean_environment(
        **{"PHASE10_SECRET_KEYS": KEY, "TMPDIR": str(folder), **settings}
    )
    program = [seeding.__file__] if seeding.VARIABLE in environment else ["-m", "phase10_service"]
    options = ["--port", port, "--host", host, "--workers", workers]
    command = [sys.executable, "-P", *program, "serve", *options]
    return Server(command, port, folder / f"{port}.log", environment, host)


def redis(folder):
    """A Redis that writes every change to disk, so that it can be killed and brought back."""
    port = free_port()
    options = ["--bind", "127.0.0.1", "--port", port, "--dir", folder, "--save", ""]
    durable = ["--appendonly", "yes", "--appendfsync", "always"]
    command = [require_program("redis-server"), *options, *durable]
    server = Server(command, port, folder / "redis.log")
    server.url = f"redis://127.0.0.1:{port}/0"
    return server


def nginx(folder, ports, changes=()):
    """nginx with the files in deploy/, changed only in their addresses and as `changes` say."""
    port = free_port()
    site = {
        "listen 8080": f"listen 127.0.0.1:{port}",
        "referee-1:8000": f"127.0.0.1:{ports[0]}",
        "referee-2:8000": f"127.0.0.1:{ports[1]}",
        "/var/log/nginx": str(folder),
    }
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    # Started as root, the workers would change to a user who cannot enter this folder.
    user = "user root;" if os.geteuid() == 0 else ""
    main = {
        "worker_processes auto;": f"daemon off; error_log stderr; {user}",
        "/var/run": str(folder),
        "http {": "http { " + " ".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds),
        "/etc/nginx/conf.d/*.conf": str(folder / "nginx.conf"),
    }
    for name, replacements in (("nginx.conf", site | dict(changes)), ("nginx-main.conf", main)):
        text = (ROOT / "deploy" / name).read_text()
        for old, new in replacements.items():
            assert old in text
            text = text.replace(old, new)
        (folder / name).write_text(text)
    options = ["-e", "stderr", "-p", folder, "-c", folder / "nginx-main.conf"]
    return Server([require_program("nginx"), *options], port, folder / "nginx.log")
