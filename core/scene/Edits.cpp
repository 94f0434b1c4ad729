#include "core/scene/Edits.h"

#include "core/scene/Geometry.h"
#include "core/scene/Rounding.h"
#include "core/scene/SoftContacts.h"
#include "core/scene/Validation.h"
#include "core/scene/plane/PlaneEdits.h"

#include <utility>

namespace carom {

std::variant<Scene, Problem> applied(const Edit& edit, Scene scene)
{
    auto problem = edit(scene);
    if (!problem) {
        fitContactsToScene(scene);
        problem = findProblem(scene);
    }
    if (problem) {
        return std::move(*problem);
    }
    return scene;
}

namespace edits {

Edit changeScene(std::function<void(Scene&)> change)
{
    return [change = std::move(change)](Scene& scene) -> std::optional<Problem> {
        change(scene);
        return std::nullopt;
    };
}

Edit replaceScene(Scene scene)
{
    return changeScene(
        [shared = std::make_shared<const Scene>(std::move(scene))](Scene& changed) { changed = *shared; });
}

Edit needing(BallIndex ball, Edit edit)
{
    return [ball, edit = std::move(edit)](Scene& scene) -> std::optional<Problem> {
        return ball < scene.ballCount() ? edit(scene) : Problem{Problem::Kind::NoSuchBall, {ball}};
    };
}

Edit changeBall(BallIndex ball, std::function<void(Ball&)> change)
{
    return needing(ball, changeScene([ball, change = std::move(change)](Scene& scene) { change(scene.balls[ball]); }));
}

Edit fromBall(BallIndex ball, std::function<Edit(const Ball&)> make)
{
    return needing(ball, [ball, make = std::move(make)](Scene& scene) { return make(scene.balls[ball])(scene); });
}

Edit inTurn(std::vector<Edit> edits)
{
    return [edits = std::move(edits)](Scene& scene) -> std::optional<Problem> {
        for (const Edit& edit : edits) {
            if (auto problem = edit(scene)) {
                return problem;
            }
        }
        return std::nullopt;
    };
}

Edit enlarge(double factor)
{
    return changeScene([factor](Scene& scene) {
        scene.arena.width *= factor;
        scene.arena.height *= factor;
        for (Ball& ball : scene.balls) {
            ball.position = ball.position * factor;
            ball.radius *= factor;
        }
        for (Section& section : scene.sections) {
            section.length *= factor;
        }
        movePlaneParts(scene, [factor](Vec2 place) { return place * factor; });
        if (scene.ring) {
            scene.ring->radius *= factor;
        }
    });
}

Edit showIn(Dimension dimension, std::string symbol)
{
    return changeScene([dimension, symbol = std::move(symbol)](Scene& scene) {
        scene.units.erase(dimension);
        if (!symbol.empty()) {
            scene.units[dimension] = symbol;
        }
    });
}

Edit setEditing(Editing editing)
{
    return changeScene([editing](Scene& scene) { scene.editing = editing; });
}

Edit setArena(const Arena& arena)
{
    return [arena](Scene& scene) -> std::optional<Problem> {
        if (!limits::isLength(arena.width) || !limits::isLength(arena.height)) {
            return Problem{Problem::Kind::ArenaSize};
        }
        // A last section that ended with the track still does.
        if (!scene.sections.empty() && arena.width != scene.arena.width &&
            std::abs(sectionStart(scene, scene.sections.size()) / scene.arena.width - 1) < tolerance::touch) {
            const double left = roundedToDigits(arena.width - sectionStart(scene, scene.sections.size() - 1), 14);
            scene.sections.back().length = limits::isLength(left) ? left : scene.sections.back().length;
        }
        scene.arena = arena;
        for (Ball& ball : scene.balls) {
            ball.position = wrapped(arena, onTrackIfAny(scene, ball.position));
        }
        return std::nullopt;
    };
}

} // namespace edits

} // namespace carom
