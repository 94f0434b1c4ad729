#include "core/io/scenes/SceneReader.h"

#include "core/io/scenes/JsonFields.h"
#include "core/io/scenes/LessonFormat.h"
#include "core/io/scenes/Migration.h"
#include "core/io/scenes/SceneFormat.h"
#include "core/io/scenes/StudentFormat.h"
#include "core/io/scenes/TrackReader.h"
#include "core/scene/Limits.h"
#include "core/scene/Validation.h"
#include "core/text/ProblemText.h"

namespace carom {

namespace {

class SceneReader {
    Q_DECLARE_TR_FUNCTIONS(carom::SceneReader)

public:
    LoadedScene read(const JsonFields& file, const Fingerprint& fingerprint);

private:
    static int versionOf(const JsonFields& file);
    Scene readScene(const JsonFields& file);
    Trials readTrials(const JsonFields& fields);
    Arena readArena(const JsonFields& fields);
    Ball readBall(const JsonFields& fields, BallIndex index);
    static Rgb readColor(const JsonFields& fields);
    SpringRelease readSpring(const JsonFields& fields, BallIndex ballCount);
    SoftContact readContact(const JsonFields& fields, BallIndex ballCount);

    QStringList m_unknownKeys;
};

LoadedScene SceneReader::read(const JsonFields& file, const Fingerprint& fingerprint)
{
    const int version = versionOf(file);
    file.noteUnknownKeys({"format",   "version", "arena",  "restitution", "wallRestitution", "stick",    "track",
                          "balls",    "springs", "method", "frameRate",   "stiffness",       "contacts", "gravity",
                          "sections", "bumpers", "pushes", "lesson",      "trials",          "report",   "student"},
                         m_unknownKeys);
    Scene scene = readScene(file);
    Trials trials = file.has("trials") ? readTrials(file.object("trials")) : Trials();
    const LessonPointer lesson =
        file.has("lesson") ? std::make_shared<const Lesson>(readLesson(file.object("lesson"), m_unknownKeys)) : nullptr;
    StudentWork work;
    if (file.has("student")) {
        work = readStudent(
            file.object("student"), lesson ? *lesson : Lesson(),
            [this](const JsonFields& row) { return readScene(row); }, m_unknownKeys);
    }
    const QStringList warnings{tr("Unknown keys were ignored: %1").arg(m_unknownKeys.join(", "))};
    return migrated(validated({std::move(scene), lesson, m_unknownKeys.isEmpty() ? QStringList() : warnings, false,
                               fingerprint, std::move(trials), std::move(work)}),
                    version);
}

Scene SceneReader::readScene(const JsonFields& file)
{
    Scene scene;
    scene.arena = readArena(file.object("arena"));
    scene.restitution = file.number("restitution", 1);
    scene.wallRestitution = file.number("wallRestitution", 1);
    scene.stick = file.flag("stick");
    scene.track = file.flag("track");
    scene.method = file.choice<Method>("method", format::methods);
    scene.frameRate = file.number("frameRate", scene.frameRate);
    scene.stiffness = file.number("stiffness", rigid);
    readTrackParts(file, scene, m_unknownKeys);

    const QJsonArray balls = file.list("balls");
    if (static_cast<std::size_t>(balls.size()) > limits::maxBalls) {
        throw FileError(describe({Problem::Kind::TooManyBalls}));
    }
    for (const auto& ball : balls) {
        const BallIndex index = scene.ballCount();
        scene.balls.push_back(readBall({ball, [index] { return tr("Ball %1").arg(index + 1); }}, index));
    }
    const QJsonArray springs = file.has("springs") ? file.list("springs") : QJsonArray();
    for (const auto& spring : springs) {
        const std::size_t number = scene.springs.size() + 1;
        scene.springs.push_back(
            readSpring({spring, [number] { return tr("Spring %1").arg(number); }}, scene.ballCount()));
    }
    const QJsonArray contacts = file.has("contacts") ? file.list("contacts") : QJsonArray();
    for (const auto& contact : contacts) {
        const std::size_t number = scene.contacts.size() + 1;
        scene.contacts.push_back(
            readContact({contact, [number] { return tr("Contact %1").arg(number); }}, scene.ballCount()));
    }
    return scene;
}

Trials SceneReader::readTrials(const JsonFields& fields)
{
    fields.noteUnknownKeys({"collisions", "seconds", "columns", "plot", "curve", "rows"}, m_unknownKeys);
    Trials trials{{}, fields.moment()};
    for (const auto& [key, names] : {std::pair("columns", &trials.addedColumns), {"plot", &trials.plot}}) {
        for (const auto& name : fields.has(key) ? fields.list(key) : QJsonArray()) {
            *names << name.toString();
        }
    }
    if (fields.has("curve")) {
        const JsonFields curve = fields.object("curve");
        curve.noteUnknownKeys({"from", "to"}, m_unknownKeys);
        trials.curve = {curve.number("from"), curve.number("to")};
    }
    for (const auto& item : fields.list("rows")) {
        const JsonFields row(item, [number = trials.nextNumber()] { return tr("Trial %1").arg(number); });
        row.noteUnknownKeys({"number", "arena", "restitution", "wallRestitution", "stick", "track", "balls", "springs",
                             "method", "frameRate", "stiffness", "contacts", "gravity", "sections", "bumpers",
                             "pushes"},
                            m_unknownKeys);
        const Trial trial{std::max(row.wholeNumber("number", 1'000'000'000), trials.nextNumber()),
                          std::make_shared<const Scene>(readScene(row))};
        if (trials.rows.size() == mostTrials || trial.scene->balls.size() > mostBallsInTrial) {
            row.refuse(tr("A file can hold %1 trials of up to %2 balls.").arg(mostTrials).arg(mostBallsInTrial));
        }
        if (const auto problem = findProblem(*trial.scene)) {
            row.refuse(describe(*problem));
        }
        trials.rows.push_back(trial);
    }
    return trials;
}

int SceneReader::versionOf(const JsonFields& file)
{
    if (file.text("format", QString()) != QLatin1String(format::name)) {
        file.refuse(tr("This is not a Carom scene: “format” must be “%1”.").arg(format::name));
    }
    const double version = file.number("version");
    if (version > format::newestVersion) {
        file.refuse(
            tr("This file was made by a newer Carom (format version %1). Update Carom to open it.").arg(version));
    }
    if (version < format::firstVersion || version != std::floor(version)) {
        file.refuse(tr("There is no format version %1.").arg(version));
    }
    return static_cast<int>(version);
}

Arena SceneReader::readArena(const JsonFields& fields)
{
    fields.noteUnknownKeys({"width", "height", "boundary"}, m_unknownKeys);
    const auto boundary = fields.choice<Boundary>("boundary", format::boundaries);
    return {fields.number("width"), fields.number("height"), boundary};
}

Ball SceneReader::readBall(const JsonFields& fields, BallIndex index)
{
    fields.noteUnknownKeys({"x", "y", "vx", "vy", "mass", "radius", "fixed", "color", "name", "thread"}, m_unknownKeys);
    return {{fields.number("x"), fields.number("y")},
            {fields.number("vx", 0), fields.number("vy", 0)},
            fields.number("mass"),
            fields.number("radius"),
            fields.flag("fixed"),
            fields.has("color") ? readColor(fields) : paletteColor(index),
            fields.text("name", QString()).toStdString(),
            fields.has("thread") ? std::optional(readThread(fields.object("thread"), m_unknownKeys)) : std::nullopt};
}

Rgb SceneReader::readColor(const JsonFields& fields)
{
    const auto color = parseColor(fields.text("color"));
    if (!color) {
        fields.refuse(tr("“color” must look like “#0072b2”."));
    }
    return *color;
}

SpringRelease SceneReader::readSpring(const JsonFields& fields, BallIndex ballCount)
{
    fields.noteUnknownKeys({"balls", "energy", "time"}, m_unknownKeys);
    const QJsonArray balls = fields.list("balls");
    const auto ballAt = [&](qsizetype place) {
        const qint64 number = balls.size() == 2 ? balls[place].toInteger() : 0;
        if (number < 1 || number > ballCount) {
            fields.refuse(describe({Problem::Kind::SpringBalls}));
        }
        return static_cast<BallIndex>(number - 1);
    };
    return {ballAt(0), ballAt(1), fields.number("energy"), fields.number("time", 0)};
}

SoftContact SceneReader::readContact(const JsonFields& fields, BallIndex ballCount)
{
    fields.noteUnknownKeys({"balls", "normal", "compression", "force", "peakForce", "elapsed", "impulse"},
                           m_unknownKeys);
    const QJsonArray balls = fields.list("balls");
    const auto ballAt = [&](qsizetype place) {
        const qint64 number = balls.size() <= 2 ? balls.at(place).toInteger() : 0;
        if (number < 1 || number > ballCount) {
            fields.refuse(tr("“balls” must name two balls of the scene, or one at a wall."));
        }
        return static_cast<BallIndex>(number - 1);
    };
    const auto vector = [&](const char* key) {
        const QJsonArray parts = fields.list(key);
        if (parts.size() != 2 || !parts[0].isDouble() || !parts[1].isDouble()) {
            fields.refuse(tr("“%1” must be a list of two numbers.").arg(key));
        }
        return Vec2{parts[0].toDouble(), parts[1].toDouble()};
    };
    const double force = fields.number("force", 0);
    return {ballAt(0),
            balls.size() == 2 ? std::optional(ballAt(1)) : std::nullopt,
            vector("normal"),
            fields.number("compression"),
            force,
            fields.number("peakForce", force),
            fields.number("elapsed", 0),
            fields.has("impulse") ? vector("impulse") : Vec2{}};
}

} // namespace

LoadedScene parseScene(const QByteArray& json)
{
    return SceneReader().read(JsonFields::parse(json), fingerprintOf(json));
}

} // namespace carom
