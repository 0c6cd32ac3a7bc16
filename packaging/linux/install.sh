#!/bin/sh
# Puts Army Builder in your menu, and offers it for BattleScribe rosters. It runs from this folder, so keep that.
# It does not claim lists: a desktop knows them only as YAML, and would then open every YAML file with us.
set -eu
here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}

# The Desktop Entry specification escapes a quoted argument, then the whole value again, and doubles each %.
program=$(printf '%s\n' "$here/armybuilder" | LC_ALL=C sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
# shellcheck disable=SC2016
case $here in
    *[[:cntrl:]]*)
        echo "A menu cannot name this folder. Take the tabs and line breaks out of its path." >&2
        exit 2 ;;
    # Desktops cannot find a program with one of these in its path, but can pass that path to a shell.
    *[%=]*) command='/bin/sh -c "exec \\"\\$0\\" \\"\\$@\\"" '"\"$program\"" ;;
    *) command="\"$program\"" ;;
esac

mkdir -p "$data/applications" "$data/mime/packages" "$data/icons/hicolor/scalable/apps"
cp "$here/armybuilder.svg" "$data/icons/hicolor/scalable/apps/"
cp "$here/armybuilder.xml" "$data/mime/packages/"
{
    grep -v '^Exec=' "$here/armybuilder.desktop"
    printf 'Exec=%s %%F\n' "$command"
} > "$data/applications/armybuilder.desktop"
update-mime-database "$data/mime" 2>/dev/null || true
update-desktop-database "$data/applications" 2>/dev/null || true
echo "Army Builder is in your menu."
