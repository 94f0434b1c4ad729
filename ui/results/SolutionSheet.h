#pragma once

#include "core/text/working/WorkedSolution.h"
#include "ui/drawing/MathBox.h"

#include <QWidget>

namespace carom {

/// Typesets a working. Short equations share a line, and long ones break before an equals sign.
class SolutionSheet : public QWidget {
    Q_OBJECT

public:
    SolutionSheet();

    void setWorking(WorkedSolution working);
    /// In pixels from the top of the sheet, or 0 if there is no such heading.
    int topOfHeading(std::size_t heading) const;
    int heightForWidth(int width) const override { return qRound(typeset(width, nullptr).height()); }
    QSize minimumSizeHint() const override { return {qRound(typeset(0, nullptr).width()), 0}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Draws if there is a painter. The size is wider than `width` only if a single expression is.
    QSizeF typeset(double width, QPainter* painter, std::vector<double>* headings = nullptr) const;

    struct Step {
        QString remark;
        std::vector<std::vector<MathBox>> equations;
        bool isHeading = false;
    };
    std::vector<Step> m_steps;
};

} // namespace carom
