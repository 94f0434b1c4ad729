#include "core/text/HiddenValues.h"

#include <QMap>

namespace carom {

namespace {

/// The name without the number of its ball or part.
QStringView stemOfName(QStringView name)
{
    while (!name.isEmpty() && name.back().isDigit()) {
        name.chop(1);
    }
    return name;
}

} // namespace

HiddenValues::HiddenValues(QStringList names, bool speedsAfterwards)
    : m_names(std::move(names)), m_withGiveaways(m_names), m_speedsAfterwards(speedsAfterwards)
{
    // For a hidden value, the others of the same ball or part from which it could be read off.
    static const QMap<QStringView, QStringList> giveaways{
        {u"vx", {"v", "angle"}}, {u"vy", {"v", "angle"}}, {u"v", {"vx", "vy"}},   {u"angle", {"vx", "vy", "v"}},
        {u"x", {"h", "swing"}},  {u"h", {"x", "swing"}},  {u"swing", {"x", "h"}}, {u"rise", {"slope"}},
        {u"slope", {"rise"}},    {u"stick", {"e"}}};
    for (const QString& name : std::as_const(m_names)) {
        const QStringView stem = stemOfName(name);
        for (const QString& other : giveaways.value(stem)) {
            m_withGiveaways << other + name.mid(stem.size());
        }
    }
}

bool HiddenValues::hides(QStringView name) const
{
    return m_withGiveaways.contains(name);
}

bool HiddenValues::hides(QStringView name, std::size_t index) const
{
    return !m_names.isEmpty() && hides(name.toString() + QString::number(index + 1));
}

bool HiddenValues::hidesAny(QStringView name) const
{
    return std::ranges::any_of(m_withGiveaways, [name](const QString& own) { return stemOfName(own) == name; });
}

} // namespace carom
