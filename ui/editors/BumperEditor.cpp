#include "ui/editors/BumperEditor.h"

#include "core/scene/SoftContacts.h"
#include "core/scene/track/TrackEdits.h"
#include "core/text/BallNames.h"
#include "core/text/numbers/Formatting.h"
#include "ui/widgets/Refresher.h"
#include "ui/widgets/Widgets.h"

#include <QComboBox>
#include <QGridLayout>

#include <numeric>

namespace carom {

BumperEditor::BumperEditor(Lab& lab) : m_lab(lab)
{
    const Text label = LIVE_TR("Change bumper");
    auto* title = new QLabel;
    auto* kinds = new QComboBox;
    kinds->setObjectName("bumper");
    kinds->addItems(QStringList(4));
    kinds->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    bindTexts(kinds, [kinds] {
        for (int place = 0;
             const QString& name : {tr("as all", "a bumper"), tr("springy"), tr("lossy"), tr("sticking")}) {
            kinds->setItemText(place++, name);
        }
    });
    QLabel* restitutionName = makeLabel(LIVE_TR("Its elasticity"));
    NumberField* restitution = makeEditField(lab, "bumperRestitution", LIVE_TR("Its elasticity"), {}, label,
                                             [this](double value) { return changing(&Bumper::restitution, value); });
    QLabel* stiffnessName = makeLabel(LIVE_TR("Its spring constant"));
    NumberField* stiffness = makeEditField(lab, "bumperStiffness", LIVE_TR("Its spring constant"), units::stiffness,
                                           label, [this](double value) { return changing(&Bumper::stiffness, value); });
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    grid->setColumnStretch(0, 1);
    const std::array<std::pair<QWidget*, QWidget*>, 3> rows{
        {{title, kinds}, {restitutionName, restitution}, {stiffnessName, stiffness}}};
    for (int line = 0; const auto& [name, control] : rows) {
        grid->addWidget(name, line, 0);
        grid->addWidget(control, line++, 1);
    }

    const auto refresh = [=, this] {
        const std::optional<Bumper> bumper = shownBumper();
        const Kind kind = bumper ? kindOf(*bumper) : Kind::Usual;
        const std::array shows{bumper.has_value(), kind == Kind::Lossy, kind != Kind::Usual};
        for (std::size_t line = 0; line < rows.size(); ++line) {
            rows.at(line).first->setVisible(shows.at(line));
            rows.at(line).second->setVisible(shows.at(line));
        }
        if (bumper) {
            const SoftContact pair{bumper->first, bumper->second};
            title->setText(tr("Bumper between %1").arg(ballNumbers({bumper->first, bumper->second})));
            kinds->setAccessibleName(title->text());
            kinds->setCurrentIndex(static_cast<int>(kind));
            restitution->showValue(restitutionAt(m_lab.scene(), pair));
            const double constant = stiffnessAt(m_lab.scene(), pair);
            constant == rigid ? stiffness->showText("∞") : stiffness->showValue(constant);
        }
    };
    connect(kinds, &QComboBox::activated, this, [=, this](int place) {
        editOrExplain(m_lab, kinds, label, choosing(static_cast<Kind>(place)));
        refresh();
    });
    new Refresher(this, lab, refresh, std::chrono::milliseconds(500));
}

std::optional<Bumper> BumperEditor::shownBumper() const
{
    const Scene& scene = m_lab.scene();
    std::vector<BallIndex> pair = m_lab.selection().balls();
    if (pair.empty() || scene.ballCount() < 2) {
        return std::nullopt;
    }
    if (pair.size() != 2) {
        std::vector<BallIndex> order(scene.balls.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::sort(order, {}, [&](BallIndex ball) { return scene.balls[ball].position.x; });
        const auto left = std::min(std::ranges::find(order, pair.back()), order.end() - 2);
        pair.assign(left, left + 2);
    }
    const Bumper* own = bumperBetween(scene, pair[0], pair[1]);
    return own ? *own : Bumper{std::ranges::min(pair), std::ranges::max(pair)};
}

BumperEditor::Kind BumperEditor::kindOf(const Bumper& bumper) const
{
    const SoftContact pair{bumper.first, bumper.second};
    if (!bumperBetween(m_lab.scene(), bumper.first, bumper.second)) {
        return Kind::Usual;
    }
    if (sticksAt(m_lab.scene(), pair)) {
        return Kind::Sticking;
    }
    return restitutionAt(m_lab.scene(), pair) == 1 ? Kind::Springy : Kind::Lossy;
}

Edit BumperEditor::choosing(Kind kind) const
{
    Bumper bumper = shownBumper().value_or(Bumper());
    if (kind == Kind::Usual) {
        return edits::setBumper({bumper.first, bumper.second});
    }
    if (kind != kindOf(bumper)) {
        bumper.stick = kind == Kind::Sticking;
        bumper.restitution = kind == Kind::Springy ? 1 : (kind == Kind::Lossy ? 0.5 : 0);
    }
    return edits::setBumper(bumper);
}

Edit BumperEditor::changing(std::optional<double> Bumper::* value, double to) const
{
    Bumper bumper = shownBumper().value_or(Bumper());
    bumper.*value = to;
    return edits::setBumper(bumper);
}

} // namespace carom
