#include "core/lesson/Versions.h"

#include "core/scene/Rounding.h"

namespace carom {

namespace {

/// Five and seven have no common factor, so all 35 pairs come up before one repeats.
constexpr std::array massFactors{1.0, 2.0, 3.0, 5.0, 4.0};
constexpr std::array speedFactors{1.0, 2.0, 3.0, 0.5, 4.0, 5.0, 6.0};

double times(double value, double factor)
{
    return factor == 1 ? value : roundedToDigits(value * factor, 14);
}

} // namespace

std::variant<std::vector<Exercise>, Problem> exercisesOf(const Scene& scene, std::vector<Question> questions,
                                                         int version)
{
    const double mass = massFactors.at(version % massFactors.size());
    const double speed = speedFactors.at(version % speedFactors.size());
    const Edit scale = edits::changeScene([=](Scene& scaled) {
        for (Ball& ball : scaled.balls) {
            ball.mass = times(ball.mass, mass);
            ball.velocity = {times(ball.velocity.x, speed), times(ball.velocity.y, speed)};
        }
        scaled.frameRate *= scaled.method == Method::Exact ? 1 : speed;
        for (Spring& spring : scaled.springs) {
            spring.energy = times(spring.energy, mass * speed * speed);
            spring.time /= speed;
        }
    });
    std::vector<Exercise> exercises;
    std::vector<Edit> setUpSoFar;
    for (Question& question : questions) {
        setUpSoFar.push_back(setUpFor(question));
        auto result = applied(edits::inTurn({edits::inTurn(setUpSoFar), scale}), scene);
        if (auto* problem = std::get_if<Problem>(&result)) {
            return std::move(*problem);
        }
        question.seconds = question.seconds ? std::optional(*question.seconds / speed) : std::nullopt;
        exercises.push_back({std::make_shared<const Scene>(std::get<Scene>(std::move(result))), std::move(question)});
    }
    return exercises;
}

} // namespace carom
