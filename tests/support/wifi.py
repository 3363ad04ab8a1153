"""A computer and a phone on a network of their own: two network namespaces, joined by a veth pair."""

import re
import shlex
import subprocess
import sys
from contextlib import contextmanager
from types import SimpleNamespace

COMPUTER, PHONE = "192.168.7.2", "192.168.7.3"


class Host:
    def __init__(self, holder):
        self.pid = holder.pid
        #: Put before a command, to run it on this host.
        self.enter = ["nsenter", "--target", str(holder.pid), "--user", "--net", "--preserve-credentials"]

    def ip(self, *commands):
        script = "PATH=$PATH:/usr/sbin ip -batch -"
        subprocess.run([*self.enter, "sh", "-c", script], input="\n".join(commands), text=True, check=True)

    def listening(self):
        """Every address and port on which something listens, as the kernel has it."""
        listed = subprocess.check_output([*self.enter, "ss", "-Hltn"], text=True)
        return {line.split()[3] for line in listed.splitlines()}

    def wrap(self, program, script):
        """Write a script that runs the program on this host."""
        script.write_text(f'#!/bin/sh\nexec {shlex.join([*self.enter, program])} "$@"\n')
        script.chmod(0o755)
        return script

    @contextmanager
    def serving(self, database, *flags, env=None):
        """`huetable serve`, and what it has printed."""
        command = [*self.enter, sys.executable, "-m", "huetable", "serve", "--db", database, *flags]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        with subprocess.Popen(command, **pipes, encoding="utf-8", env=env) as server:
            try:
                printed = ""
                while "Ctrl+C" not in printed:
                    printed += (line := server.stdout.readline())
                    assert line, server.stderr.read()
                yield SimpleNamespace(printed=printed, links=re.findall(r"http://\S+", printed))
            finally:
                server.terminate()
            assert "Traceback" not in server.stderr.read()


@contextmanager
def _host(*unshare):
    """The namespace lasts as long as a process that waits for its input to end."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*unshare, "sh", "-c", "echo; cat"], **pipes) as holder:
        assert holder.stdout.readline(), "This system does not let users make network namespaces."
        yield Host(holder)


@contextmanager
def wifi():
    with (
        _host("unshare", "--map-root-user", "--net") as computer,
        _host(*computer.enter, "unshare", "--net") as phone,
    ):
        computer.ip(f"link add wifi type veth peer name wifi netns {phone.pid}")
        for host, address in ((computer, COMPUTER), (phone, PHONE)):
            host.ip("link set wifi addrgenmode none")  # An IPv6 address would come late, in mid-test.
            host.ip("link set lo up", f"address add {address}/24 dev wifi", "link set wifi up")
        yield computer, phone
