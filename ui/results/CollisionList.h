#pragma once

#include "core/model/Lab.h"

#include <QTreeWidget>

namespace carom {

/// The collisions and the moves of the hand so far, or in a busy run those around the playhead. A click goes there.
class CollisionList : public QTreeWidget {
    Q_OBJECT

public:
    explicit CollisionList(Lab& lab);

private:
    struct Row {
        double time = 0;          ///< s. A move has the time at which the hand let go.
        std::uint64_t number = 0; ///< Of the impact, or of the move's first change.
        bool isByHand = false;

        friend bool operator==(const Row&, const Row&) = default;
    };

    std::vector<Row> rowsAroundPlayhead() const;
    QTreeWidgetItem* makeItem(const Row& row) const;
    void refresh();

    Lab& m_lab;
    std::vector<Row> m_rows;
    bool m_isStale = false;
    bool m_refreshing = false;
};

} // namespace carom
