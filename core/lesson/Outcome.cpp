#include "core/lesson/Outcome.h"

#include "core/physics/GasState.h"
#include "core/physics/Viewpoint.h"
#include "core/scene/Scales.h"
#include "core/text/Formatting.h"

#include <QRegularExpression>

namespace carom {

namespace {

constexpr double noValue = std::numeric_limits<double>::quiet_NaN();
/// Time units for which a collision is waited for.
constexpr double longestWait = 1000;

/// Such as vx2'.
struct Name {
    QString quantity;
    std::optional<BallIndex> ball{};
    bool atEnd = false;
};

Name partsOf(const QString& name)
{
    static const QRegularExpression parts("^([A-Za-z]+)([0-9]{0,7})('?)$");
    const QRegularExpressionMatch match = parts.match(name);
    return {match.captured(1),
            match.capturedLength(2) > 0 ? std::optional(match.captured(2).toUInt() - 1) : std::nullopt,
            match.capturedLength(3) > 0};
}

QStringList answerFormulas(const Question& question)
{
    QStringList formulas;
    if (question.kind == Question::Kind::Number) {
        formulas << question.formula;
    }
    for (const Choice& choice : question.choices) {
        formulas << choice.when;
    }
    return formulas;
}

std::optional<double> lookUp(const QString& name, const QMap<QString, double>& values)
{
    return values.contains(name) ? std::optional(values[name]) : std::nullopt;
}

} // namespace

Outcome::Outcome(const ScenePointer& scene, const Question& question, bool centreOfMassFrame,
                 const KeepGoing& keepGoing)
    : m_scene(scene), m_momentumScale(10 * scalesOf(*scene).momentum), m_seconds(question.seconds),
      m_starOutdated(question.starOutdated)
{
    const Viewpoint viewpoint = Viewpoint::of(*scene, centreOfMassFrame);
    const double timeUnit = scalesOf(*scene).timeUnit;
    Timeline timeline(scene);
    std::optional<double> lastCollision;
    for (int count = 0; !question.seconds && count < question.collisions && m_complete; ++count) {
        m_complete =
            timeline.seekNextImpact(lastCollision.value_or(-1), longestWait * timeUnit, keepGoing) && keepGoing();
        if (timeline.impactsAt(timeline.timeReached()).empty() || timeline.stopReason()) {
            break;
        }
        lastCollision = timeline.timeReached();
    }
    m_complete =
        m_complete && timeline.seek(question.seconds.value_or(lastCollision.value_or(5 * timeUnit)), keepGoing);
    m_before = viewpoint.seen(startFrame(*scene));
    m_after = viewpoint.seen(timeline.frame());
    for (const Impact& impact : timeline.impactsAt(m_after.time)) {
        m_impacts.push_back(viewpoint.seen(impact));
    }
}

std::optional<double> Outcome::valueOf(const QString& name) const
{
    if (name == "t'" && !m_complete && m_seconds) {
        return m_seconds;
    }
    const auto [quantity, ball, atEnd] = partsOf(name);
    const Frame& frame = atEnd ? m_after : m_before;
    const std::optional<double> value = ball ? ofBall(quantity, *ball, frame) : ofAll(quantity, frame);
    const bool missing = (atEnd && !m_complete) || (ball && *ball >= m_scene->ballCount());
    return value && missing ? noValue : value;
}

std::optional<double> Outcome::ofBall(const QString& name, BallIndex ball, const Frame& frame) const
{
    // For a missing ball, only whether the name is known matters.
    const bool exists = ball < m_scene->ballCount();
    const Ball given = exists ? m_scene->balls[ball] : Ball();
    const double mass = given.mass;
    const auto [position, exact] = exists ? frame.balls[ball] : BallState();
    const Vec2 velocity{withoutNoise(exact.x, maxNorm(exact)), withoutNoise(exact.y, maxNorm(exact))};
    return lookUp(name, {{"m", mass},
                         {"r", given.radius},
                         {"x", position.x},
                         {"y", position.y},
                         {"vx", velocity.x},
                         {"vy", velocity.y},
                         {"v", length(velocity)},
                         {"px", mass * velocity.x},
                         {"py", mass * velocity.y},
                         {"p", mass * length(velocity)},
                         {"E", kineticEnergy(mass, velocity)},
                         {"turn", exists ? degreesBetween(m_before.balls[ball].velocity, velocity) : 0}});
}

std::optional<double> Outcome::ofAll(const QString& name, const Frame& frame) const
{
    const Totals& totals = frame.totals;
    const auto clean = [this](double momentum) { return withoutNoise(momentum, m_momentumScale); };
    if (name == "moving") {
        return std::ranges::count_if(frame.balls, [](const BallState& ball) { return ball.velocity != Vec2{}; });
    }
    if (name.startsWith("mean") || name.startsWith("right")) {
        const GasState gas = gasStateOf(*m_scene, frame);
        const std::size_t which = name.endsWith('B') ? 1 : 0;
        if (!name.endsWith('A') && !name.endsWith('B')) {
            return std::nullopt;
        }
        if (which >= gas.kinds.size()) {
            return noValue;
        }
        const KindOfBall& kind = gas.kinds[which];
        return lookUp(name.chopped(1),
                      {{"meanv", kind.meanSpeed()},
                       {"meanE", kind.meanEnergy()},
                       {"meanm", kind.mass},
                       {"right", static_cast<double>(kind.onRight) / static_cast<double>(kind.speeds.size())}});
    }
    if (name == "theta") {
        return frame.balls.size() >= 2 ? degreesBetween(frame.balls[0].velocity, frame.balls[1].velocity) : noValue;
    }
    return lookUp(name, {{"t", frame.time},
                         {"e", m_scene->restitution},
                         {"rate", m_scene->frameRate},
                         {"N", m_scene->ballCount()},
                         {"px", clean(totals.momentum.x)},
                         {"py", clean(totals.momentum.y)},
                         {"p", clean(length(totals.momentum))},
                         {"E", totals.kineticEnergy},
                         {"Q", totals.energyConverted},
                         {"wallx", clean(totals.momentumToWalls.x)},
                         {"wally", clean(totals.momentumToWalls.y)},
                         {"collisions", static_cast<double>(totals.ballCollisions + totals.wallCollisions)}});
}

std::optional<double> Outcome::evaluate(const QString& formula) const
{
    return carom::evaluate(formula, [this](const QString& name) { return valueOf(name); });
}

QString Outcome::fillIn(const Wording& wording) const
{
    // A ball stays on one line with its number.
    static const QRegularExpression beforeNumber("(?<=[Bb]all|Kugel|小球) (?=[0-9])");
    return carom::fillIn(wording.text(), [this](const QString& name) { return valueOf(name); })
        .replace(beforeNumber, QString(QChar::Nbsp));
}

QString Outcome::answerTo(const Question& question) const
{
    const auto written = [this](const QString& formula) {
        const auto value = evaluate(formula);
        return value ? formatNumber(*value, 5) : QStringLiteral("?");
    };
    QStringList right;
    switch (question.kind) {
    case Question::Kind::Number:
        return withUnit(written(question.formula), question.unit);
    case Question::Kind::Arrow:
        return withUnit(formatPair(written(QStringLiteral("vx%1'").arg(question.ball + 1)),
                                   written(QStringLiteral("vy%1'").arg(question.ball + 1))),
                        units::speed);
    case Question::Kind::Choice:
        for (const Choice& choice : question.choices) {
            if (isRight(choice)) {
                right << fillIn(choice.text);
            }
        }
        return right.join(" / ");
    case Question::Kind::Open:
        break;
    }
    return {};
}

bool Outcome::lacksBallFor(const Question& question) const
{
    bool lacks = question.kind == Question::Kind::Arrow && question.ball >= m_scene->ballCount();
    const Variables noting = [&](const QString& name) {
        const std::optional<double> value = valueOf(name);
        const std::optional<BallIndex> ball = partsOf(name).ball;
        lacks = lacks || (value && ball && *ball >= m_scene->ballCount());
        return value;
    };
    QStringList texts{question.text.text(), question.explanation.text()};
    for (const Choice& choice : question.choices) {
        texts << choice.text.text();
    }
    carom::fillIn(texts.join('\n'), noting);
    for (const QString& formula : answerFormulas(question)) {
        carom::evaluate(formula, noting);
    }
    return lacks;
}

bool Outcome::knows(const QString& formula) const
{
    return isWellFormed(formula, [this](const QString& name) {
        const std::optional<double> value = valueOf(name);
        return value && std::isnan(*value) ? std::nullopt : value;
    });
}

QStringList faultyFormulas(const Scene& scene, const Lesson& lesson)
{
    QStringList formulas;
    for (const Question& question : lesson.questions) {
        formulas += answerFormulas(question);
    }
    Question atOnce;
    atOnce.seconds = 0;
    const Outcome start(std::make_shared<const Scene>(scene), atOnce, false);
    formulas.removeIf([&](const QString& formula) { return start.knows(formula); });
    return formulas;
}

QStringList namesLackingPrime(const Lesson& lesson)
{
    QStringList names;
    const Variables noting = [&](const QString& name) {
        static const QStringList zeroAtStart{"Q", "wallx", "wally", "collisions", "t", "turn"};
        if (const Name parts = partsOf(name); !parts.atEnd && zeroAtStart.contains(parts.quantity)) {
            names << name;
        }
        return 1.0;
    };
    QStringList texts =
        lesson.title.versions.values() + lesson.notes.versions.values() + lesson.tryThis.versions.values();
    for (const Question& question : lesson.questions) {
        texts += question.text.versions.values() + question.explanation.versions.values();
        for (const Choice& choice : question.choices) {
            texts += choice.text.versions.values();
        }
        for (const QString& formula : answerFormulas(question)) {
            evaluate(formula, noting);
        }
    }
    for (const QString& text : std::as_const(texts)) {
        fillIn(text, noting);
    }
    names.removeDuplicates();
    return names;
}

} // namespace carom
