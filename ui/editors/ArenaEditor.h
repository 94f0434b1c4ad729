#pragma once

#include "ui/editors/EditControls.h"

class QGridLayout;

namespace carom {

/// The settings of the whole scene: size, boundary, restitution, and the standard cases.
class ArenaEditor : public QWidget {
    Q_OBJECT

public:
    explicit ArenaEditor(Lab& lab);

private:
    void addSize(QGridLayout& grid);
    void addBoundary(QGridLayout& grid);
    void addRestitution(QGridLayout& grid, const QString& id, const Text& caption, const Text& name,
                        double Scene::* value);
    void addStandardCases(QGridLayout& grid);

    Lab& m_lab;
    std::vector<std::function<void(const Scene&)>> m_updates;
};

} // namespace carom
