#!/bin/sh
# Starts the Carom in this folder with its own Qt and fonts. Settings and safety copies stay in this folder too.
here=$(cd "${0%/*}" && pwd -P) || exit 1
export LD_LIBRARY_PATH="$here/lib" QT_PLUGIN_PATH="$here/plugins" QT_QPA_PLATFORMTHEME=
export XDG_CONFIG_HOME="$here/settings" XDG_DATA_HOME="$here/settings" FONTCONFIG_FILE="$here/fonts/fonts.conf"
exec "$here/bin/carom" "$@"
