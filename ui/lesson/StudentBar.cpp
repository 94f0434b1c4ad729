#include "ui/lesson/StudentBar.h"

#include "ui/widgets/Widgets.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QToolButton>

namespace carom {

StudentBar::StudentBar(Lab& lab, const std::function<void()>& save, std::function<void()> changeName)
    : m_document(lab.document()), m_changeName(std::move(changeName)), m_name(new QLineEdit),
      m_save(makeButton<QToolButton>(LIVE_TR("Save my answers"), "saveAnswers", save))
{
    m_name->setObjectName("studentName");
    m_name->setMaxLength(longestStudentName);
    m_name->installEventFilter(this);
    bindTexts(m_name, [this] {
        m_name->setPlaceholderText(tr("Your name"));
        m_name->setAccessibleName(tr("Your name"));
        m_name->setToolTip(tr("With a name, your answers are saved in your file."));
    });
    layOutRow(this, {m_save, m_name});

    connect(m_name, &QLineEdit::textEdited, this, [this](const QString& text) {
        const QScopedValueRollback typing(m_isTyping, true);
        m_document.setName(text);
    });
    connect(m_name, &QLineEdit::editingFinished, this, &StudentBar::refresh);
    connect(&m_document, &Document::statusChanged, this, &StudentBar::refresh);
    refresh();
}

void StudentBar::refresh()
{
    const QString name = m_document.work().name;
    if (name != m_name->text().simplified()) {
        m_name->setText(name);
    }
    m_name->setReadOnly(!m_isTyping && m_document.isBegun());
    m_save->setVisible(!name.isEmpty());
    m_save->setEnabled(m_document.isModified());
}

bool StudentBar::eventFilter(QObject* watched, QEvent* event)
{
    const auto wouldEdit = [](const QKeyEvent& key) {
        return key.key() == Qt::Key_Backspace || key.key() == Qt::Key_Delete || key.key() == Qt::Key_Return ||
               key.key() == Qt::Key_Enter || (!key.text().isEmpty() && key.text().front().isPrint());
    };
    const bool asks =
        (event->type() == QEvent::MouseButtonRelease && static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton) ||
        (event->type() == QEvent::KeyPress && wouldEdit(*static_cast<QKeyEvent*>(event)));
    if (asks && m_name->isReadOnly()) {
        m_changeName();
        return true;
    }
    return QWidget::eventFilter(watched, event);
}

} // namespace carom
