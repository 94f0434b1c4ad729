#include "core/io/scenes/SceneFormat.h"

#include "core/io/scenes/JsonFields.h"
#include "core/io/scenes/Migration.h"
#include "core/scene/Limits.h"
#include "core/scene/Validation.h"
#include "core/text/ProblemText.h"
#include "core/text/numbers/DisplayUnit.h"

namespace carom {

namespace {

constexpr int newestVersion = 3;
/// In the order of the Boundary enumeration.
const QStringList boundaryNames{"walls", "open", "wrap", "wall"};
/// In the order of the Look enumeration.
const QStringList lookNames{"cart", "ball", "block", "bullet"};

/// In the order of the Cover enumeration.
const QStringList coverNames{"plain", "cloth", "ice"};
/// In the order of the Editing enumeration.
const QStringList editingNames{"start", "now"};

struct SceneFormat {
    Q_DECLARE_TR_FUNCTIONS(carom::SceneFormat)
};

void arenaKeys(JsonFields& json, Arena& arena)
{
    json.required("width", arena.width);
    json.required("height", arena.height);
    json.optional("boundary").choice(arena.boundary, boundaryNames);
}

void colorKey(JsonFields& json, Rgb& color)
{
    if (const JsonValue value = json.optional("color")) {
        QString text = json.isReading() ? QString() : u'#' + QString::number(color, 16).rightJustified(6, u'0');
        value.transfer(text);
        const std::optional<Rgb> parsed = json.isReading() ? parseColor(text) : color;
        if (!parsed) {
            json.refuse(SceneFormat::tr("“color” must look like “#0072b2”."));
        }
        color = *parsed;
    }
}

void ballKeys(JsonFields& json, Ball& ball)
{
    json.required("x", ball.position.x);
    json.required("y", ball.position.y);
    json.defaulted("vx", ball.velocity.x);
    json.defaulted("vy", ball.velocity.y);
    json.required("mass", ball.mass);
    json.required("radius", ball.radius);
    json.rare("fixed", ball.fixed);
    json.optional("thread", ball.thread.has_value()).object([&](JsonFields& thread) {
        thread.required("length", engaged(ball.thread).length);
        thread.required("restX", engaged(ball.thread).restX);
    });
    json.rare("name", ball.name);
    colorKey(json, ball.color);
}

/// The numbers of two among `count` balls. The second may be missing only if it is an optional.
template <typename Second>
void pairKey(JsonFields& json, BallIndex& first, Second& second, std::size_t count, const Text& fault)
{
    const JsonValue list = json.required("balls");
    const bool needsSecond = std::optional<BallIndex>(second).has_value();
    if (json.isReading() && list.givenLength() != 2 && (list.givenLength() != 1 || needsSecond)) {
        json.refuse(fault());
    }
    const auto ball = [&](const JsonValue& item, std::size_t place) {
        const qint64 number = item.given().toInteger();
        if (json.isReading() && (number < 1 || std::cmp_greater(number, count))) {
            json.refuse(fault());
        }
        item.index(place == 0 ? first : engaged(second), count);
    };
    list.list(needsSecond ? 2 : 1, ball, JsonLayout::Line);
}

void springKeys(JsonFields& json, SpringRelease& spring, std::size_t ballCount)
{
    pairKey(json, spring.first, spring.second, ballCount, [] { return describe({Problem::Kind::SpringBalls}); });
    json.required("energy", spring.energy);
    json.defaulted("time", spring.time);
}

void contactKeys(JsonFields& json, SoftContact& contact, std::size_t ballCount)
{
    pairKey(json, contact.ball, contact.other, ballCount,
            [] { return SceneFormat::tr("“balls” must name two balls of the scene, or one at a wall."); });
    json.required("normal", contact.normal);
    json.required("compression", contact.compression);
    const bool hasBegun = contact.peakForce > 0 || contact.elapsed != 0 || contact.impulse != Vec2{};
    json.optional("force", hasBegun).transfer(contact.force);
    contact.peakForce = json.isReading() ? contact.force : contact.peakForce;
    json.optional("peakForce", hasBegun).transfer(contact.peakForce);
    json.optional("elapsed", hasBegun).transfer(contact.elapsed);
    json.optional("impulse", hasBegun).transfer(contact.impulse);
    if (const JsonValue wall = json.optional("wall", contact.wall.has_value())) {
        wall.index(engaged(contact.wall), limits::maxWalls);
    }
    json.rare("bearing", contact.isBearing);
}

void wallKeys(JsonFields& json, Wall& wall)
{
    json.required("from", wall.from);
    json.required("to", wall.to);
    json.rare("restitution", wall.restitution);
}

void sectionKeys(JsonFields& json, Section& section)
{
    json.required("length", section.length);
    json.defaulted("slope", section.slope);
    json.defaulted("friction", section.friction);
}

void bumperKeys(JsonFields& json, Bumper& bumper)
{
    pairKey(json, bumper.first, bumper.second, limits::maxBalls,
            [] { return SceneFormat::tr("“balls” must be the numbers of two carts."); });
    json.rare("restitution", bumper.restitution);
    json.rare("stick", bumper.stick);
    json.rare("stiffness", bumper.stiffness);
}

void pushKeys(JsonFields& json, Push& push)
{
    json.optional("ball").index(push.ball, limits::maxBalls);
    json.required("force", push.force);
    json.defaulted("from", push.from);
    json.required("until", push.until);
}

/// Whether the parts fit the scene is left to validation.
void partsKeys(JsonFields& json, Rules& rules, std::size_t ballCount)
{
    const auto parts = [&](const char* key, auto& all, const Text& numbered, const auto& keys) {
        json.optional(key, !all.empty()).objects(all, numbered, keys);
    };
    parts(
        "springs", rules.springs, [] { return SceneFormat::tr("Spring %1"); },
        [&](JsonFields& part, SpringRelease& spring) { springKeys(part, spring, ballCount); });
    json.rare("gravity", rules.gravity, usualGravity);
    json.rare("friction", rules.friction);
    json.rare("upright", rules.isFromSide);
    json.optional("cover", rules.cover != Cover::Plain).choice(rules.cover, coverNames);
    json.optional("ring", rules.ring.has_value()).object([&](JsonFields& ring) {
        ring.required("x", engaged(rules.ring).centre.x);
        ring.required("y", engaged(rules.ring).centre.y);
        ring.required("radius", engaged(rules.ring).radius);
    });
    parts("walls", rules.walls, [] { return SceneFormat::tr("Wall %1"); }, wallKeys);
    parts("sections", rules.sections, [] { return SceneFormat::tr("Section %1"); }, sectionKeys);
    parts("bumpers", rules.bumpers, [] { return SceneFormat::tr("Bumper %1"); }, bumperKeys);
    parts("pushes", rules.pushes, [] { return SceneFormat::tr("Push %1"); }, pushKeys);
    parts(
        "contacts", rules.contacts, [] { return SceneFormat::tr("Contact %1"); },
        [&](JsonFields& part, SoftContact& contact) { contactKeys(part, contact, ballCount); });
}

void unitKeys(JsonFields& json, DisplayUnits& units)
{
    // In the order of the Dimension enumeration, from Mass on.
    constexpr std::array keys{"mass",    "length", "time",  "speed",     "acceleration", "momentum",
                              "impulse", "energy", "force", "stiffness", "frequency",    "angle"};
    for (int place = 1; const char* key : keys) {
        const auto dimension = static_cast<Dimension>(place++);
        if (const JsonValue value = json.optional(key, units.contains(dimension))) {
            QStringList symbols;
            std::ranges::transform(DisplayUnit::all(dimension), std::back_inserter(symbols), &DisplayUnit::symbol);
            qsizetype chosen = std::max<qsizetype>(0, symbols.indexOf(QString::fromStdString(units[dimension])));
            value.choice(chosen, symbols);
            units[dimension] = symbols.at(chosen).toStdString();
        }
    }
}

/// All rules but the parts.
void settingsKeys(JsonFields& json, Rules& rules)
{
    json.required("arena").object([&](JsonFields& arena) { arenaKeys(arena, rules.arena); });
    json.defaulted("restitution", rules.restitution);
    json.defaulted("wallRestitution", rules.wallRestitution);
    json.rare("stiffness", rules.stiffness, rigid);
    json.rare("stick", rules.stick);
    json.rare("track", rules.track);
    const bool hasMethod = rules.method != Method::Exact || rules.frameRate != Rules().frameRate;
    json.optional("method", hasMethod).choice(rules.method, format::methods);
    json.optional("frameRate", hasMethod).transfer(rules.frameRate);
}

/// The numbers of some among `count` balls, which are read into ascending order.
void ballListKey(JsonFields& json, const char* key, std::vector<BallIndex>& balls, std::size_t count)
{
    const auto ball = [&](const JsonValue& item, std::size_t place) {
        item.index(json.isReading() ? balls.emplace_back() : balls[place], count);
    };
    json.optional(key, !balls.empty()).list(balls.size(), ball, JsonLayout::Line);
    std::ranges::sort(balls);
    balls.erase(std::ranges::unique(balls).begin(), balls.end());
}

/// `count` follows the number of balls from change to change. Whether the values fit shows when the run gets there.
void changeKeys(JsonFields& json, Change& change, std::size_t& count)
{
    json.required("time", change.time);
    ballListKey(json, "removed", change.removed, count);
    count -= change.removed.size();
    json.optional("balls", !change.balls.empty())
        .objects(
            change.balls, {},
            [&](JsonFields& fields, BallChange& ball) {
                fields.required("ball").index(ball.ball, count);
                fields.rare("position", ball.position);
                fields.rare("velocity", ball.velocity);
                fields.rare("mass", ball.mass);
                fields.rare("radius", ball.radius);
                fields.rare("fixed", ball.fixed);
            },
            JsonLayout::Line, JsonLayout::Line);
    json.optional("added", !change.added.empty()).objects(change.added, {}, [&](JsonFields& fields, Ball& ball) {
        ball.color = fields.isReading() ? paletteColor(static_cast<BallIndex>(count)) : ball.color;
        ballKeys(fields, ball);
        fields.optional("look", ball.look != Look::Cart).choice(ball.look, lookNames);
        ++count;
    });
    ballListKey(json, "held", change.held, count);
    json.optional("rules", change.rules != nullptr).object([&](JsonFields& fields) {
        Rules rules = change.rules ? *change.rules : Rules();
        settingsKeys(fields, rules);
        partsKeys(fields, rules, count);
        if (!rules.springs.empty() || !rules.pushes.empty() || !rules.contacts.empty()) {
            fields.refuse(describe({Problem::Kind::ChangeDoesNotFit}));
        }
        change.rules = std::make_shared<const Rules>(std::move(rules));
    });
}

void changesKey(JsonFields& json, Changes& changes, std::size_t ballsAtStart)
{
    const std::vector<const Change*> written = changes.from(0);
    const JsonValue list = json.optional("changes", !written.empty());
    if (list.givenLength() > limits::maxChanges) {
        json.refuse(describe({Problem::Kind::TooManyChanges}));
    }
    std::size_t count = ballsAtStart;
    list.list(written.size(), [&](const JsonValue& item, std::size_t index) {
        const auto keys = [&](JsonFields& fields) {
            Change change = fields.isReading() ? Change() : *written[index];
            changeKeys(fields, change, count);
            if (fields.isReading()) {
                if (!limits::isBetween(change.time, changes.empty() ? 0 : changes.last().time, limits::maxTime)) {
                    fields.refuse(
                        SceneFormat::tr("“time” must not be negative, or earlier than that of the change before."));
                }
                changes = changes.with(std::move(change));
            }
        };
        item.object(keys, JsonLayout::Line, [index] { return SceneFormat::tr("Change %1").arg(index + 1); });
    });
    if (json.isReading() && !changes.areWithinLimits(ballsAtStart)) {
        json.refuse(describe({Problem::Kind::TooManyChanges}));
    }
}

void sceneKeys(JsonFields& json, Scene& scene, bool namesEditing = false)
{
    settingsKeys(json, scene);
    json.optional("units", !scene.units.empty()).object([&](JsonFields& units) { unitKeys(units, scene.units); });

    json.optional("editing", namesEditing || scene.editing != Editing::AtStart).choice(scene.editing, editingNames);
    json.rare("sizeFollowsMass", scene.sizeFollowsMass);
    const JsonValue balls = json.required("balls");
    const std::size_t count = balls.givenLength();
    if (count > limits::maxBalls) {
        throw FileError(describe({Problem::Kind::TooManyBalls}));
    }
    scene.balls.reserve(count);
    while (scene.balls.size() < count) {
        const Rgb color = paletteColor(scene.ballCount());
        scene.balls.emplace_back().color = color;
    }
    partsKeys(json, scene, scene.balls.size());
    std::vector<Ball*> withoutLook;
    const auto keys = [&](JsonFields& fields, Ball& ball) {
        ballKeys(fields, ball);
        // A cart on the rail has the key too, so that reading never has to guess again.
        if (const JsonValue look = fields.optional("look", ball.look != Look::Cart || standsOnRail(scene, ball))) {
            look.choice(ball.look, lookNames);
        } else if (scene.track) {
            withoutLook.push_back(&ball);
        }
    };
    balls.objects(scene.balls, [] { return SceneFormat::tr("Ball %1"); }, keys);
    guessLooks(scene, withoutLook);
}

void trialsKeys(JsonFields& json, Trials& trials)
{
    constexpr int highestNumber = 1'000'000'000;
    momentKeys(json, trials.end);
    json.defaulted("columns", trials.addedColumns);
    json.defaulted("plot", trials.plot);
    json.optional("curve", trials.curve.has_value()).object([&](JsonFields& curve) {
        curve.required("from", engaged(trials.curve).first);
        curve.required("to", engaged(trials.curve).second);
    });
    json.required("rows").list(trials.rows.size(), [&](const JsonValue& item, std::size_t index) {
        const int next = index == 0 ? 1 : trials.rows[index - 1].number + 1;
        Trial& trial = json.isReading() ? trials.rows.emplace_back() : trials.rows[index];
        const auto keys = [&](JsonFields& row) {
            row.optional("number").wholeNumber(trial.number, highestNumber);
            trial.number = std::max(trial.number, next);
            innerSceneKeys(row, trial.scene);
            if (row.isReading() && (index == mostTrials || trial.scene->balls.size() > mostBallsInTrial)) {
                row.refuse(SceneFormat::tr("A file can hold %1 trials of up to %2 balls.")
                               .arg(mostTrials)
                               .arg(mostBallsInTrial));
            }
        };
        item.object(keys, JsonLayout::Block, [next] { return SceneFormat::tr("Trial %1").arg(next); });
    });
}

int versionKeys(JsonFields& json)
{
    QString name = json.isReading() ? "" : format::name;
    json.defaulted("format", name);
    if (name != format::name) {
        json.refuse(SceneFormat::tr("This is not a Carom scene: “format” must be “%1”.").arg(format::name));
    }
    double version = newestVersion;
    json.required("version", version);
    if (version > newestVersion) {
        json.refuse(SceneFormat::tr("This file was made by a newer Carom (format version %1). Update Carom to open it.")
                        .arg(version));
    }
    if (version < 1 || version != std::floor(version)) {
        json.refuse(SceneFormat::tr("There is no format version %1.").arg(version));
    }
    return static_cast<int>(version);
}

} // namespace

int fileKeys(JsonFields& json, LoadedScene& file)
{
    const int version = versionKeys(json);
    // Whoever writes changes into a file means them to act, unless it says otherwise.
    if (json.isReading() && json.optional("changes")) {
        file.scene.editing = Editing::Now;
    }
    sceneKeys(json, file.scene, !file.changes.empty());
    changesKey(json, file.changes, file.scene.balls.size());
    json.optional("task", file.task != nullptr)
        .object(
            [&](JsonFields& inner) {
                Task task = file.task ? *file.task : Task();
                taskKeys(inner, task);
                file.task = std::make_shared<const Task>(std::move(task));
            },
            JsonLayout::Block);
    Lesson lesson = file.lesson ? *file.lesson : Lesson();
    if (const JsonValue value = json.optional("lesson", file.lesson != nullptr)) {
        value.object([&](JsonFields& inner) { lessonKeys(inner, lesson); }, JsonLayout::Block);
        file.lesson = std::make_shared<const Lesson>(lesson);
    }
    json.optional("trials", !file.trials.rows.empty() || file.trials.curve)
        .object([&](JsonFields& inner) { trialsKeys(inner, file.trials); }, JsonLayout::Block);
    json.optional(studentKey, file.work != StudentWork())
        .object([&](JsonFields& inner) { studentKeys(inner, file.work, lesson); }, JsonLayout::Block);
    measurementKey(json, file.measurement);
    return version;
}

void innerSceneKeys(JsonFields& json, ScenePointer& scene)
{
    Scene copy = scene ? *scene : Scene();
    sceneKeys(json, copy);
    if (json.isReading()) {
        if (const auto problem = findProblem(copy)) {
            json.refuse(describe(*problem));
        }
        scene = std::make_shared<const Scene>(std::move(copy));
    }
}

void momentKeys(JsonFields& json, Moment& moment)
{
    int collision = moment.collision().value_or(1);
    std::optional<double> seconds = moment.time();
    json.optional("collisions", !seconds).wholeNumber(collision, mostCollisionsToCount);
    json.rare("seconds", seconds);
    if (json.isReading() && seconds && (*seconds <= 0 || *seconds > limits::maxTime)) {
        json.refuse(SceneFormat::tr("“seconds” must be a positive time."));
    }
    moment = seconds ? Moment::atTime(*seconds) : Moment::atCollision(collision);
}

} // namespace carom
