#pragma once

#include <QDialog>

namespace carom {

/// The built-in lessons as pictures, grouped by topic. It deletes itself when closed.
class Gallery : public QDialog {
    Q_OBJECT

public:
    explicit Gallery(QWidget* parent);

signals:
    void chosen(const QString& id);

protected:
    /// A remote's buttons go from card to card and open one.
    bool eventFilter(QObject* card, QEvent* event) override;

private:
    static QString topicName(const QString& topic);
};

} // namespace carom
