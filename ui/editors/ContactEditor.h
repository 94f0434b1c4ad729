#pragma once

#include "core/model/Lab.h"

#include <QWidget>

namespace carom {

/// Whether contacts are rigid or soft, and how soft: as a contact time or as a spring constant.
class ContactEditor : public QWidget {
    Q_OBJECT

public:
    explicit ContactEditor(Lab& lab);

private:
    ScenePointer m_timed; ///< The scene whose contact time is known.
    double m_contactTime = 0;
};

} // namespace carom
