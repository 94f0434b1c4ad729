carom_layer(carom_scene scene)
carom_layer(carom_physics physics carom_scene)

carom_layer(carom_text text carom_physics Qt6::Core)
target_precompile_headers(carom_text PRIVATE <QtCore>)

carom_layer(carom_lesson lesson carom_text)
carom_layer(carom_io io carom_lesson)
target_precompile_headers(carom_lesson REUSE_FROM carom_text)
target_precompile_headers(carom_io REUSE_FROM carom_text)

set(CMAKE_AUTOMOC ON)
carom_layer(carom_model model carom_io Qt6::Gui)
target_precompile_headers(carom_model PRIVATE <QtCore> <QUndoStack>)
