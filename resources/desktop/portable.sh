#!/bin/sh
# Starts the Carom in this folder with its own Qt and fonts. Settings and safety copies stay in this folder too.
here=$(dirname "$(readlink -f -- "$0")")
# Carom puts these back once it has started, or the programs that it opens would load its libraries and fonts.
for name in LD_LIBRARY_PATH FONTCONFIG_FILE QT_PLUGIN_PATH QT_QPA_PLATFORM_PLUGIN_PATH QT_STYLE_OVERRIDE \
    QT_QPA_PLATFORMTHEME; do
    eval "export CAROM_OUTER_$name=\"\${$name+=\$$name}\""
done
# The machine's own plugins and styles belong to another Qt. bin/qt.conf points to the ones that came along.
unset QT_PLUGIN_PATH QT_QPA_PLATFORM_PLUGIN_PATH QT_STYLE_OVERRIDE
export LD_LIBRARY_PATH="$here/lib" QT_QPA_PLATFORMTHEME= FONTCONFIG_FILE="$here/fonts/fonts.conf"
export CAROM_SETTINGS="${CAROM_SETTINGS:-$here/settings}"
exec "$here/bin/carom" "$@"
