#include "core/io/LoadedScene.h"

#include "core/io/scenes/SceneFormat.h"
#include "core/scene/Validation.h"
#include "core/text/ProblemText.h"

#include <QRegularExpression>

namespace carom {

std::optional<Rgb> parseColor(QString text)
{
    static const QRegularExpression shortForm("^#(.)(.)(.)$");
    static const QRegularExpression longForm("^#[0-9a-fA-F]{6}\\z");
    text.replace(shortForm, R"(#\1\1\2\2\3\3)");
    return text.contains(longForm) ? std::optional(text.mid(1).toUInt(nullptr, 16)) : std::nullopt;
}

LoadedScene validated(LoadedScene loaded)
{
    const auto problem = findProblem(loaded.scene);
    if (problem && (problem->kind == Problem::Kind::Overlap || problem->kind == Problem::Kind::InWall)) {
        throw OverlapError(describe(*problem), std::move(loaded));
    }
    if (problem) {
        throw FileError(describe(*problem));
    }
    if (loaded.lesson) {
        loaded.warnings += warningsAbout(*loaded.lesson, loaded.scene);
    }
    return loaded;
}

} // namespace carom
