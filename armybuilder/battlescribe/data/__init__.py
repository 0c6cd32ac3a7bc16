"""The community's files: finding them, and reading their elements."""
