#include "core/lesson/WorksheetVariants.h"

#include "core/lesson/SetUp.h"
#include "core/scene/Rounding.h"
#include "core/scene/Traits.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace carom {

namespace {

/// Five and seven have no common factor, so all 35 pairs come up before one repeats.
constexpr std::array massFactors{1.0, 2.0, 3.0, 5.0, 4.0};
constexpr std::array speedFactors{1.0, 2.0, 3.0, 0.5, 4.0, 5.0, 6.0};

double times(double value, double factor)
{
    return factor == 1 ? value : roundedToDigits(value * factor, 14);
}

/// The first number in the text that may be a mass, a speed or something computed from them.
QString typedValueIn(QString text)
{
    static const QRegularExpression harmless(
        R"(\{[^{}]*\}|(?:balls?|carts?|Kugeln?|Wagen|球|车)\s*\d+(?:\s*(?:and|und|和|与)\s*\d+)?(?![.,]?\d)|[a-z]\d+|[\d.,]+\s*[°%])",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression number(R"([0-9０-９]+(?:[.,][0-9]+)?)");
    return number.match(text.replace(harmless, " ")).captured();
}

} // namespace

QString whyVariantsCannotDiffer(const Lesson& lesson)
{
    // A title may well have a number of its own.
    static const QRegularExpression withUnit(R"(\d\s*(?:k?g|t|[ck]?m/[sh]|J|k?N|ms)\b)");
    QStringList texts{lesson.title.text().contains(withUnit) ? lesson.title.text() : QString(), lesson.notes.text()};
    for (const Question& question : lesson.questions) {
        texts << question.text.text() << question.explanation.text();
        for (const Choice& choice : question.choices) {
            texts << (question.kind == Question::Kind::Choice ? choice.text.text() : QString());
        }
    }
    for (const QString& text : std::as_const(texts)) {
        if (const QString value = typedValueIn(text); !value.isEmpty()) {
            return QCoreApplication::translate("WorksheetVariants",
                                               "The versions cannot have different values, because %1 is typed into "
                                               "“%2”. Write {m1} for a mass or {vx1} for a velocity instead.")
                .arg(value, text.size() > 60 ? text.left(60) + "…" : text);
        }
    }
    return {};
}

std::variant<std::vector<Exercise>, Problem> exercisesOf(const Scene& scene, std::span<const Question> questions,
                                                         int version)
{
    const double mass = massFactors.at(version % massFactors.size());
    const double speed = speedFactors.at(version % speedFactors.size());
    const Edit scale = edits::changeScene([=](Scene& scaled) {
        for (Ball& ball : scaled.balls) {
            ball.mass = times(ball.mass, mass);
            ball.velocity = {times(ball.velocity.x, speed), times(ball.velocity.y, speed)};
        }
        scaled.frameRate *= traitsOf(scaled).hasFixedStep ? speed : 1;
        // The balls then sink in just as far, so that oblique hits keep their angles.
        scaled.stiffness = scaled.isSoft() ? times(scaled.stiffness, mass * speed * speed) : rigid;
        for (SoftContact& contact : scaled.contacts) {
            contact.force *= mass * speed * speed;
            contact.peakForce *= mass * speed * speed;
            contact.impulse = contact.impulse * (mass * speed);
            contact.elapsed /= speed;
        }
        for (Spring& spring : scaled.springs) {
            spring.energy = times(spring.energy, mass * speed * speed);
            spring.time /= speed;
        }
    });
    std::vector<Exercise> exercises;
    for (Question question : questions) {
        auto result = applied(edits::inTurn({setUpFor(questions.first(exercises.size() + 1)), scale}), scene);
        if (auto* problem = std::get_if<Problem>(&result)) {
            return std::move(*problem);
        }
        if (const auto seconds = question.end.time()) {
            question.end = Moment::atTime(*seconds / speed);
        }
        exercises.push_back({std::make_shared<const Scene>(std::get<Scene>(std::move(result))), std::move(question)});
    }
    return exercises;
}

} // namespace carom
