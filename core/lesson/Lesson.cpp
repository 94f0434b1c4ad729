#include "core/lesson/Lesson.h"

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

} // namespace

Wording Wording::inAnyLanguage(const QString& text)
{
    return text.isEmpty() ? Wording() : Wording{{{QString(), text}}};
}

QString Wording::text() const
{
    for (auto version = versions.begin(); version != versions.end(); ++version) {
        if (!version.key().isEmpty() && QLocale(version.key()).language() == QLocale().language()) {
            return version.value();
        }
    }
    return versions.isEmpty() ? QString() : versions.value("en", versions.first());
}

bool isSettable(const QString& key, bool ofBall)
{
    Ball ball;
    Scene scene;
    return (ofBall ? fieldOf(ball, key) : fieldOf(scene, key)) != nullptr;
}

Edit applySettings(const Question& question)
{
    std::vector<Edit> all;
    all.reserve(question.settings.size());
    for (const Setting& setting : question.settings) {
        const auto set = [setting](auto& owner) { *fieldOf(owner, setting.key) = setting.value; };
        all.push_back(setting.ball ? edits::changeBall(*setting.ball, set) : edits::changeScene(set));
    }
    if (question.method) {
        all.push_back(edits::changeScene([method = *question.method](Scene& scene) { scene.method = method; }));
    }
    return edits::inTurn(std::move(all));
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
