#pragma once

#include "ui/editors/ValueField.h"

#include <QAbstractButton>
#include <QGridLayout>
#include <QLabel>

namespace carom {

/// A list of a track's parts: a heading with a button that adds one, and a row of numbers for each.
class PartsTable : public QWidget {
    Q_OBJECT

public:
    struct Column {
        QString id; ///< A field is called by it and the row's number.
        Text name;
        QStringView value; ///< Its name among the named values.
    };
    struct Parts {
        QString id;
        Text title;
        Text addText;
        Text changeText;
        Text removeText;
        std::vector<Column> columns;
        std::function<Edit()> add;
        std::function<Edit(std::size_t row)> remove;
    };

    PartsTable(Lab& lab, Parts parts);

private:
    struct Row {
        QLabel* number;
        ValueField* first;
        QAbstractButton* remove;
    };

    std::size_t count() const;
    QString headingOf(const Column& column) const;
    void addRow();
    void refresh();

    Lab& m_lab;
    Parts m_parts;
    QGridLayout* m_grid;
    std::vector<QLabel*> m_headings;
    std::vector<Row> m_rows; ///< Spare ones are hidden, since a row may be at work when its part goes.
};

} // namespace carom
