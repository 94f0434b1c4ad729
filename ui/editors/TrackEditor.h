#pragma once

#include "ui/editors/PartsTable.h"

namespace carom {

/// All that only a track has: sections, gravity and pushes, and the selected cart's height, thread and bumper.
class TrackEditor : public QWidget {
    Q_OBJECT

public:
    explicit TrackEditor(Lab& lab);

private:
    PartsTable::Parts sections() const;
    PartsTable::Parts pushes() const;
    /// A push for the selected cart, after its last one.
    Push newPush() const;
    QWidget* makeHeightsEditor();

    Lab& m_lab;
};

} // namespace carom
