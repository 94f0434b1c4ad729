#include "ui/editors/SpringEditor.h"

#include "core/scene/Geometry.h"
#include "core/scene/Rounding.h"
#include "core/text/BallNames.h"
#include "core/text/numbers/Formatting.h"
#include "ui/widgets/Refresher.h"
#include "ui/widgets/Widgets.h"

#include <QGridLayout>
#include <QLabel>

namespace carom {

namespace {

auto joinsSameBallsAs(const SpringRelease& model)
{
    return
        [model](const SpringRelease& spring) { return spring.first == model.first && spring.second == model.second; };
}

} // namespace

SpringEditor::SpringEditor(Lab& lab) : m_lab(lab), m_values(new QWidget(this))
{
    QCheckBox* box =
        makeEditSwitch(lab, "spring", LIVE_TR("Spring between two balls"), [this](bool on) { return switching(on); });
    NumberField* energy =
        makeEditField(lab, "springEnergy", LIVE_TR("Energy of the spring"), units::energy, LIVE_TR("Change spring"),
                      [this](double joules) { return changing(&SpringRelease::energy, joules); });
    NumberField* time =
        makeEditField(lab, "springTime", LIVE_TR("Time of release"), units::time, LIVE_TR("Change spring"),
                      [this](double seconds) { return changing(&SpringRelease::time, seconds); });
    auto* details = new QWidget;
    auto* rows = new QGridLayout(details);
    rows->setContentsMargins({});
    rows->setVerticalSpacing(4);
    rows->addWidget(makeLabel(LIVE_TR("Energy of the spring")), 0, 0);
    rows->addWidget(energy, 0, 1);
    rows->addWidget(makeLabel(LIVE_TR("Time of release")), 1, 0);
    rows->addWidget(time, 1, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(box);
    auto* holder = new QVBoxLayout(m_values);
    holder->setContentsMargins({});
    holder->addWidget(details);

    const auto refresh = [=, this] {
        const std::optional<SpringRelease> shown = shownSpring();
        box->setChecked(shown.has_value());
        details->setVisible(shown.has_value());
        const std::optional<SpringRelease> spring = shown ? shown : newSpring();
        const bool onTrack = m_lab.scene().track;
        const QString named = onTrack ? tr("Spring between carts %1") : tr("Spring between balls %1");
        box->setText(spring ? named.arg(ballNumbers({spring->first, spring->second}))
                            : (onTrack ? tr("Spring between two carts") : tr("Spring between two balls")));
        if (spring) {
            energy->showValue(spring->energy);
            time->showValue(spring->time);
        }
    };
    bindTexts(box, refresh);
    new Refresher(m_values, lab, refresh);
}

std::optional<SpringRelease> SpringEditor::shownSpring() const
{
    const std::vector<SpringRelease>& springs = m_lab.scene().springs;
    const auto ball = m_lab.selection().current();
    const auto found = std::ranges::find_if(
        springs, [&](const SpringRelease& spring) { return spring.first == ball || spring.second == ball; });
    return found == springs.end() ? std::nullopt : std::optional(*found);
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
            [same = joinsSameBallsAs(*shown)](Scene& scene) { std::erase_if(scene.springs, same); });
    }
    if (const auto spring = newSpring()) {
        return edits::addSpring(*spring);
    }
    return [](Scene&) { return Problem{Problem::Kind::SpringBalls}; };
}

Edit SpringEditor::changing(double SpringRelease::* value, double to) const
{
    const auto shown = shownSpring();
    if (!shown) {
        return edits::inTurn({});
    }
    return edits::changeScene([same = joinsSameBallsAs(*shown), value, to](Scene& scene) {
        if (const auto spring = std::ranges::find_if(scene.springs, same); spring != scene.springs.end()) {
            (*spring).*value = to;
        }
    });
}

} // namespace carom
