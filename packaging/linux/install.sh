#!/bin/sh
# Puts Army Builder in your menu, and offers it for lists and rosters. It runs from this folder, so keep that.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
mkdir -p "$data/applications" "$data/mime/packages" "$data/icons/hicolor/scalable/apps"
cp "$here/armybuilder.svg" "$data/icons/hicolor/scalable/apps/"
cp "$here/armybuilder.xml" "$data/mime/packages/"
{
    grep -v '^Exec=' "$here/armybuilder.desktop"
    printf 'Exec="%s/armybuilder" %%F\n' "$here"
} > "$data/applications/armybuilder.desktop"
update-mime-database "$data/mime" 2>/dev/null || true
update-desktop-database "$data/applications" 2>/dev/null || true
echo "Army Builder is in your menu."
