#include "core/lesson/Lesson.h"

#include "core/text/Language.h"

#include <QLocale>

namespace carom {

namespace {

double* fieldOf(Ball& ball, const QString& key)
{
    const QMap<QString, double*> fields{{"x", &ball.position.x},  {"y", &ball.position.y}, {"vx", &ball.velocity.x},
                                        {"vy", &ball.velocity.y}, {"mass", &ball.mass},    {"radius", &ball.radius}};
    return fields.value(key);
}

double* fieldOf(Scene& scene, const QString& key)
{
    const QMap<QString, double*> fields{{"restitution", &scene.restitution},
                                        {"wallRestitution", &scene.wallRestitution},
                                        {"frameRate", &scene.frameRate}};
    return fields.value(key);
}

/// The code under which the wording has, or would have, the present language.
QString presentCode(const Wording& wording)
{
    for (const QString& code : wording.versions.keys()) {
        if (!code.isEmpty() && QLocale(code).language() == QLocale().language()) {
            return code;
        }
    }
    return codeOf(currentLanguage());
}

} // namespace

Wording Wording::inAnyLanguage(const QString& text)
{
    return text.isEmpty() ? Wording() : Wording{{{QString(), text}}};
}

QString Wording::text() const
{
    return versions.isEmpty() ? QString() : versions.value(presentCode(*this), versions.value("en", versions.first()));
}

Wording Wording::rewritten(const QString& text) const
{
    // Text boxes give back no-break spaces as plain ones.
    if (text == this->text() || text == this->text().replace(QChar::Nbsp, ' ')) {
        return *this;
    }
    if (text.isEmpty() || versions.isEmpty() || versions.lastKey().isEmpty()) {
        return inAnyLanguage(text);
    }
    Wording result = *this;
    result.versions[presentCode(*this)] = text;
    return result;
}

bool isSettable(const QString& key, bool ofBall)
{
    Ball ball;
    Scene scene;
    return (ofBall ? fieldOf(ball, key) : fieldOf(scene, key)) != nullptr;
}

Edit setUpFor(const Question& question)
{
    std::vector<Edit> all;
    all.reserve(question.assignments.size());
    for (const Assignment& assignment : question.assignments) {
        const auto set = [assignment](auto& owner) { *fieldOf(owner, assignment.key) = assignment.value; };
        all.push_back(assignment.ball ? edits::changeBall(*assignment.ball, set) : edits::changeScene(set));
    }
    if (question.method) {
        all.push_back(edits::changeScene([method = *question.method](Scene& scene) { scene.method = method; }));
    }
    return edits::inTurn(std::move(all));
}

Edit takeBackSetUp(std::vector<Question> asked, const Scene& original)
{
    return edits::changeScene([asked = std::move(asked), original](Scene& scene) {
        Scene before = original;
        Scene after = original;
        for (const Question& question : asked) {
            setUpFor(question)(after);
        }
        for (const Question& question : asked) {
            for (const Assignment& assignment : question.assignments) {
                const std::optional<BallIndex> ball = assignment.ball;
                const auto field = [&](Scene& owner) {
                    return ball ? fieldOf(owner.balls[*ball], assignment.key) : fieldOf(owner, assignment.key);
                };
                if ((!ball || *ball < std::min(scene.ballCount(), before.ballCount())) &&
                    *field(scene) == *field(after)) {
                    *field(scene) = *field(before);
                }
            }
        }
        scene.method = scene.method == after.method ? before.method : scene.method;
    });
}

bool allows(const Lesson& lesson, const Scene& before, const Scene& after)
{
    const auto may = [&](Editable what, bool same) { return same || lesson.editable.contains(what); };
    const bool sameBalls = before.balls.size() == after.balls.size();
    const bool sameArena = before.arena == after.arena && before.restitution == after.restitution &&
                           before.wallRestitution == after.wallRestitution && before.stick == after.stick &&
                           before.method == after.method && before.frameRate == after.frameRate &&
                           before.track == after.track && before.springs == after.springs;
    if (!sameBalls) {
        return may(Editable::Balls, false);
    }
    if (!sameArena) {
        return may(Editable::Arena, false); // It may carry the balls along.
    }
    return std::ranges::equal(before.balls, after.balls, [&](const Ball& a, const Ball& b) {
        return may(Editable::Mass, a.mass == b.mass && a.fixed == b.fixed) &&
               may(Editable::Velocity, a.velocity == b.velocity) && may(Editable::Position, a.position == b.position) &&
               may(Editable::Radius, a.radius == b.radius);
    });
}

} // namespace carom
