set(CMAKE_AUTOMOC ON)

carom_layer(carom_ui_common common carom_model Qt6::Widgets Qt6::Svg)
carom_layer(carom_arena arena carom_ui_common)
carom_layer(carom_charts charts carom_ui_common)
target_link_libraries(carom_charts PRIVATE Qt6::Charts)
carom_layer(carom_panels panels carom_ui_common)
carom_layer(carom_print print carom_arena carom_charts)
carom_layer(carom_shell shell carom_print carom_panels)

# These only wait for the user.
foreach(layer carom_panels carom_print carom_shell)
    carom_optimise(${layer} -O1)
endforeach()
