"""The addresses that players type, and the repositories that we suggest."""

import re
from typing import NamedTuple
from urllib.parse import SplitResult, quote, urlsplit, urlunsplit

from armybuilder.rules import InputError

GITHUB = "https://github.com"

_REPOSITORY = re.compile(r"(?P<repository>[A-Za-z0-9][\w-]*/[\w.-]+?)(\.git)?(/(?P<page>.*))?", re.ASCII)
_REVISION = re.compile(r"(tree|commit|releases/tag)/(?P<name>.+)")
_FORMS = "Give a GitHub repository, as owner/name or its page's address, or the https address of a zip."


class Repository(NamedTuple):
    game: str
    address: str


POPULAR = (
    Repository("Warhammer 40,000, 11th edition", "BSData/wh40k-11e"),
    Repository("Warhammer 40,000, 10th edition", "BSData/wh40k-10e"),
    Repository("Age of Sigmar, 4th edition", "BSData/age-of-sigmar-4th"),
    Repository("Warhammer: The Old World", "vflam/Warhammer-The-Old-World"),
    Repository("The Horus Heresy, 3rd edition", "BSData/horus-heresy-3rd-edition"),
    Repository("Kill Team", "BSData/wh40k-killteam"),
    Repository("Trench Crusade", "Fawkstrot11/TrenchCrusade"),
)


def zip_address(typed: str) -> str:
    """The address to download, for what a player typed. Raises an InputError if it is no address."""
    text = re.sub(r"^git@github\.com:", "", typed.strip().strip("<>\"'"))
    if "://" not in text and _REPOSITORY.fullmatch(text):
        text = f"github.com/{text}"
    if re.match(r"[\w-]+(\.[\w-]+)+(:\d+)?/", text):
        text = f"https://{text}"
    parts = _split(text)
    if parts is None:
        raise InputError(f"“{typed.strip()}” is not an address. {_FORMS}")
    if parts.username is not None:
        raise InputError("An address with a name or password in it cannot be used.")
    path = quote(parts.path, safe="/%:@+,=~")
    if parts.hostname in ("github.com", "www.github.com"):
        return _on_github(path.strip("/"), typed)
    return urlunsplit(parts._replace(path=path, query=quote(parts.query, safe="/%:@+,=~&;?"), fragment=""))


def same_address(first: str, second: str) -> bool:
    """Whether both lead to one zip, however each was typed."""
    try:
        return zip_address(first).casefold() == zip_address(second).casefold()
    except InputError:
        return False


def _split(text: str) -> SplitResult | None:
    try:
        parts = urlsplit(text)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return parts
    except ValueError:
        pass
    return None


def _on_github(path: str, typed: str) -> str:
    """Any page of a repository stands for its zip: at the branch or tag that the page shows, if it does."""
    found = _REPOSITORY.fullmatch(path)
    if found is None:
        raise InputError(f"“{typed.strip()}” names no repository. {_FORMS}")
    repository, page = f"{GITHUB}/{found['repository']}", found["page"] or ""
    if page.lower().endswith((".zip", ".bsr")):
        return f"{repository}/{re.sub('^blob/', 'raw/', page)}"
    revision = _REVISION.fullmatch(page)
    if revision:
        return f"{repository}/archive/{revision['name']}.zip"
    return f"{repository}/archive/HEAD.zip"
