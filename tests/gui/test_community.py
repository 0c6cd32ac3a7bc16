import threading
from pathlib import Path

import pytest

from armybuilder.community.addresses import POPULAR
from armybuilder.community.recent import recent_lists
from armybuilder.gui.kit.preferences import remember
from armybuilder.gui.kit.row_list.view import RowList
from armybuilder.gui.lists.start.community import CommunityGames
from armybuilder.library import Library
from tests.community.server import RAID, repository, server  # noqa: F401


@pytest.fixture
def host(server):  # noqa: F811
    return server


def open_dialog(user):
    user.workspace.show(None)
    user.click("Add a community game")
    return user.window.findChild(CommunityGames)


def has_road_wars():
    return "road-wars" in [game.id for game in Library().installed]


def test_a_popular_game_is_downloaded_only_when_asked_for(start, host):
    host.serve(f"/{POPULAR[0].address}/archive/HEAD.zip", repository())
    user = start()
    dialog = open_dialog(user)
    assert host.asked == []
    user.click_row(dialog.games, POPULAR[0].game, "Download")
    user.wait(lambda: "Added Road Wars." in user.said)
    assert user.window.lists.start.new.games.current == "road-wars"


def test_a_failure_is_shown_and_the_address_kept(start, host):
    user = start()
    dialog = open_dialog(user)
    dialog.address.setText(host.serve("/wars.zip", status=429))
    user.click("Download", dialog)
    user.wait(lambda: "limiting how often" in dialog.news.label.text())
    assert dialog.address.isEnabled()
    assert dialog.address.text().endswith("/wars.zip")


def test_a_stopped_download_installs_nothing(start, host):
    stopped, whole = threading.Event(), repository()

    def slowly():
        yield whole[:100]
        stopped.wait()
        yield whole[100:]

    user = start()
    dialog = open_dialog(user)
    dialog.address.setText(host.serve("/wars.zip", slowly, headers={}))
    user.click("Download", dialog)
    user.wait(lambda: host.asked)
    user.click("Stop", dialog)
    stopped.set()
    dialog.address.setText(host.root + "/missing.zip")  # its answer comes after the stopped download ends
    user.click("Download", dialog)
    user.wait(lambda: "nothing at that address" in dialog.news.label.text())
    assert not has_road_wars()


def test_an_open_list_follows_an_update_and_its_taking_back(start, host, run, tmp_path):
    run("download", host.serve("/wars.zip", repository()))
    host.serve("/wars.zip", repository(price=11))
    (tmp_path / "raid.yaml").write_text(RAID)
    user = start()
    document = user.workspace.open(tmp_path / "raid.yaml")
    dialog = open_dialog(user)
    user.click_row(dialog.games, "Road Wars", "Update")
    changes = user.find("What would change", RowList)
    assert [row.title for row in changes.rows[1:]] == ["Raid", "Total 12 → 13 pts.", "Buggy 12 → 13 pts."]
    assert document.roster.costs == {"pts": 12}
    user.click("Update")
    assert document.roster.costs == {"pts": 13}
    user.click_row(dialog.games, "Road Wars", "Take back")
    assert document.roster.costs == {"pts": 12}
    user.click_row(dialog.games, "Road Wars", "Remove")
    assert dialog.news.label.text() == "Close your lists of Road Wars first."
    user.workspace.close(document)
    user.will_answer("Remove")
    user.click_row(dialog.games, "Road Wars", "Remove")
    assert not has_road_wars()


@pytest.mark.parametrize("paths", [["/a/raid.yaml"], ['/a/Zoë; "50%", #1.yaml', "C:\\b\\new=.yaml"]])
def test_a_command_knows_the_windows_recent_lists(paths):
    remember("recent", paths)
    assert [path.name for path in recent_lists()] == [Path(path).name for path in paths]
