#include "ui/results/SolutionSheet.h"

#include "ui/drawing/PaintStyle.h"

#include <QPaintEvent>
#include <QPainter>

#include <numeric>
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

double widthOfSide(const std::vector<MathBox>& terms)
{
    return std::accumulate(terms.begin(), terms.end(), 0.0,
                           [](double sum, const MathBox& term) { return sum + term.width(); });
}

/// Split before each plus, minus and times that stands in no bracket.
std::vector<MathBox> termsOf(const QString& markup, const QFont& font)
{
    static const QRegularExpression term(R"((?:(\((?:[^()]|(?1))*\)|\{(?:[^{}]|(?1))*\})|.)+?(?= [+−·] |\x{2003}|$))");
    std::vector<MathBox> terms;
    for (const QRegularExpressionMatch& match : term.globalMatch(markup)) {
        terms.push_back(MathBox::formula(match.captured(), font));
    }
    return terms;
}

std::vector<Line> linesOf(const std::vector<SolutionSheet::Sides>& equations, double width, double gap)
{
    static const QRegularExpression numberWithUnit(R"(^ = −?[0-9][^ ]*\x{a0}[^ ]+$)");
    std::vector<Line> lines;
    bool lastWasShort = false;
    for (const SolutionSheet::Sides& sides : equations) {
        const bool isShort = sides.size() == 2;
        // A given that is only converted is no result.
        const bool hasResult =
            sides.size() > 3 || (sides.size() == 3 && !sides[1].front().text().contains(numberWithUnit));
        const bool shares =
            isShort && lastWasShort && lines.back().end + gap + widthOfSide(sides[0]) + widthOfSide(sides[1]) <= width;
        shares ? void(lines.back().end += gap) : lines.push_back({});
        const double indent = std::min(widthOfSide(sides.front()), 2 * gap);
        for (const std::vector<MathBox>& side : sides) {
            for (const MathBox& term : side) {
                const double needed =
                    &term == &side.front() && &side != &sides.front() ? widthOfSide(side) : term.width();
                if (lines.back().end > indent && lines.back().end + needed > width) {
                    lines.push_back({{}, indent});
                }
                lines.back().add(lines.back().end, term, hasResult && &side == &sides.back());
            }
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
    if (std::exchange(m_font, font) != font || m_heights.size() > 1000) {
        m_terms.clear();
        m_heights.clear();
    }
    const auto earlier = std::exchange(m_terms, {});
    QStringList spoken;
    for (SolutionStep& step : working) {
        spoken << step.remark;
        m_steps.push_back({std::move(step.remark), {}, step.kind == SolutionStep::Kind::Heading});
        for (const Equation& equation : step.equations) {
            Sides& sides = m_steps.back().equations.emplace_back();
            QStringList texts;
            for (const QString& side : equation) {
                const QString markup = sides.empty() ? side : " = " + side;
                if (!m_terms.contains(markup)) {
                    m_terms[markup] = earlier.contains(markup) ? earlier[markup] : termsOf(markup, font);
                }
                sides.push_back(m_terms[markup]);
                texts << std::accumulate(sides.back().begin(), sides.back().end(), QString(),
                                         [](const QString& text, const MathBox& term) { return text + term.text(); });
            }
            const bool isConversion = step.kind == SolutionStep::Kind::Conversion;
            spoken << texts.front() + (isConversion ? texts.at(1) : QString()) +
                          (texts.size() > 1 ? texts.back() : QString());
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

QSizeF SolutionSheet::typeset(double width, QPainter* painter, std::vector<double>* headings,
                              const QRectF& exposed) const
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
        QRectF remark(margin, size.height(), std::max(width - 2 * margin, margin), 0);
        double& height = m_heights[{step.remark, qRound(remark.width())}];
        height = height > 0 ? height : QFontMetricsF(font).boundingRect(remark, Qt::TextWordWrap, step.remark).height();
        remark.setHeight(height);
        if (painter && remark.intersects(exposed)) {
            painter->setFont(font);
            painter->setPen(step.isHeading ? style.ink : style.muted);
            painter->drawText(remark, Qt::TextWordWrap | Qt::TextDontClip, step.remark);
        }
        size.rheight() += remark.height() + 3 * style.unit;
        for (const Line& line : linesOf(step.equations, width - left - margin, 2 * margin)) {
            const double scale = std::clamp((width - left - margin / 2) / std::max(line.end, 1.0), 0.2, 1.0);
            const bool isSeen =
                painter && exposed.intersects({0, size.height(), width, line.ascent + line.descent + margin});
            for (const auto& [x, box, result] : isSeen ? line.boxes : decltype(line.boxes)()) {
                painter->save();
                painter->setPen(result ? style.accent : style.ink);
                painter->translate(left, size.height());
                painter->scale(scale, scale);
                box->draw(*painter, {x, line.ascent});
                painter->restore();
            }
            size.rheight() += scale * (line.ascent + line.descent) + 6 * style.unit;
        }
        size.rheight() += 5 * style.unit;
    }
    return size;
}

void SolutionSheet::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    typeset(width(), &painter, nullptr, event->rect());
}

} // namespace carom
