#pragma once

#include "core/text/working/WorkedSolution.h"
#include "ui/drawing/MathBox.h"

#include <QHash>
#include <QWidget>

namespace carom {

/// Typesets a working. Short equations share a line, and long ones break before an equals sign, or else before another
/// sign. A fraction that is still too wide is drawn smaller.
class SolutionSheet : public QWidget {
    Q_OBJECT

public:
    SolutionSheet();

    void setWorking(WorkedSolution working);
    /// In pixels from the top of the sheet, or 0 if there is no such heading.
    int topOfHeading(std::size_t heading) const;
    int heightForWidth(int width) const override { return qRound(typeset(width, nullptr).height()); }

    /// Of an equation. Each has the terms between which it may break.
    using Sides = std::vector<std::vector<MathBox>>;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Draws what is `exposed` if there is a painter.
    QSizeF typeset(double width, QPainter* painter, std::vector<double>* headings = nullptr,
                   const QRectF& exposed = {}) const;

    struct Step {
        QString remark;
        std::vector<Sides> equations;
        bool isHeading = false;
    };
    std::vector<Step> m_steps;
    // One working mostly follows another that differs only in its numbers.
    QFont m_font;
    QHash<QString, std::vector<MathBox>> m_terms;             ///< By the markup of their side.
    mutable QHash<std::pair<QString, int>, double> m_heights; ///< Of remarks, by text and width.
};

} // namespace carom
