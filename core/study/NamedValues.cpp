#include "core/study/NamedValues.h"

#include "core/study/ValueTables.h"

#include <stdexcept>

namespace carom {

using valueTables::noValue;

namespace {

const NamedValue* rowCalled(QStringView name, bool isOfScene)
{
    const std::span<const NamedValue> rows = namedValues();
    const auto found = std::ranges::find_if(rows, [&](const NamedValue& row) {
        return row.name == name && (row.owner == NamedValue::Owner::Scene) == isOfScene;
    });
    return found == rows.end() ? nullptr : &*found;
}

const NamedValue* knownRow(QStringView name, bool isOfScene)
{
    const NamedValue* row = rowCalled(name, isOfScene);
    return row ? row : throw std::invalid_argument("no value is called " + name.toString().toStdString());
}

} // namespace

std::span<const NamedValue> namedValues()
{
    using namespace valueTables;
    using Owner = NamedValue::Owner;
    static const std::vector<NamedValue> table = [] {
        std::vector<NamedValue> all;
        for (const auto& [owner, rows] : {std::pair(Owner::Ball, ballValues),
                                          {Owner::Spring, springValues},
                                          {Owner::Section, sectionValues},
                                          {Owner::Bumper, bumperValues},
                                          {Owner::Push, pushValues},
                                          {Owner::Wall, wallValues},
                                          {Owner::Scene, sceneValues},
                                          {Owner::Kind, kindValues}}) {
            for (const NamedValue& row : rows) {
                all.emplace_back(row).owner = owner;
            }
        }
        return all;
    }();
    return table;
}

std::size_t countOf(NamedValue::Owner owner, const Scene& scene)
{
    const std::array counts{std::size_t{1},       scene.balls.size(),  scene.springs.size(), scene.sections.size(),
                            scene.bumpers.size(), scene.pushes.size(), scene.walls.size(),   std::size_t{2}};
    return counts.at(static_cast<std::size_t>(owner));
}

std::optional<ValueName> ValueName::parse(QStringView text)
{
    constexpr qsizetype mostDigitsOfNumber = 7;
    const bool atEnd = text.endsWith(u'\'');
    text.chop(atEnd ? 1 : 0);
    if (const NamedValue* row = rowCalled(text, true)) {
        return ValueName{row, 0, atEnd};
    }
    const bool isOfKind = text.endsWith(u'A') || text.endsWith(u'B');
    QStringView stem = text.chopped(isOfKind ? 1 : 0);
    while (!isOfKind && !stem.isEmpty() && stem.back() >= u'0' && stem.back() <= u'9') {
        stem.chop(1);
    }
    const QStringView number = text.mid(stem.size());
    const NamedValue* row = rowCalled(stem, false);
    if (!row || number.isEmpty() || number.size() > mostDigitsOfNumber ||
        isOfKind != (row->owner == NamedValue::Owner::Kind)) {
        return std::nullopt;
    }
    return ValueName{row, isOfKind ? OwnerIndex(number == u"B") : number.toUInt() - 1, atEnd};
}

ValueName ValueName::of(QStringView name)
{
    return {knownRow(name, true)};
}

ValueName ValueName::of(QStringView name, std::size_t index)
{
    return {knownRow(name, false), static_cast<OwnerIndex>(index)};
}

QString ValueName::text() const
{
    QString whole = value->name.toString();
    if (value->owner == NamedValue::Owner::Kind) {
        whole += index == 0 ? 'A' : 'B';
    } else if (value->owner != NamedValue::Owner::Scene) {
        whole += QString::number(index + 1);
    }
    return atEnd ? whole + '\'' : whole;
}

bool ValueName::existsIn(const Scene& scene) const
{
    return index < countOf(value->owner, scene) ||
           (value->owner == NamedValue::Owner::Section && index == 0 && scene.track);
}

bool ValueName::appliesTo(const Scene& scene) const
{
    return existsIn(scene) && (!value->applies || value->applies(scene, index));
}

double ValueName::readFrom(Observation seen) const
{
    if (!existsIn(seen.scene)) {
        return noValue;
    }
    seen.index = index;
    const double number = value->read ? value->read(seen) : value->given(seen.scene, index);
    return number == rigid ? noValue : number;
}

double ValueName::atStartOf(const Scene& scene) const
{
    // A frame holds every ball, which a field of a crowd could not afford.
    if (value->given && value->course == NamedValue::Course::Changing) {
        return existsIn(scene) ? value->given(scene, index) : noValue;
    }
    const Frame start = value->read ? startFrame(scene) : Frame();
    return readFrom({scene, start, start});
}

double ValueName::shownIn(const Scene& scene) const
{
    const double number = is(u"e") && scene.stick ? 0 : atStartOf(scene);
    if (std::isnan(number) || (value->isStored && value->course == NamedValue::Course::Constant)) {
        return number;
    }
    double scale = value->dimension == Dimension::Angle ? 180 : 0;
    if (value->course == NamedValue::Course::Changing && value->dimension == Dimension::Length) {
        scale = std::max(scene.arena.width, scene.arena.height);
    } else if (isOfBall() && value->dimension == Dimension::Speed) {
        scale = maxNorm(scene.balls[index].velocity);
    }
    return withoutNoise(value->isStored ? number : asTyped(number), scale);
}

Edit ValueName::setTo(double number) const
{
    return [name = *this, number](Scene& scene) -> std::optional<Problem> {
        if (!name.existsIn(scene)) {
            if (name.value->owner == NamedValue::Owner::Wall) {
                return Problem{.kind = Problem::Kind::NoSuchWall, .wall = name.index};
            }
            return name.isOfBall() ? Problem{Problem::Kind::NoSuchBall, {name.index}}
                                   : Problem{Problem::Kind::NoSuchPart};
        }
        return name.value->change(name.index, number)(scene);
    };
}

Edit ValueName::setAloneTo(double number) const
{
    return [name = *this, number](Scene& scene) {
        if (scene.sizeFollowsMass && name.isMassOrSize() && name.atStartOf(scene) != number) {
            scene.sizeFollowsMass = false;
        }
        return name.setTo(number)(scene);
    };
}

double asTyped(double value)
{
    constexpr int digitsOfCalculation = 11;
    return roundedToDigits(value, digitsOfCalculation);
}

std::vector<ValueName> valuesIn(const Scene& scene, bool (*isWanted)(const NamedValue&))
{
    std::vector<ValueName> names;
    for (const NamedValue& row : namedValues()) {
        for (OwnerIndex index = 0; isWanted(row) && index < countOf(row.owner, scene); ++index) {
            names.push_back({&row, index});
        }
    }
    return names;
}

} // namespace carom
