#include "core/scene/SoftContacts.h"
#include "core/scene/track/TrackEdits.h"
#include "core/text/BallNames.h"
#include "ui/editors/Editor.h"

#include <QComboBox>

namespace carom {

namespace {

enum class BumperKind : std::uint8_t { Usual, Springy, Lossy, Sticking };

/// The bumper between the two selected carts, or between the selected one and its neighbour. For a pair that has none,
/// it sets nothing.
std::optional<Bumper> shownBumper(const Lab& lab)
{
    const Scene& scene = lab.editedScene();
    std::vector<BallIndex> pair = lab.selection().balls();
    if (pair.empty() || scene.ballCount() < 2) {
        return std::nullopt;
    }
    if (pair.size() != 2) {
        const std::vector<BallIndex> order = ballsFromLeft(scene);
        const auto left = std::min(std::ranges::find(order, pair.back()), order.end() - 2);
        pair.assign(left, left + 2);
    }
    const Bumper* own = bumperBetween(scene, pair[0], pair[1]);
    return own ? *own : Bumper{std::ranges::min(pair), std::ranges::max(pair)};
}

BumperKind kindOf(const Scene& scene, const Bumper& bumper)
{
    const SoftContact pair{bumper.first, bumper.second};
    if (!bumperBetween(scene, bumper.first, bumper.second)) {
        return BumperKind::Usual;
    }
    if (sticksAt(scene, pair)) {
        return BumperKind::Sticking;
    }
    return restitutionAt(scene, pair) == 1 ? BumperKind::Springy : BumperKind::Lossy;
}

Edit choosing(const Lab& lab, BumperKind kind)
{
    Bumper bumper = shownBumper(lab).value_or(Bumper());
    if (kind == BumperKind::Usual) {
        return edits::setBumper({bumper.first, bumper.second});
    }
    if (kind != kindOf(lab.editedScene(), bumper)) {
        bumper.stick = kind == BumperKind::Sticking;
        bumper.restitution = kind == BumperKind::Springy ? 1 : (kind == BumperKind::Lossy ? 0.5 : 0);
    }
    return edits::setBumper(bumper);
}

ValueField::Pick ofShownBumper(const Lab& lab, QStringView name, bool onlyIfLossy)
{
    return [=, &lab]() -> std::optional<ValueName> {
        const std::optional<Bumper> shown = shownBumper(lab);
        const Bumper* own = shown ? bumperBetween(lab.editedScene(), shown->first, shown->second) : nullptr;
        if (!own || (onlyIfLossy && kindOf(lab.editedScene(), *own) != BumperKind::Lossy)) {
            return std::nullopt;
        }
        return ValueName::of(name, own - lab.editedScene().bumpers.data());
    };
}

} // namespace

void Editor::addBumper()
{
    const Text label = LIVE_TR("Change bumper");
    const auto names = [] { return QStringList{tr("as all", "a bumper"), tr("springy"), tr("lossy"), tr("sticking")}; };
    const auto chosen = [this] {
        const std::optional<Bumper> bumper = shownBumper(m_lab);
        return bumper ? std::optional(static_cast<int>(kindOf(m_lab.editedScene(), *bumper))) : std::nullopt;
    };
    QComboBox* kinds = makeChoices("bumper", label, names, chosen,
                                   [this](int place) { return choosing(m_lab, static_cast<BumperKind>(place)); });
    kinds->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    auto* title = new QLabel;
    onRefresh([this, title, kinds] {
        const std::optional<Bumper> bumper = shownBumper(m_lab);
        say(title, bumper ? tr("Bumper between %1").arg(ballNumbers({bumper->first, bumper->second})) : QString());
        kinds->setAccessibleName(title->text());
    });
    addRow({{title, 1}, kinds});
    addField(new ValueField(m_lab, "bumperRestitution", LIVE_TR("Its elasticity"), label,
                            ofShownBumper(m_lab, u"bumper", true)));
    addField(new ValueField(m_lab, "bumperStiffness", LIVE_TR("Its spring constant"), label,
                            ofShownBumper(m_lab, u"bumperStiffness", false)));
}

} // namespace carom
