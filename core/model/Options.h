#pragma once

#include "core/lesson/ViewOptions.h"
#include "core/text/HiddenValues.h"

#include <QObject>
#include <QStringList>

#include <set>

namespace carom {

/// The steps in which a collision's construction is revealed. `Result` is the energy that changed hands; where a
/// collision lacks that step, it stands for its last one.
enum class Reveal : std::uint8_t { Lines, Before, Impulses, After, Angle, Result };

class Options : public QObject {
    Q_OBJECT

public:
    bool isOn(Option option) const { return m_on.contains(option); }
    void set(Option option, bool on);
    /// The usual overlays, and those that a lesson names.
    void showOnly(const QStringList& overlays);

    const HiddenValues& hidden() const { return m_hidden.isEmpty() ? m_hiddenOfMeasurement : m_hidden; }
    void setHidden(const HiddenValues& hidden);
    void setHiddenOfMeasurement(const HiddenValues& hidden);

    Reveal reveal() const { return m_reveal; }
    void setReveal(Reveal reveal);

signals:
    void changed();

private:
    std::set<Option> m_on{Option::Grid, Option::VelocityArrows, Option::Construction, Option::EarlierTrial};
    Reveal m_reveal = Reveal::Result;
    HiddenValues m_hidden;
    HiddenValues m_hiddenOfMeasurement;
};

} // namespace carom
