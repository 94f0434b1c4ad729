carom_layer(carom_scene scene)
carom_layer(carom_physics physics carom_scene)
carom_optimise(carom_physics -O3 -fno-math-errno)
carom_layer(carom_text text carom_physics Qt6::Core)
carom_layer(carom_lesson lesson carom_text)
carom_layer(carom_io io carom_lesson)

set(CMAKE_AUTOMOC ON)
carom_layer(carom_model model carom_io Qt6::Gui)
