#pragma once

#include "core/model/Lab.h"

#include <QListView>

namespace carom {

/// The balls as chips that wrap; choosing them here and in the arena is the same selection.
class BallList : public QListView {
    Q_OBJECT

public:
    explicit BallList(Lab& lab);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    class Model;

    void refresh();

    Lab& m_lab;
    Model* m_model;
    bool m_refreshing = false;
};

} // namespace carom
