import pypdfium2
import pytest


@pytest.mark.parametrize(
    ("units", "says_free"), [("{scout: {}}", False), ("{scout: {}, tank: {cost: 5}}", True)]
)
def test_only_a_game_with_prices_calls_a_unit_free(run, tmp_path, units, says_free):
    game, listed, cards = tmp_path / "patrol", tmp_path / "list.yaml", tmp_path / "cards.pdf"
    game.mkdir()
    (game / "game.yaml").write_text(f"units: {units}")
    listed.write_text("game: patrol\nunits: [scout]")
    run("cards", listed, "-o", cards, "--catalogs", game)
    printed = pypdfium2.PdfDocument(cards.read_bytes())[0].get_textpage().get_text_bounded()
    assert ("Free" in printed) == says_free
    assert ("free" in run("export", listed, "--to", "text", "--catalogs", game)[1]) == says_free
    assert ("free" in run("rules", "patrol", "--catalogs", game)[1]) == says_free
