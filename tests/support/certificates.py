"""A self-signed certificate, for servers that the tests start."""

import ssl
import subprocess


class Certificate:
    def __init__(self, folder, names="IP:127.0.0.1,DNS:localhost"):
        self.file, self.key = folder / "cert.pem", folder / "key.pem"
        request = ["req", "-x509", "-nodes", "-newkey", "rsa:2048", "-subj", "/CN=Test"]
        details = ["-addext", f"subjectAltName={names}", "-out", self.file, "-keyout", self.key]
        subprocess.run(["openssl", *request, *details], check=True, capture_output=True)

    def trust(self):
        return ssl.create_default_context(cafile=self.file)
