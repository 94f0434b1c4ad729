#pragma once

#include <QAbstractButton>
#include <QWidget>

namespace carom {

/// A heading that opens and closes what stands under it.
class Fold : public QWidget {
    Q_OBJECT

public:
    /// It starts closed.
    Fold(const QString& id, QWidget* content);

    void setTitle(const QString& title) { m_heading->setText(title); }
    void setOpen(bool open);
    bool isOpen() const { return m_heading->isChecked(); }

signals:
    void toggled(bool open);

private:
    QAbstractButton* m_heading;
    QWidget* m_content;
};

} // namespace carom
