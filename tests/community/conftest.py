from tests.community.server import server  # noqa: F401
