#include "core/study/Trials.h"

#include "core/scene/SoftContacts.h"
#include "core/text/BallNames.h"

#include <QCoreApplication>

#include <set>

namespace carom {

namespace {

struct RulesText {
    Q_DECLARE_TR_FUNCTIONS(carom::RulesText)

public:
    /// One phrase for each thing that no stored value tells, always in the same order. Contacts under way have too
    /// many numbers for a phrase, so it names their place among the `known` ones, to which it adds new ones.
    static QStringList of(const Scene& scene, std::vector<std::vector<SoftContact>>& known);
};

QStringList RulesText::of(const Scene& scene, std::vector<std::vector<SoftContact>>& known)
{
    std::vector<BallIndex> fixed;
    std::vector<BallIndex> hanging;
    for (BallIndex ball = 0; ball < scene.ballCount(); ++ball) {
        fixed.insert(fixed.end(), scene.balls[ball].fixed ? 1 : 0, ball);
        hanging.insert(hanging.end(), scene.balls[ball].thread ? 1 : 0, ball);
    }
    QStringList springs;
    for (const SpringRelease& spring : scene.springs) {
        springs << tr("spring: %1").arg(ballNumbers({spring.first, spring.second}));
    }
    QStringList bumpers;
    for (const Bumper& bumper : scene.bumpers) {
        const SoftContact pair{bumper.first, bumper.second};
        bumpers << tr("bumper %1: %2, %3")
                       .arg(ballNumbers({bumper.first, bumper.second}),
                            sticksAt(scene, pair) ? tr("stick") : tr("bounce"),
                            stiffnessAt(scene, pair) != rigid ? tr("soft") : tr("rigid"));
    }
    if (!scene.contacts.empty() && std::ranges::count(known, scene.contacts) == 0) {
        known.push_back(scene.contacts);
    }
    const QStringList boundaries{tr("walls"), tr("no walls"), tr("wrap-around"), tr("one wall")};
    return {scene.isFromSide ? tr("From the side") : (scene.track ? QString() : tr("From above")),
            scene.track ? tr("track") : tr("plane"),
            scene.stick ? tr("stick") : tr("bounce"),
            scene.stiffness != rigid ? tr("soft") : tr("rigid"),
            boundaries.at(static_cast<qsizetype>(scene.arena.boundary)),
            methodNames().at(static_cast<qsizetype>(scene.method)),
            fixed.empty() ? QString() : tr("fixed: %1").arg(ballNumbers(fixed)),
            hanging.empty() ? QString() : tr("on a thread: %1").arg(ballNumbers(hanging)),
            springs.join(" · "),
            bumpers.join(" · "),
            scene.sections.size() < 2 ? QString() : tr("sections: %1").arg(scene.sections.size()),
            scene.pushes.empty() ? QString() : tr("pushes: %1").arg(scene.pushes.size()),
            scene.contacts.empty()
                ? QString()
                : tr("starts in contact (%1)").arg(std::ranges::find(known, scene.contacts) - known.begin() + 1)};
}

bool differsAmong(const ValueName& name, const std::vector<ScenePointer>& scenes)
{
    std::optional<double> first;
    for (const ScenePointer& scene : scenes) {
        if (const double value = name.atStartOf(*scene); !std::isnan(value)) {
            if (withoutNoise(value - first.value_or(value), value) != 0) {
                return true;
            }
            first = value;
        }
    }
    return false;
}

} // namespace

QStringList methodNames()
{
    return {RulesText::tr("Exact"), RulesText::tr("By frames: run on"), RulesText::tr("By frames: push apart"),
            RulesText::tr("By frames: detect only")};
}

const Trial* Trials::find(const Scene& scene) const
{
    const auto found = std::ranges::find_if(rows, [&](const Trial& trial) { return moveAlike(*trial.scene, scene); });
    return found == rows.end() ? nullptr : &*found;
}

Trials Trials::with(const ScenePointer& scene) const
{
    Trials more = *this;
    if (!scene->balls.empty() && scene->balls.size() <= mostBallsInTrial && !find(*scene)) {
        more.rows.push_back({nextNumber(), scene});
        more.rows.erase(more.rows.begin(), more.rows.begin() + (more.rows.size() > mostTrials ? 1 : 0));
    }
    return more;
}

std::vector<ValueName> differingValues(const std::vector<ScenePointer>& scenes)
{
    std::vector<ValueName> names;
    for (const NamedValue& row : namedValues()) {
        std::size_t owners = 0;
        for (const ScenePointer& scene : scenes) {
            owners = std::max(owners, row.isStored ? countOf(row.owner, *scene) : 0);
        }
        for (OwnerIndex index = 0; index < owners; ++index) {
            if (differsAmong({&row, index}, scenes)) {
                names.push_back({&row, index});
            }
        }
    }
    return names;
}

QStringList differingRules(const std::vector<ScenePointer>& scenes)
{
    QList<QStringList> phrases;
    std::vector<std::vector<SoftContact>> contacts;
    for (const ScenePointer& scene : scenes) {
        phrases << RulesText::of(*scene, contacts);
    }
    QStringList texts;
    for (const QStringList& own : std::as_const(phrases)) {
        QStringList apart;
        for (qsizetype rule = 0; rule < own.size(); ++rule) {
            if (!own[rule].isEmpty() &&
                std::ranges::any_of(phrases, [&](const QStringList& other) { return other[rule] != own[rule]; })) {
                apart << own[rule];
            }
        }
        texts << apart.join(" · ");
    }
    return std::ranges::all_of(texts, &QString::isEmpty) ? QStringList() : texts;
}

bool differOnlyIn(const ValueName& name, Scene a, Scene b)
{
    const double common = name.atStartOf(a);
    if (!name.isStartValue() || std::isnan(common) || name.setAloneTo(common)(a) || name.setAloneTo(common)(b)) {
        return false;
    }
    const std::vector<ScenePointer> both{std::make_shared<const Scene>(std::move(a)),
                                         std::make_shared<const Scene>(std::move(b))};
    return differingValues(both).empty() && differingRules(both).isEmpty();
}

std::vector<ValueName> usualOutcomes(const std::vector<ScenePointer>& scenes)
{
    constexpr BallIndex mostShown = 4;
    const bool onTrack = std::ranges::all_of(scenes, [](const ScenePointer& scene) { return scene->track; });
    std::set<BallIndex> moving;
    for (const ScenePointer& scene : scenes) {
        for (BallIndex ball = 0; ball < std::min(scene->ballCount(), mostShown); ++ball) {
            if (!scene->balls[ball].fixed) {
                moving.insert(ball);
            }
        }
    }
    std::vector<ValueName> names;
    const auto add = [&](const ValueName& name) { names.push_back(name.afterwards()); };
    for (const BallIndex ball : moving) {
        add(ValueName::of(onTrack ? u"vx" : u"v", ball));
    }
    const bool isRough = std::ranges::any_of(
        scenes, [](const ScenePointer& scene) { return std::ranges::any_of(scene->sections, &Section::friction); });
    for (const BallIndex ball : moving.size() <= 2 ? moving : std::set<BallIndex>()) {
        const bool swings = std::ranges::any_of(scenes, [ball](const ScenePointer& scene) {
            return ball < scene->ballCount() && scene->balls[ball].thread;
        });
        if (!onTrack || swings || isRough) {
            add(ValueName::of(onTrack ? (swings ? u"hmax" : u"slide") : u"angle", ball));
        }
    }
    if (std::ranges::any_of(scenes, [](const ScenePointer& scene) { return convertsEnergy(*scene); })) {
        add(ValueName::of(u"Q"));
    }
    if (std::ranges::any_of(scenes, &Scene::isSoft)) {
        add(ValueName::of(u"contactTime"));
        add(ValueName::of(u"peakForce"));
    }
    return names;
}

} // namespace carom
