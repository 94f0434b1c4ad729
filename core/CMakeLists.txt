carom_layer(carom_scene scene)
carom_layer(carom_physics physics carom_scene)
# The engine's small steps are spread over several files; as one unit they can be inlined into each other.
set_target_properties(carom_physics PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(carom_physics PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<BOOL:${MSVC}>>>:-O3 -fno-math-errno>)

carom_layer(carom_text text carom_physics Qt6::Core)
target_precompile_headers(carom_text PRIVATE <QtCore>)

carom_layer(carom_lesson lesson carom_text)
carom_layer(carom_io io carom_lesson)
target_precompile_headers(carom_lesson REUSE_FROM carom_text)
target_precompile_headers(carom_io REUSE_FROM carom_text)

set(CMAKE_AUTOMOC ON)
carom_layer(carom_model model carom_io Qt6::Gui)
target_precompile_headers(carom_model PRIVATE <QtCore> <QUndoStack>)
