#include "tests/fuzz/Parsers.h"

#include "core/io/AnyFile.h"
#include "core/io/ParticleReader.h"
#include "core/io/SceneReader.h"
#include "core/io/SceneWriter.h"
#include "core/study/Formula.h"
#include "core/text/ValueInput.h"

namespace carom::test {

bool survivesParsers(const QByteArray& bytes, const QByteArray& only)
{
    const auto wanted = [&](const char* name) { return only.isEmpty() || only == name; };
    const QString text = QString::fromUtf8(bytes);
    if (wanted("number")) {
        parseValue(text.left(100), u"m/s");
    }
    if (wanted("formula")) {
        const Variables variables = [](const QString& name) {
            return name.size() < 3 ? std::optional(2.0) : std::nullopt;
        };
        evaluate(text, variables);
        fillIn(text, variables);
    }
    std::optional<LoadedScene> loaded;
    try {
        if (only == "particles") {
            loaded = validated(readParticles(bytes).value_or(LoadedScene()));
        } else if (wanted("table") || (only == "scene" && bytes.startsWith('{'))) {
            loaded = parseAny(bytes);
        }
    } catch (const FileError&) {
        return true;
    }
    return !loaded || moveAlike(parseScene(sceneToJson(loaded->scene, loaded->lesson)).scene, loaded->scene);
}

} // namespace carom::test
