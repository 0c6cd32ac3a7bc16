"""A game's rules reference. `contents` gathers its topics, and `pages` writes them out."""

from .contents import notes, search, topics, written_topics
from .pages import to_html, to_markdown

__all__ = ["notes", "search", "to_html", "to_markdown", "topics", "written_topics"]
