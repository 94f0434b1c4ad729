#pragma once

#include <QStringList>

namespace carom {

/// What a question keeps from the class. Every view, sheet and spoken text asks it before it shows a value.
class HiddenValues {
public:
    HiddenValues() = default;
    /// `names` are those of start values in formulas, such as m2.
    explicit HiddenValues(QStringList names, bool speedsAfterwards = false);

    bool isEmpty() const { return m_names.isEmpty() && !m_speedsAfterwards; }
    /// A lesson's texts hide only the values with these names, since their author may give a related one on purpose.
    const QStringList& names() const { return m_names; }

    /// Whether a value of the whole scene, such as k, is hidden or would give a hidden one away.
    bool hides(QStringView name) const;
    /// Whether a value of one ball or part, such as vx, is hidden or would give a hidden one away.
    bool hides(QStringView name, std::size_t index) const;
    /// Whether any ball or part has a hidden value of that name.
    bool hidesAny(QStringView name) const;
    /// Whether the velocities after a collision are left for the next question to work out.
    bool hidesSpeedsAfterwards() const { return m_speedsAfterwards; }

    friend bool operator==(const HiddenValues&, const HiddenValues&) = default;

private:
    QStringList m_names;
    QStringList m_withGiveaways;
    bool m_speedsAfterwards = false;
};

} // namespace carom
