"""The view for each kind of ground. Each is imported when a battle first needs it."""

from .view import GroundView


def view_for(ground: str) -> GroundView:
    if ground == "grid":
        from .grid.view import GridView

        return GridView()
    if ground == "zones":
        from .zones.view import ZoneView

        return ZoneView()
    from .table.view import TableView

    return TableView()
