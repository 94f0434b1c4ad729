#include "core/io/scenes/TrackReader.h"

#include "core/scene/Limits.h"

namespace carom {

namespace {

struct TrackReader {
    Q_DECLARE_TR_FUNCTIONS(carom::TrackReader)

public:
    static void read(const JsonFields& file, Scene& scene, QStringList& unknownKeys);
    static Bumper bumperOf(const JsonFields& fields);
};

Bumper TrackReader::bumperOf(const JsonFields& fields)
{
    const QJsonArray balls = fields.list("balls");
    const auto ballAt = [&](qsizetype place) {
        const qint64 number = balls.size() == 2 ? balls[place].toInteger() : 0;
        if (number < 1 || number > static_cast<qint64>(limits::maxBalls)) {
            fields.refuse(tr("“balls” must be the numbers of two carts."));
        }
        return static_cast<BallIndex>(number - 1);
    };
    const auto ifGiven = [&](const char* key) {
        return fields.has(key) ? std::optional(fields.number(key)) : std::nullopt;
    };
    return {ballAt(0), ballAt(1), ifGiven("restitution"),
            fields.has("stick") ? std::optional(fields.flag("stick")) : std::nullopt, ifGiven("stiffness")};
}

void TrackReader::read(const JsonFields& file, Scene& scene, QStringList& unknownKeys)
{
    const auto listOf = [&](const char* key) { return file.has(key) ? file.list(key) : QJsonArray(); };
    scene.gravity = file.number("gravity", usualGravity);
    for (const auto& item : listOf("sections")) {
        const JsonFields fields(item, [number = scene.sections.size() + 1] { return tr("Section %1").arg(number); });
        fields.noteUnknownKeys({"length", "slope", "friction"}, unknownKeys);
        scene.sections.push_back({fields.number("length"), fields.number("slope", 0), fields.number("friction", 0)});
    }
    for (const auto& item : listOf("bumpers")) {
        const JsonFields fields(item, [number = scene.bumpers.size() + 1] { return tr("Bumper %1").arg(number); });
        fields.noteUnknownKeys({"balls", "restitution", "stick", "stiffness"}, unknownKeys);
        scene.bumpers.push_back(bumperOf(fields));
    }
    for (const auto& item : listOf("pushes")) {
        const JsonFields fields(item, [number = scene.pushes.size() + 1] { return tr("Push %1").arg(number); });
        fields.noteUnknownKeys({"ball", "force", "from", "until"}, unknownKeys);
        scene.pushes.push_back({static_cast<BallIndex>(fields.wholeNumber("ball", limits::maxBalls) - 1),
                                fields.number("force"), fields.number("from", 0), fields.number("until")});
    }
}

} // namespace

void readTrackParts(const JsonFields& file, Scene& scene, QStringList& unknownKeys)
{
    TrackReader::read(file, scene, unknownKeys);
}

Pendulum readThread(const JsonFields& fields, QStringList& unknownKeys)
{
    fields.noteUnknownKeys({"length", "restX"}, unknownKeys);
    return {fields.number("length"), fields.number("restX")};
}

} // namespace carom
