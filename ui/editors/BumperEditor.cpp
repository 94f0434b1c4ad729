#include "ui/editors/BumperEditor.h"

#include "core/scene/SoftContacts.h"
#include "core/scene/track/TrackEdits.h"
#include "core/text/BallNames.h"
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
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    grid->setColumnStretch(0, 1);
    grid->addWidget(title, 0, 0);
    grid->addWidget(kinds, 0, 1);
    (new ValueField(lab, "bumperRestitution", LIVE_TR("Its elasticity"), label, ofShown(u"bumper", true)))
        ->addTo(*grid);
    (new ValueField(lab, "bumperStiffness", LIVE_TR("Its spring constant"), label, ofShown(u"bumperStiffness", false)))
        ->addTo(*grid);

    const auto refresh = [=, this] {
        const std::optional<Bumper> bumper = shownBumper();
        title->setVisible(bumper.has_value());
        kinds->setVisible(bumper.has_value());
        if (bumper) {
            title->setText(tr("Bumper between %1").arg(ballNumbers({bumper->first, bumper->second})));
            kinds->setAccessibleName(title->text());
            kinds->setCurrentIndex(static_cast<int>(kindOf(*bumper)));
        }
        ValueField::refreshAllIn(*this);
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

ValueField::Pick BumperEditor::ofShown(QStringView name, bool onlyIfLossy) const
{
    return [=, this]() -> std::optional<ValueName> {
        const std::optional<Bumper> shown = shownBumper();
        const Bumper* own = shown ? bumperBetween(m_lab.scene(), shown->first, shown->second) : nullptr;
        if (!own || (onlyIfLossy && kindOf(*own) != Kind::Lossy)) {
            return std::nullopt;
        }
        return ValueName::of(name, own - m_lab.scene().bumpers.data());
    };
}

} // namespace carom
