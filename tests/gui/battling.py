"""A small battle, and ways to play it in the window."""

AMBUSH = """\
# Kept by hand
game: mass-combat
name: Ambush
seed: 7
map: |
  ........
  ..w.....
  ........
armies:
  - name: Relief
    units:
      - {unit: infantry, name: Spears, options: [hq], at: A1}
      - {unit: archer, name: Bows, at: A3}
  - name: Raiders
    units:
      - {unit: infantry, name: Axes, options: [hq], at: F1}
      - {unit: scout, name: Lurker, options: [stealth], at: H3}
"""


def open_battle(user, path, text=AMBUSH):
    """As a drop does. It gives the tab."""
    path.write_text(text)
    user.window.open(path)
    return user.window.current_page.tab


def left_of(tab, name):
    return tab.document.battle.board.find(name).left


def overrule(user, unit, **fields):
    tab = user.window.current_page.tab
    user.click_row(tab.armies, unit)
    user.press("Ctrl+R")
    for id, text in fields.items():
        user.type(text, tab.overrule.fields.fields[id])
    user.click("Overrule")


def log_of(tab):
    tab.tabs.setCurrentIndex(0)
    return " ".join(row.title for row in tab.log.list.rows)
