#pragma once

#include <QBoxLayout>
#include <QToolButton>

namespace carom {

/// Calls `note` whenever one of the fields that `form` now has is changed, by the user or not.
void watchFields(const QWidget* form, const std::function<void()>& note);

/// Rows that can be deleted, over a button that adds one.
class RowList : public QWidget {
    Q_OBJECT

signals:
    void changed();

protected:
    RowList(const QString& id, const QString& adding);

    /// The button under the rows calls it.
    virtual void addBlankRow() = 0;
    /// The row gets a button at its end that deletes it, and its fields are watched.
    void addRow(QWidget* row);
    void clearRows();

    /// The rows must have been added as that type.
    template <typename Row>
    std::vector<Row*> rows() const
    {
        std::vector<Row*> all;
        std::ranges::transform(m_rows, std::back_inserter(all), [](QWidget* row) { return static_cast<Row*>(row); });
        return all;
    }

private:
    std::vector<QWidget*> m_rows;
    QToolButton* m_add;
    QBoxLayout* m_column;
};

} // namespace carom
