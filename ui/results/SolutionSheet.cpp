#include "ui/results/SolutionSheet.h"

#include "ui/drawing/PaintStyle.h"

#include <QPainter>

#include <span>

namespace carom {

namespace {

/// Boxes on one baseline.
struct Line {
    std::vector<std::tuple<double, const MathBox*, bool>> boxes; ///< Left edge, box, and whether it is a result.
    double end = 0;
    double ascent = 0;
    double descent = 0;

    void add(double left, const MathBox& box, bool result)
    {
        boxes.emplace_back(left, &box, result);
        end = left + box.width();
        ascent = std::max(ascent, box.ascent());
        descent = std::max(descent, box.descent());
    }
};

std::vector<Line> linesOf(const std::vector<std::vector<MathBox>>& equations, double width, double gap)
{
    std::vector<Line> lines;
    bool lastWasShort = false;
    for (const std::vector<MathBox>& parts : equations) {
        const bool isShort = parts.size() == 2;
        const bool shares =
            isShort && lastWasShort && lines.back().end + gap + parts[0].width() + parts[1].width() <= width;
        if (!shares) {
            lines.emplace_back();
        }
        lines.back().add(shares ? lines.back().end + gap : 0, parts.front(), false);
        const double indent = lines.back().end;
        for (const MathBox& part : std::span(parts).subspan(1)) {
            if (lines.back().end > indent && lines.back().end + part.width() > width) {
                lines.push_back({{}, indent});
            }
            lines.back().add(lines.back().end, part, !isShort && &part == &parts.back());
        }
        lastWasShort = isShort;
    }
    return lines;
}

} // namespace

SolutionSheet::SolutionSheet()
{
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    // A scroll area asks the policy, not hasHeightForWidth().
    QSizePolicy policy = sizePolicy();
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void SolutionSheet::setWorking(WorkedSolution working)
{
    QFont font = PaintStyle(*this).scaledFont(1.3);
    font.setFamilies(QStringList{"Noto Serif", "Cambria", "Times New Roman"} + font.families());
    m_steps.clear();
    QStringList spoken;
    for (SolutionStep& step : working) {
        spoken << step.remark;
        m_steps.push_back({std::move(step.remark), {}, step.kind == SolutionStep::Kind::Heading});
        for (const Equation& equation : step.equations) {
            std::vector<MathBox>& parts = m_steps.back().equations.emplace_back();
            for (const QString& part : equation) {
                parts.push_back(MathBox::formula(parts.empty() ? part : " = " + part, font));
            }
            const bool isConversion = step.kind == SolutionStep::Kind::Conversion;
            spoken << parts.front().text() + (isConversion ? parts.at(1).text() : QString()) + parts.back().text();
        }
    }
    setAccessibleDescription(spoken.join('\n'));
    updateGeometry();
    update();
}

int SolutionSheet::topOfHeading(std::size_t heading) const
{
    std::vector<double> tops;
    typeset(width(), nullptr, &tops);
    return heading < tops.size() ? qRound(tops[heading]) : 0;
}

QSizeF SolutionSheet::typeset(double width, QPainter* painter, std::vector<double>* headings) const
{
    const PaintStyle style(*this);
    const double margin = 14 * style.unit;
    const double left = 2 * margin;
    QSizeF size(0, margin / 2);
    for (const Step& step : m_steps) {
        if (step.isHeading && headings) {
            headings->push_back(size.height());
        }
        size.rheight() += step.isHeading ? margin / 2 : 0;
        const QFont font = style.scaledFont(step.isHeading ? 1.15 : 1.05, step.isHeading);
        const QRectF remark = QFontMetricsF(font).boundingRect(
            {margin, size.height(), std::max(width - 2 * margin, margin), 0}, Qt::TextWordWrap, step.remark);
        if (painter) {
            painter->setFont(font);
            painter->setPen(step.isHeading ? style.ink : style.muted);
            painter->drawText(remark.adjusted(0, 0, 1, 0), Qt::TextWordWrap | Qt::TextDontClip, step.remark);
        }
        size.rheight() += remark.height() + 3 * style.unit;
        for (const Line& line : linesOf(step.equations, width - left - margin, 2 * margin)) {
            for (const auto& [x, box, result] : line.boxes) {
                if (painter) {
                    painter->setPen(result ? style.accent : style.ink);
                    box->draw(*painter, {left + x, size.height() + line.ascent});
                }
            }
            size = {std::max(size.width(), left + line.end + margin),
                    size.height() + line.ascent + line.descent + 6 * style.unit};
        }
        size.rheight() += 5 * style.unit;
    }
    return size;
}

void SolutionSheet::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    typeset(width(), &painter);
}

} // namespace carom
