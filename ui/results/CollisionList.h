#pragma once

#include "core/model/Lab.h"

#include <QTreeWidget>

namespace carom {

/// The collisions so far, or in a busy run those around the playhead. A click goes there.
class CollisionList : public QTreeWidget {
    Q_OBJECT

public:
    explicit CollisionList(Lab& lab);

private:
    void refresh();

    Lab& m_lab;
    std::uint64_t m_firstNumber = 0;
    bool m_isStale = false;
    bool m_refreshing = false;
};

} // namespace carom
