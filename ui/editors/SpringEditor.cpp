#include "core/scene/Geometry.h"
#include "core/scene/Rounding.h"
#include "core/text/BallNames.h"
#include "ui/editors/Editor.h"

namespace carom {

namespace {

/// The place of the selected ball's spring among the scene's.
std::optional<std::size_t> shownSpring(const Lab& lab)
{
    const std::vector<SpringRelease>& springs = lab.editedScene().springs;
    const auto ball = lab.selection().current();
    const auto found = std::ranges::find_if(
        springs, [&](const SpringRelease& spring) { return spring.first == ball || spring.second == ball; });
    return found == springs.end() ? std::nullopt : std::optional<std::size_t>(found - springs.begin());
}

/// A spring for the two selected balls, or for the selected one and its nearest neighbour.
std::optional<SpringRelease> newSpring(const Lab& lab)
{
    const std::vector<BallIndex>& chosen = lab.selection().balls();
    const Scene& scene = lab.editedScene();
    const std::vector<Ball>& balls = scene.balls;
    if (chosen.empty() || balls.size() < 2) {
        return std::nullopt;
    }
    BallIndex partner = chosen.front();
    double nearest = never;
    for (BallIndex ball = 0; chosen.size() != 2 && ball < balls.size(); ++ball) {
        const double distance = length(separation(scene.arena, balls[chosen.back()].position, balls[ball].position));
        if (ball != chosen.back() && distance < nearest) {
            nearest = distance;
            partner = ball;
        }
    }
    const Scales& scales = lab.playback().scales();
    return SpringRelease{std::min(partner, chosen.back()), std::max(partner, chosen.back()),
                         roundedToDigits(scales.energy, 1), scales.timeUnit};
}

Edit switchingSpring(const Lab& lab, bool on)
{
    if (const auto shown = shownSpring(lab); shown && !on) {
        return edits::changeScene(
            [own = lab.editedScene().springs[*shown]](Scene& scene) { std::erase(scene.springs, own); });
    }
    if (const auto spring = newSpring(lab)) {
        return edits::addSpring(*spring);
    }
    return [](Scene&) { return Problem{Problem::Kind::SpringBalls}; };
}

} // namespace

void Editor::addSpringSwitch()
{
    QCheckBox* box = makeSwitch(
        "spring", LIVE_TR("Spring between two balls"), [this] { return shownSpring(m_lab).has_value(); },
        [this](bool on) { return switchingSpring(m_lab, on); });
    const auto name = [this, box] {
        const std::optional<std::size_t> shown = shownSpring(m_lab);
        const std::optional<SpringRelease> spring = shown ? m_lab.editedScene().springs[*shown] : newSpring(m_lab);
        const bool onTrack = m_lab.editedScene().track;
        const QString named = onTrack ? tr("Spring between carts %1") : tr("Spring between balls %1");
        box->setText(spring ? named.arg(ballNumbers({spring->first, spring->second}))
                            : (onTrack ? tr("Spring between two carts") : tr("Spring between two balls")));
    };
    onRefresh(name);
    bindTexts(box, name);
    addRow({box});
}

Editor* Editor::forSpring(Lab& lab)
{
    auto* editor = new Editor(lab, 1, readablePace);
    const auto add = [&](const QString& id, const Text& name, QStringView value) {
        editor->addField(new ValueField(lab, id, name, LIVE_TR("Change spring"), [&lab, value] {
            const std::optional<std::size_t> shown = shownSpring(lab);
            return shown ? std::optional(ValueName::of(value, *shown)) : std::nullopt;
        }));
    };
    add("springEnergy", LIVE_TR("Energy of the spring"), u"spring");
    add("springTime", LIVE_TR("Time of release"), u"springTime");
    return editor;
}

} // namespace carom
