"""Pictures travel inside the list file, as data URIs, so that a list can be moved or sent alone.

They are lifted out before the YAML is parsed and put back after it is written, since the parser would take
seconds over each.
"""

import base64
import binascii
import hashlib
import re
from contextlib import suppress

from armybuilder.rules import InputError

MAX_PICTURE = 40 * 2**20

_URI = re.compile(r"data:image/[\w.+-]+;base64,([A-Za-z0-9+/=]*)")
_TOKEN = re.compile(r"lifted-picture-[0-9a-f]{12}")
_KINDS = {b"\x89PNG": "png", b"RIFF": "webp"}


class Pictures:
    def __init__(self) -> None:
        self._uris: dict[str, str] = {}

    def lift(self, text: str) -> str:
        """The text with a short token in place of each picture."""
        return _URI.sub(lambda uri: self._keep(uri[0]), text)

    def restore(self, text: str) -> str:
        """The text with its pictures back in place of their tokens."""
        return _TOKEN.sub(lambda token: self._uris.get(token[0], token[0]), text)

    def add(self, picture: bytes) -> tuple[str, str]:
        """A name for the picture, and the token that stands for it."""
        token = self._keep(
            f"data:image/{_KINDS.get(picture[:4], 'jpeg')};base64,{base64.b64encode(picture).decode()}"
        )
        return token.removeprefix("lifted-"), token

    def read(self, lifted: str) -> bytes:
        """The picture that a value stands for, even if an editor or an email has wrapped its line."""
        uri = _URI.fullmatch("".join(self.restore(lifted).split()))
        if uri:
            with suppress(binascii.Error):
                return base64.b64decode(uri[1], validate=True)
        raise InputError("Its picture is damaged.")

    def _keep(self, uri: str) -> str:
        token = f"lifted-picture-{hashlib.sha256(uri.encode()).hexdigest()[:12]}"
        self._uris[token] = uri
        return token
