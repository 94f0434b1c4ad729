#include "ui/drawing/MathBox.h"

#include <QCache>
#include <QCoreApplication>
#include <QFontInfo>
#include <QFontMetricsF>
#include <QPaintEngine>
#include <QPainter>
#include <QTextLayout>

namespace carom {

/// Reads markup from left to right. All lengths are shares of the font's size, the em.
class MathParser {
public:
    explicit MathParser(QStringView markup) : m_rest(markup) {}

    MathBox row(const QFont& font);

private:
    static constexpr double axis = 0.3; ///< Height of a fraction bar over the baseline.

    static double emOf(const QFont& font) { return QFontInfo(font).pixelSize(); }
    static QFont scaled(QFont font, double factor);
    static MathBox bracketed(const MathBox& inner, const QFont& font);
    static MathBox onTop(const MathBox& upper, const MathBox& lower, double em, bool bar);
    static MathBox underRoot(const MathBox& inner, double em);
    static MathBox underArrow(MathBox letter, double em);

    bool take(QStringView token);
    MathBox group(const QFont& font);
    MathBox atom(const QFont& font);

    QStringView m_rest;
};

QFont MathParser::scaled(QFont font, double factor)
{
    font.setPixelSize(std::max(1, qRound(emOf(font) * factor)));
    return font;
}

bool MathParser::take(QStringView token)
{
    const bool found = m_rest.startsWith(token);
    m_rest = m_rest.mid(found ? token.size() : 0);
    return found;
}

MathBox MathParser::row(const QFont& font)
{
    const double em = emOf(font);
    MathBox result;
    result.m_strokeWidth = std::max(1.0, em / 15);
    double scriptStart = 0; // A subscript goes under a prime, not after it.
    double baseAscent = 0;
    while (!m_rest.isEmpty() && m_rest.front() != '}' && m_rest.front() != ')') {
        if (take(u"_{")) {
            result.place(group(scaled(font, 0.75)), {scriptStart, 0.22 * em});
        } else if (take(u"^{")) {
            result.place(group(scaled(font, 0.75)), {result.m_width, 0.45 * em - baseAscent});
        } else if (take(u"′")) {
            result.place(MathBox::plain("′", font), {result.m_width + 0.08 * em, 0});
            continue;
        } else {
            const MathBox base = atom(font);
            baseAscent = base.ascent();
            result.append(base);
        }
        scriptStart = result.m_width;
    }
    return result;
}

MathBox MathParser::group(const QFont& font)
{
    MathBox result = row(font);
    m_rest = m_rest.mid(m_rest.isEmpty() ? 0 : 1);
    return result;
}

MathBox MathParser::atom(const QFont& font)
{
    const double em = emOf(font);
    if (const bool fraction = take(u"\\frac{"); fraction || take(u"\\col{")) {
        const MathBox upper = group(font);
        take(u"{");
        const MathBox pair = onTop(upper, group(font), em, fraction);
        return fraction ? pair : bracketed(pair, font);
    }
    if (take(u"\\sqrt{")) {
        return underRoot(group(font), em);
    }
    if (take(u"\\vec{")) {
        return underArrow(group(font), em);
    }
    if (take(u"(")) {
        return bracketed(group(font), font);
    }
    const bool upright = take(u"\\text{");
    const auto isVariable = [](QChar sign) { return sign.isLetter() && sign != u'Δ'; };
    const bool variable = !upright && !m_rest.isEmpty() && isVariable(m_rest.front());
    const auto ends = [&](QChar sign) {
        return upright ? sign == '}' : isVariable(sign) != variable || QStringView(u"\\_^()}′").contains(sign);
    };
    const qsizetype length =
        std::find_if(m_rest.begin() + (m_rest.isEmpty() ? 0 : 1), m_rest.end(), ends) - m_rest.begin();
    QFont runFont = font;
    runFont.setItalic(variable);
    MathBox result = MathBox::plain(m_rest.left(length).toString(), runFont);
    m_rest = m_rest.mid(std::min(m_rest.size(), length + (upright ? 1 : 0)));
    return result;
}

MathBox MathParser::bracketed(const MathBox& inner, const QFont& font)
{
    const double em = emOf(font);
    const auto bracket = [&](bool opening) {
        if (inner.size().height() < 1.6 * em) {
            return MathBox::plain(opening ? "(" : ")", font);
        }
        MathBox tall;
        const double ends = (opening ? 0.42 : 0.08) * em;
        tall.m_strokes.moveTo(ends, -inner.m_ascent);
        tall.m_strokes.quadTo((opening ? -0.15 : 0.65) * em, (inner.m_descent - inner.m_ascent) / 2, ends,
                              inner.m_descent);
        tall.m_width = 0.5 * em;
        return tall;
    };
    MathBox result = bracket(true);
    result.append(inner);
    result.append(bracket(false));
    return result;
}

MathBox MathParser::onTop(const MathBox& upper, const MathBox& lower, double em, bool bar)
{
    const double width = std::max(upper.m_width, lower.m_width) + (bar ? 0.4 * em : 0);
    const double gap = (bar ? 0.12 : 0.02) * em;
    MathBox result;
    result.place(upper, {(width - upper.m_width) / 2, -axis * em - gap - upper.m_descent});
    result.place(lower, {(width - lower.m_width) / 2, -axis * em + gap + lower.m_ascent});
    if (bar) {
        result.m_strokes.moveTo(0.1 * em, -axis * em);
        result.m_strokes.lineTo(width - 0.1 * em, -axis * em);
    }
    result.m_width = width;
    return result;
}

MathBox MathParser::underRoot(const MathBox& inner, double em)
{
    MathBox result;
    result.place(inner, {0.75 * em, 0});
    const double top = -inner.m_ascent - 0.12 * em;
    result.m_strokes.addPolygon(QPolygonF{{0.05 * em, -0.25 * em},
                                          {0.2 * em, -0.35 * em},
                                          {0.4 * em, inner.m_descent},
                                          {0.68 * em, top},
                                          {result.m_width, top}});
    result.m_ascent = 0.1 * em - top;
    return result;
}

MathBox MathParser::underArrow(MathBox letter, double em)
{
    const QPointF tip(letter.m_width + 0.08 * em, -0.74 * em);
    letter.m_strokes.addPolygon(QPolygonF{{0.1 * em, tip.y()}, tip});
    letter.m_strokes.addPolygon(QPolygonF{tip - QPointF(0.15, 0.1) * em, tip, tip - QPointF(0.15, -0.1) * em});
    letter.m_width += 0.06 * em;
    return letter;
}

MathBox MathBox::formula(const QString& markup, const QFont& font)
{
    return MathParser(markup).row(font);
}

MathBox MathBox::plain(const QString& text, const QFont& font)
{
    // Shaping takes longer than drawing, and a working has the same few symbols and units again and again.
    constexpr qsizetype mostKept = 2000;
    static QCache<std::pair<QString, QFont>, MathBox> recent(mostKept);
    if (const MathBox* known = recent.object({text, font})) {
        return *known;
    }
    if (recent.isEmpty()) {
        qAddPostRoutine([] { recent.clear(); }); // Fonts must not outlive the application.
    }
    QTextLayout layout(text, font);
    layout.setCacheEnabled(true);
    layout.beginLayout();
    QTextLine line = layout.createLine();
    line.setNumColumns(static_cast<int>(text.size()));
    line.setPosition({0, -line.ascent()});
    layout.endLayout();

    // A font's own ascent leaves room for accents that formulas do not have.
    const double em = QFontInfo(font).pixelSize();
    MathBox box;
    box.m_runs.push_back({{}, text, font, layout.glyphRuns()});
    box.m_width = QFontMetricsF(font).horizontalAdvance(text);
    box.m_ascent = 0.88 * em;
    box.m_descent = 0.24 * em;
    recent.insert({text, font}, new MathBox(box));
    return box;
}

MathBox MathBox::stacked(const std::vector<MathBox>& lines)
{
    MathBox result;
    for (const MathBox& line : lines) {
        result.place(line, {0, result.m_runs.empty() ? 0 : result.m_descent + 1.1 * line.m_ascent});
    }
    return result;
}

void MathBox::place(const MathBox& part, QPointF origin)
{
    for (const Run& run : part.m_runs) {
        m_runs.push_back({run.origin + origin, run.text, run.font, run.glyphs});
    }
    m_strokes.addPath(part.m_strokes.translated(origin));
    m_strokeWidth = std::max(m_strokeWidth, part.m_strokeWidth);
    m_width = std::max(m_width, origin.x() + part.m_width);
    m_ascent = std::max(m_ascent, part.m_ascent - origin.y());
    m_descent = std::max(m_descent, part.m_descent + origin.y());
}

QString MathBox::text() const
{
    QString result;
    for (const Run& run : m_runs) {
        result += run.text;
    }
    return result;
}

void MathBox::draw(QPainter& painter, QPointF origin) const
{
    for (const Run& run : m_runs) {
        if (painter.paintEngine()->type() == QPaintEngine::Raster) {
            std::ranges::for_each(run.glyphs,
                                  [&](const QGlyphRun& glyphs) { painter.drawGlyphRun(origin + run.origin, glyphs); });
        } else { // In a document, text stays text.
            painter.setFont(run.font);
            painter.drawText(origin + run.origin, run.text);
        }
    }
    if (!m_strokes.isEmpty()) {
        painter.strokePath(m_strokes.translated(origin),
                           QPen(painter.pen().color(), m_strokeWidth, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }
}

} // namespace carom
