#pragma once

#include "ui/editors/EditControls.h"

class QGridLayout;

namespace carom {

/// All about the selected ball's start that the StartTable leaves out.
class BallEditor : public QWidget {
    Q_OBJECT

public:
    explicit BallEditor(Lab& lab);

private:
    struct Field {
        NumberField* widget;
        std::function<double(const Ball&)> read;
    };

    void addMassAndRadius(QGridLayout& grid);
    void addPosition(QGridLayout& grid);
    void addSpeedAndAngle(QGridLayout& grid);
    NumberField* addField(NumberField* widget, std::function<double(const Ball&)> read);
    /// Puts a field with its rich-text caption into the left or the right half of a row.
    QLabel* place(QGridLayout& grid, int row, int half, Text caption, NumberField* field);
    Edit changingVelocity(std::function<Vec2(Vec2)> change) const;
    void refresh();
    void showMassOnSlider(double mass);

    Lab& m_lab;
    BallIndex m_ball = 0;
    std::vector<Field> m_fields;
    std::vector<QWidget*> m_offTrack; ///< What a track has no use for.
    EditSlider* m_massSlider = nullptr;
    int m_lowestDecade = -2; ///< Of the mass slider.
    QLabel* m_sizeLabel = nullptr;
    QCheckBox* m_fixed;
    QCheckBox* m_followsArea = nullptr;
};

} // namespace carom
