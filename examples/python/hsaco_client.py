"""A client of `hsaco serve`, for a JIT compiler in Python. It needs only the standard library."""

import base64
import json
import os
import shlex
import subprocess


class HsacoError(Exception):
    """A failed request. `diagnostics` holds each error with its file, line and column."""

    def __init__(self, reply):
        super().__init__(reply["message"])
        self.diagnostics = reply["diagnostics"]


class Hsaco:
    """One server process. The environment variable HSACO overrides its command. Use one instance for each thread."""

    def __init__(self):
        command = shlex.split(os.environ.get("HSACO", "hsaco"))
        self._process = subprocess.Popen([*command, "serve"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self._process.communicate()

    def send_request(self, method, source, **options):
        """Returns the result of `method`. `source` is a path, a manifest, a file as a dictionary, or bytes."""
        if isinstance(source, bytes):
            source = {"name": "input", "base64": base64.b64encode(source).decode()}
        self._process.stdin.write(json.dumps({"method": method, "input": source, "options": options}).encode() + b"\n")
        self._process.stdin.flush()
        line = self._process.stdout.readline()
        if not line:
            raise EOFError("hsaco serve has exited")
        reply = json.loads(line)
        if not reply["ok"]:
            raise HsacoError(reply)
        return reply["result"]

    def build(self, source, **options):
        """Returns the bytes of a loadable code object."""
        return base64.b64decode(self.send_request("build", source, **options)["base64"])
