"""The certificate for serving HTTPS."""

import ssl
from pathlib import Path
from typing import NoReturn

from appliance.core.errors import Fatal


def load_certificate(certificate: str, key: str) -> ssl.SSLContext:
    def refuse_passphrase() -> NoReturn:
        raise Fatal(f"The TLS key {key} has a passphrase. Remove it with: openssl pkey -in {key} -out NEW")

    # OpenSSL's own error would not say which of the two it could not open.
    for path in (certificate, key):
        try:
            Path(path).open("rb").close()
        except OSError as error:
            raise Fatal(f"Cannot read {path}: {error.strerror}.") from None
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        context.load_cert_chain(certificate, key, password=refuse_passphrase)
    except ssl.SSLError:
        raise Fatal(f"{certificate} and {key} are not a PEM certificate and the key that fits it.") from None
    return context
