#include "tests/fuzz/Parsers.h"

#include "core/io/AnyFile.h"
#include "core/io/SceneWriter.h"
#include "core/lesson/Formula.h"
#include "core/text/NumberInput.h"

namespace carom::test {

bool survivesParsers(const QByteArray& bytes)
{
    const QString text = QString::fromUtf8(bytes);
    const Variables variables = [](const QString& name) { return name.size() < 3 ? std::optional(2.0) : std::nullopt; };
    parseNumber(text.left(100));
    evaluate(text, variables);
    fillIn(text, variables);
    LoadedScene loaded;
    try {
        loaded = parseAny(bytes);
    } catch (const FileError&) {
        return true;
    }
    return moveAlike(parseScene(sceneToJson(loaded.scene, loaded.lesson)).scene, loaded.scene);
}

} // namespace carom::test
