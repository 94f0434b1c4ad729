#include "ui/shell/classroom/AnswerSpread.h"

#include "ui/drawing/PaintStyle.h"
#include "ui/widgets/Widgets.h"

#include <QCoreApplication>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>

namespace carom {

namespace {

/// A bar for the share of the class that has given one answer.
class CountBar : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(carom::AnswerSpread)

public:
    CountBar(int count, std::size_t students, bool isRight)
        : m_count(count), m_share(count / static_cast<double>(students)), m_isRight(isRight)
    {
        setAccessibleName(tr("%1 of %2").arg(count).arg(students));
    }

    static QStringList headings() { return {tr("At first"), tr("In the end")}; }
    QSize sizeHint() const override { return {4 * fontMetrics().height(), fontMetrics().height() * 5 / 4}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const PaintStyle style(*this);
        const double thickness = fontMetrics().height();
        const double room = width() - fontMetrics().horizontalAdvance("0000");
        const QRectF bar(0, (height() - thickness) / 2, std::max(m_share * room, style.unit), thickness);
        QPainter painter(this);
        painter.fillRect(bar, m_isRight ? style.accent : blend(style.paper, style.muted, 0.55));
        painter.drawText(QRectF(rect()).adjusted(bar.right() + 5 * style.unit, 0, 0, 0), Qt::AlignVCenter,
                         QString::number(m_count));
    }

private:
    int m_count;
    double m_share;
    bool m_isRight;
};

} // namespace

QString signOfMark(std::optional<bool> isRight)
{
    return isRight ? QString(*isRight ? "✓ " : "✗ ") : QString();
}

QWidget* makeAnswerSpread(const ClassResults& results)
{
    auto* spread = new QWidget;
    spread->setObjectName("spread");
    auto* grid = new QGridLayout(spread);
    grid->setVerticalSpacing(3);
    const auto addText = [&](const QString& text, int row, int column, int columns = 1) {
        QLabel* label = makeParagraph({}, text);
        grid->addWidget(label, row, column, 1, columns);
        grid->setColumnStretch(column, column == 0 ? 3 : 2);
        return label;
    };
    int row = 0;
    for (std::size_t question = 0; question < results.questions.size(); ++question) {
        addText(QString::number(question + 1) + ". " + results.questions[question].text, row++, 0, 3)
            ->setFont(boldFont());
        for (const int round : {0, 1}) {
            addText(CountBar::headings().at(round), row, round + 1)->setForegroundRole(QPalette::PlaceholderText);
        }
        for (const AnswerCount& bar : spreadOf(results, question)) {
            addText(signOfMark(bar.isRight) + bar.text.left(300), ++row, 0);
            for (const int round : {0, 1}) {
                grid->addWidget(new CountBar(bar.counts.at(round), results.students.size(), bar.isRight == true), row,
                                round + 1);
            }
        }
        grid->setRowMinimumHeight(++row, spread->fontMetrics().height());
        ++row;
    }
    return spread;
}

} // namespace carom
