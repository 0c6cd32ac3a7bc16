"""Downloads a zip whole, or says why it could not."""

import ssl
import zipfile
import zlib
from collections.abc import Callable
from http import HTTPStatus
from http.client import HTTPException, HTTPMessage, HTTPResponse
from pathlib import Path
from typing import IO
from urllib.error import HTTPError, URLError
from urllib.parse import urlsplit
from urllib.request import HTTPRedirectHandler, Request, build_opener

from armybuilder.rules import InputError
from armybuilder.storage.files import size_text
from armybuilder.version import __version__
from armybuilder.zips import open_zip

MAX_DOWNLOAD = 256 * 2**20
MAX_UNPACKED = 2 * 2**30
PATIENCE = 30.0  # seconds of silence from the server

# Told the bytes so far, and the total or else 0. It may raise, to stop the download.
Progress = Callable[[int, int], object]

_CUT = "The download was cut short. Try again."


def download(address: str, target: Path, progress: Progress) -> None:
    """Raises an InputError unless `target` then holds a whole, undamaged zip."""
    host = urlsplit(address).hostname
    request = Request(address, headers={"User-Agent": f"ArmyBuilder/{__version__}"})
    try:
        response = build_opener(_Redirects).open(request, timeout=PATIENCE)
    except HTTPError as refusal:
        with refusal:
            raise InputError(_why_refused(refusal)) from None
    except (OSError, HTTPException, ValueError) as error:
        cause = error.reason if isinstance(error, URLError) else error
        if isinstance(cause, ssl.SSLCertVerificationError):
            raise InputError(f"{host} could not prove who it is: {cause.verify_message}.") from None
        if isinstance(cause, TimeoutError):
            raise InputError(f"{host} did not answer. Check your connection, and try again.") from None
        raise InputError(f"There is no connection to {host}. Check the address and your network.") from None
    with response, target.open("wb") as file:
        _receive(response, file, progress)
    _check(target, address, response.url)


class _Redirects(HTTPRedirectHandler):
    """GitHub redirects every download, so they are followed: but only on the web, and never out of https."""

    def redirect_request(
        self, req: Request, fp: IO[bytes], code: int, msg: str, headers: HTTPMessage, newurl: str
    ) -> Request | None:
        if urlsplit(newurl).scheme not in ("https", req.type):
            fp.close()
            raise InputError(
                f"The address redirects to {newurl}, which is not secure, so it was not followed."
            )
        return super().redirect_request(req, fp, code, msg, headers, newurl)


def _why_refused(refusal: HTTPError) -> str:
    host, status = urlsplit(refusal.url).hostname or "The server", refusal.code
    wait = refusal.headers.get("Retry-After", "")
    used_up = refusal.headers.get("X-RateLimit-Remaining") == "0"
    if status == HTTPStatus.TOO_MANY_REQUESTS or (status == HTTPStatus.FORBIDDEN and (wait or used_up)):
        when = "later"
        if wait.isdecimal():
            when = f"in about {max(1, round(int(wait[:9]) / 60))} min"
        return f"{host} is limiting how often you may download. Try again {when}."
    if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
        return f"{host} has nothing at that address. Check its spelling, and that it is public."
    if status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):
        return f"{host} does not allow this download. Get the zip in a browser, and add it as a file."
    if status < HTTPStatus.BAD_REQUEST:
        return "The address redirects in a circle, or to nothing that can be downloaded."
    return f"{host} answered with error {status}. Try again later."


def _receive(response: HTTPResponse, file: IO[bytes], progress: Progress) -> None:
    total, received = response.length or 0, 0
    while True:
        if max(total, received) > MAX_DOWNLOAD:
            raise InputError(f"The download is larger than the limit of {size_text(MAX_DOWNLOAD)}.")
        progress(received, total)
        try:
            piece = response.read1(2**17)
        except (OSError, HTTPException):
            raise InputError(_CUT) from None
        if not piece:
            break
        received += file.write(piece)
    if received < total:
        raise InputError(_CUT)
    progress(received, received)


def _check(path: Path, asked: str, answered: str) -> None:
    """A server need not say how long a file is, so only the zip itself shows that it is all there."""
    with path.open("rb") as file:
        is_zip = file.read(2) == b"PK"
    if not is_zip and answered != asked:
        raise InputError(
            f"The address redirects to {answered}, which is not a zip. "
            "If this network asks you to sign in, do that in a browser first."
        )
    if not is_zip:
        raise InputError(
            "What is at that address is not a zip. Give the address of the file, not of its page."
        )
    try:
        with open_zip(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED:
                raise InputError(f"The zip unpacks to more than the limit of {size_text(MAX_UNPACKED)}.")
            is_whole = archive.testzip() is None
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError):
        is_whole = False
    except RuntimeError:
        raise InputError("The zip needs a password, or is packed in a way that is not supported.") from None
    if not is_whole:
        raise InputError("The download is damaged or was cut short. Try again.")
