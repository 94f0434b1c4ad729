#include "ui/editors/SpringEditor.h"

#include "core/scene/Geometry.h"
#include "core/scene/Rounding.h"
#include "core/text/BallNames.h"
#include "ui/editors/ValueField.h"
#include "ui/widgets/Refresher.h"
#include "ui/widgets/Widgets.h"

#include <QGridLayout>
#include <QLabel>

namespace carom {

SpringEditor::SpringEditor(Lab& lab) : m_lab(lab), m_values(new QWidget(this))
{
    QCheckBox* box =
        makeEditSwitch(lab, "spring", LIVE_TR("Spring between two balls"), [this](bool on) { return switching(on); });
    auto* details = new QWidget;
    auto* rows = new QGridLayout(details);
    rows->setContentsMargins({});
    rows->setVerticalSpacing(4);
    const auto add = [&](const QString& id, const Text& name, QStringView value) {
        const auto pick = [this, value] {
            const std::optional<std::size_t> shown = shownSpring();
            return shown ? std::optional(ValueName::of(value, *shown)) : std::nullopt;
        };
        (new ValueField(lab, id, name, LIVE_TR("Change spring"), pick))->addTo(*rows);
    };
    add("springEnergy", LIVE_TR("Energy of the spring"), u"spring");
    add("springTime", LIVE_TR("Time of release"), u"springTime");
    layOutColumn(this, {box});
    layOutColumn(m_values, {details});

    const auto refresh = [=, this] {
        const std::optional<std::size_t> shown = shownSpring();
        box->setChecked(shown.has_value());
        details->setVisible(shown.has_value());
        const std::optional<SpringRelease> spring = shown ? m_lab.scene().springs[*shown] : newSpring();
        const bool onTrack = m_lab.scene().track;
        const QString named = onTrack ? tr("Spring between carts %1") : tr("Spring between balls %1");
        box->setText(spring ? named.arg(ballNumbers({spring->first, spring->second}))
                            : (onTrack ? tr("Spring between two carts") : tr("Spring between two balls")));
        ValueField::refreshAllIn(*details);
    };
    bindTexts(box, refresh);
    new Refresher(m_values, lab, refresh);
}

std::optional<std::size_t> SpringEditor::shownSpring() const
{
    const std::vector<SpringRelease>& springs = m_lab.scene().springs;
    const auto ball = m_lab.selection().current();
    const auto found = std::ranges::find_if(
        springs, [&](const SpringRelease& spring) { return spring.first == ball || spring.second == ball; });
    return found == springs.end() ? std::nullopt : std::optional<std::size_t>(found - springs.begin());
}

std::optional<SpringRelease> SpringEditor::newSpring() const
{
    const std::vector<BallIndex>& chosen = m_lab.selection().balls();
    const std::vector<Ball>& balls = m_lab.scene().balls;
    if (chosen.empty() || balls.size() < 2) {
        return std::nullopt;
    }
    BallIndex partner = chosen.front();
    double nearest = never;
    for (BallIndex ball = 0; chosen.size() != 2 && ball < balls.size(); ++ball) {
        const double distance =
            length(separation(m_lab.scene().arena, balls[chosen.back()].position, balls[ball].position));
        if (ball != chosen.back() && distance < nearest) {
            nearest = distance;
            partner = ball;
        }
    }
    const Scales& scales = m_lab.playback().scales();
    return SpringRelease{std::min(partner, chosen.back()), std::max(partner, chosen.back()),
                         roundedToDigits(scales.energy, 1), scales.timeUnit};
}

Edit SpringEditor::switching(bool on) const
{
    if (const auto shown = shownSpring(); shown && !on) {
        return edits::changeScene(
            [own = m_lab.scene().springs[*shown]](Scene& scene) { std::erase(scene.springs, own); });
    }
    if (const auto spring = newSpring()) {
        return edits::addSpring(*spring);
    }
    return [](Scene&) { return Problem{Problem::Kind::SpringBalls}; };
}

} // namespace carom
