#include "core/study/Trials.h"

#include "core/text/BallNames.h"
#include "core/text/numbers/Formatting.h"

#include <QCoreApplication>

#include <set>

namespace carom {

namespace {

struct RulesText {
    Q_DECLARE_TR_FUNCTIONS(carom::RulesText)

public:
    /// One phrase for each rule that has no number, always in the same order.
    static QStringList of(const Scene& scene);
};

QStringList RulesText::of(const Scene& scene)
{
    std::vector<BallIndex> fixed;
    for (BallIndex ball = 0; ball < scene.ballCount(); ++ball) {
        if (scene.balls[ball].fixed) {
            fixed.push_back(ball);
        }
    }
    const QStringList boundaries{tr("walls"), tr("no walls"), tr("wrap-around"), tr("one wall")};
    const QStringList methods{tr("Exact"), tr("By frames: run on"), tr("By frames: push apart"),
                              tr("By frames: detect only")};
    return {scene.track ? tr("track") : tr("plane"),
            scene.stick ? tr("stick") : tr("bounce"),
            scene.isSoft() ? tr("soft") : tr("rigid"),
            boundaries.at(static_cast<qsizetype>(scene.arena.boundary)),
            withUnit(formatNumber(scene.arena.width) + " × " + formatNumber(scene.arena.height), units::length),
            methods.at(static_cast<qsizetype>(scene.method)),
            fixed.empty() ? QString() : tr("fixed: %1").arg(ballNumbers(fixed)),
            scene.springs.empty() ? QString() : tr("spring")};
}

bool differsAmong(const ValueName& name, const std::vector<ScenePointer>& scenes, const std::vector<Frame>& starts)
{
    std::optional<double> first;
    for (std::size_t k = 0; k < scenes.size(); ++k) {
        if (name.existsIn(*scenes[k])) {
            const double value = name.value->read({*scenes[k], starts[k], starts[k], 0, name.index});
            if (std::isnan(value)) {
                continue;
            }
            if (withoutNoise(value - first.value_or(value), value) != 0) {
                return true;
            }
            first = value;
        }
    }
    return false;
}

} // namespace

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
    std::vector<Frame> starts;
    std::size_t mostItems = 1;
    for (const ScenePointer& scene : scenes) {
        starts.push_back(startFrame(*scene));
        mostItems = std::max({mostItems, scene->balls.size(), scene->springs.size(), scene->sections.size(),
                              scene->bumpers.size(), scene->pushes.size()});
    }
    std::vector<ValueName> names;
    for (const NamedValue& value : namedValues()) {
        const bool isStored = value.field || value.name == u"N";
        for (std::size_t index = 0; isStored && index < (value.owner == NamedValue::Owner::Scene ? 1 : mostItems);
             ++index) {
            if (differsAmong({&value, index}, scenes, starts)) {
                names.push_back({&value, index});
            }
        }
    }
    return names;
}

QStringList differingRules(const std::vector<ScenePointer>& scenes)
{
    QList<QStringList> phrases;
    for (const ScenePointer& scene : scenes) {
        phrases << RulesText::of(*scene);
    }
    QStringList texts;
    bool anyDiffers = false;
    for (const QStringList& own : std::as_const(phrases)) {
        QStringList apart;
        for (qsizetype rule = 0; rule < own.size(); ++rule) {
            if (!own[rule].isEmpty() &&
                std::ranges::any_of(phrases, [&](const QStringList& other) { return other[rule] != own[rule]; })) {
                apart << own[rule];
                anyDiffers = true;
            }
        }
        texts << apart.join(" · ");
    }
    return anyDiffers ? texts : QStringList();
}

bool differOnlyIn(const ValueName& name, Scene a, Scene b)
{
    const double common = name.atStartOf(a);
    if (!name.isStartValue() || std::isnan(common) || name.setTo(common)(a) || name.setTo(common)(b)) {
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
    const auto add = [&](const QString& text) { names.push_back(ValueName::parse(text).value_or(ValueName())); };
    for (const BallIndex ball : moving) {
        add(QString(onTrack ? "vx%1'" : "v%1'").arg(ball + 1));
    }
    for (const BallIndex ball : !onTrack && moving.size() <= 2 ? moving : std::set<BallIndex>()) {
        add(QString("angle%1'").arg(ball + 1));
    }
    for (const BallIndex ball : onTrack&& moving.size() <= 2 ? moving : std::set<BallIndex>()) {
        const auto hangs = [ball](const ScenePointer& scene) {
            return ball < scene->ballCount() && scene->balls[ball].thread;
        };
        const auto isRough = [](const ScenePointer& scene) {
            return std::ranges::any_of(scene->sections, &Section::friction);
        };
        if (const bool swings = std::ranges::any_of(scenes, hangs); swings || std::ranges::any_of(scenes, isRough)) {
            add(QString(swings ? "hmax%1'" : "slide%1'").arg(ball + 1));
        }
    }
    if (std::ranges::any_of(scenes, [](const ScenePointer& scene) { return convertsEnergy(*scene); })) {
        add("Q'");
    }
    if (std::ranges::any_of(scenes, &Scene::isSoft)) {
        add("contactTime'");
        add("peakForce'");
    }
    return names;
}

} // namespace carom
