#pragma once

#include "ui/editors/EditControls.h"

class QGridLayout;

namespace carom {

/// The settings of the whole scene: boundary, size, walls and method.
class ArenaEditor : public QWidget {
    Q_OBJECT

public:
    explicit ArenaEditor(Lab& lab);

private:
    void addSize(QGridLayout& grid);
    void addBoundary(QGridLayout& grid);
    void addWallRestitution(QGridLayout& grid);

    Lab& m_lab;
    std::function<void()> m_showBoundary;
};

} // namespace carom
