#pragma once

#include <QFont>
#include <QGlyphRun>
#include <QPainterPath>

#include <vector>

class QPainter;

namespace carom {

/// A typeset formula or label. Its origin is the left end of its baseline.
class MathBox {
public:
    MathBox() = default;
    /// Typesets the markup of a worked solution. Never pass it a user's text.
    static MathBox formula(const QString& markup, const QFont& font);
    static MathBox plain(const QString& text, const QFont& font);
    /// Puts one box under the other, aligned on the left.
    static MathBox stacked(const std::vector<MathBox>& lines);

    double width() const { return m_width; }
    double ascent() const { return m_ascent; }
    double descent() const { return m_descent; }
    QSizeF size() const { return {m_width, m_ascent + m_descent}; }
    /// All its characters, in reading order.
    QString text() const;

    /// Draws in the colour of the painter's pen.
    void draw(QPainter& painter, QPointF origin) const;

private:
    friend class MathParser;

    struct Run {
        QPointF origin;
        QString text;
        QFont font;
        QList<QGlyphRun> glyphs; ///< From the origin on the baseline.
    };

    void place(const MathBox& part, QPointF origin);
    void append(const MathBox& part) { place(part, {m_width, 0}); }

    std::vector<Run> m_runs;
    QPainterPath m_strokes; ///< Fraction bars, tall brackets, roots and vector arrows.
    double m_strokeWidth = 1;
    double m_width = 0;
    double m_ascent = 0;
    double m_descent = 0;
};

} // namespace carom
