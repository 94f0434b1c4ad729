#pragma once

#include "ui/editors/ValueField.h"

namespace carom {

/// All about the selected ball's start that the StartTable leaves out.
class BallEditor : public QWidget {
    Q_OBJECT

public:
    explicit BallEditor(Lab& lab);

private:
    void addMassAndRadius(QGridLayout& grid);
    void addPosition(QGridLayout& grid);
    void addSpeedAndAngle(QGridLayout& grid);
    /// A value of the selected ball, by its names in the plane and on a track. Null stands for none.
    ValueField::Pick ofSelected(const char16_t* inPlane, const char16_t* onTrack = nullptr) const;
    /// Puts a field with its rich-text caption into the left or the right half of a row.
    static void place(QGridLayout& grid, int row, int half, Text caption, ValueField* field);
    void refresh();
    void showMassOnSlider(double mass);

    Lab& m_lab;
    BallIndex m_ball = 0;
    EditSlider* m_massSlider = nullptr;
    int m_lowestDecade = -2; ///< Of the mass slider.
    QCheckBox* m_fixed;
    QCheckBox* m_followsArea = nullptr;
};

} // namespace carom
