#pragma once

#include "core/model/Lab.h"
#include "ui/widgets/NumberField.h"

#include <QLabel>

namespace carom {

/// Pops up the units of a dimension at a place on the screen. The choice holds for the whole document, and is undone
/// and saved like any edit. Nothing happens for a plain number.
void offerUnits(Lab& lab, Dimension dimension, QWidget& parent, QPoint place);
/// The tool tip of a heading that offers units.
QString unitHint();

/// Keeps the field in the document's unit of its dimension.
void followUnits(NumberField& field, Lab& lab);

/// A column's heading that offers the units when it is clicked. A chevron after its text shows that.
class UnitHeading : public QLabel {
    Q_OBJECT

public:
    UnitHeading(Lab& lab, Dimension dimension);

protected:
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void leaveRoomForChevron();

    Lab& m_lab;
    Dimension m_dimension;
};

} // namespace carom
