#include "ui/lesson/WordingBox.h"

#include "core/study/Outcome.h"
#include "core/study/Placeholders.h"
#include "core/text/Language.h"
#include "ui/drawing/FlatStyle.h"
#include "ui/drawing/PaintStyle.h"

#include <QAbstractTextDocumentLayout>
#include <QSyntaxHighlighter>

namespace carom {

namespace {

class FormulaMarker : public QSyntaxHighlighter {
public:
    FormulaMarker(QPlainTextEdit& box, const Scene& scene) : QSyntaxHighlighter(box.document()), m_scene(scene)
    {
        const PaintStyle style(box);
        m_sound.setBackground(blend(style.paper, style.accent, 0.16));
        m_faulty.setForeground(style.warning);
        m_faulty.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    }

protected:
    void highlightBlock(const QString& text) override
    {
        for (const Placeholder& placeholder : placeholdersIn(text)) {
            setFormat(static_cast<int>(placeholder.start), static_cast<int>(placeholder.length),
                      isFormulaFor(m_scene, placeholder.formula) ? m_sound : m_faulty);
        }
    }

private:
    const Scene& m_scene;
    QTextCharFormat m_sound;
    QTextCharFormat m_faulty;
};

} // namespace

WordingBox::WordingBox(const QString& id, const Authoring& authoring, int lines, const QString& hint)
    : m_authoring(authoring), m_lines(lines)
{
    setObjectName(id);
    setTabChangesFocus(true);
    setPlaceholderText(hint);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    new FormulaMarker(*this, authoring.scene);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &WordingBox::fitHeight);
    fitHeight();
}

void WordingBox::fitHeight()
{
    constexpr int mostLines = 12;
    const int lines = std::clamp(qRound(document()->size().height()), m_lines, mostLines); // It is counted in lines.
    setFixedHeight(fingerHeight(*this, lines * fontMetrics().lineSpacing() + 12));
}

void WordingBox::keyPressEvent(QKeyEvent* event)
{
    if (m_lines == 1 && event->matches(QKeySequence::InsertParagraphSeparator)) {
        focusNextChild();
    } else {
        QPlainTextEdit::keyPressEvent(event);
    }
}

void WordingBox::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    fitHeight();
}

void WordingBox::load(const Wording& wording)
{
    m_loaded = wording;
    setPlainText(wording.text());
}

Wording WordingBox::wording() const
{
    Wording result = m_loaded.rewritten(toPlainText());
    if (m_authoring.translates && result != m_loaded && result.versions.keys() == QStringList{QString()}) {
        result = m_loaded;
        result.versions[codeOf(currentLanguage())] = toPlainText();
    }
    return result;
}

void WordingBox::insert(const QuantityChoice& quantity, const QString& unit)
{
    insertPlainText('{' + formulaIn(quantity, unit) + '}' + (unit.isEmpty() || unit == "°" ? unit : ' ' + unit));
    setFocus();
}

} // namespace carom
