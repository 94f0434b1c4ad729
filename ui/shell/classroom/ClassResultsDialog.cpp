#include "ui/shell/classroom/ClassResultsDialog.h"

#include "core/io/AnyFile.h"
#include "core/io/Files.h"
#include "core/io/results/ResultsReader.h"
#include "core/io/results/ResultsTable.h"
#include "ui/charts/measured/RunsPlot.h"
#include "ui/drawing/PaintStyle.h"
#include "ui/shell/classroom/AnswerSpread.h"
#include "ui/shell/classroom/StudentTrialsDialog.h"
#include "ui/shell/files/FileDialogs.h"
#include "ui/widgets/ProgressDialog.h"
#include "ui/widgets/Widgets.h"

#include <QCollator>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableWidget>

namespace carom {

namespace {

constexpr const char* measuredPage = "measuredOfClass";

QString shortened(const QString& text)
{
    constexpr qsizetype longest = 40;
    return text.size() > longest ? text.left(longest) + "…" : text;
}

/// Sorts “2” before “10”, and answers by their mark and then by their value.
class ResultCell : public QTableWidgetItem {
public:
    void setAnswer(const MarkedAnswer& answer)
    {
        const auto* number = std::get_if<double>(&answer.value);
        const auto* arrow = std::get_if<Vec2>(&answer.value);
        m_answer = {answer.isRight, number ? *number : (arrow ? arrow->x : 0)};
    }

    bool operator<(const QTableWidgetItem& other) const override
    {
        if (const auto& otherAnswer = static_cast<const ResultCell&>(other).m_answer; m_answer != otherAnswer) {
            return m_answer < otherAnswer;
        }
        QCollator collator;
        collator.setNumericMode(true);
        return collator(text(), other.text());
    }

private:
    std::optional<std::pair<std::optional<bool>, double>> m_answer;
};

/// The first answer, and after an arrow the later one.
QString cellTextOf(const StudentResult& student, std::size_t question)
{
    QStringList parts;
    for (const Round round : bothRounds) {
        if (const std::optional<MarkedAnswer>& answer = student.answer(question, round)) {
            const auto* choice = std::get_if<std::size_t>(&answer->value);

            parts << signOfMark(answer->isRight) + (choice ? letterOf(*choice) : shortened(answer->text)) +
                         (answer->hadOwnValues ? "*" : "");
        } else if (round == Round::First) {
            parts << "–";
        }
    }
    return parts.join("  →  ");
}

std::vector<RunPoint> measuredIn(const ClassResults& results)
{
    std::vector<RunPoint> points;
    for (const StudentResult& student : results.students) {
        for (RunPoint point : student.measured) {
            point.name += " · " + student.name;
            points.push_back(std::move(point));
        }
    }
    return points;
}

QWidget* makeMeasuredPlots(const std::vector<RunPoint>& points)
{
    const std::array plots{new RunsPlot(Dimension::Momentum), new RunsPlot(Dimension::Energy)};
    for (RunsPlot* plot : plots) {
        plot->setPoints(points);
    }
    QWidget* row = makeRow({{plots[0], 1}, {plots[1], 1}});
    row->setObjectName(measuredPage);
    return row;
}

} // namespace

void ClassResultsDialog::showFor(const QStringList& paths, const QString& folder, QWidget* window)
{
    ClassResultsDialog dialog(folder, window);
    if (dialog.add(paths.isEmpty() ? dialog.askForFolder(window) : paths, window)) {
        dialog.exec();
    }
}

ClassResultsDialog::ClassResultsDialog(QString folder, QWidget* window)
    : QDialog(window), m_folder(std::move(folder)), m_summary(makeParagraph("resultsSummary")), m_tabs(new QTabWidget),
      m_leftOut(makeTextBox("leftOut", 4))
{
    setWindowTitle(tr("The class's results"));
    ignoreEnter(*this); // Enter on a row must not also close the table.
    onFilesDropped(this, [this](const QStringList& paths) { add(paths, this); });
    m_summary->setFont(boldFont());
    m_tabs->setObjectName("resultsTabs");
    m_leftOut->setReadOnly(true);
    m_leftOut->setAccessibleName(tr("Files that were left out"));

    QDialogButtonBox* buttons = makeDialogButtons(*this, QDialogButtonBox::Close);
    addDialogButton(*buttons, tr("Add a folder…"), {}, [this] { add(askForFolder(this), this); });
    addDialogButton(*buttons, tr("Add files…"), {}, [this] {
        const QString filters = tr("Carom files") + " (*.carom *.json);;" + tr("All files") + " (*)";
        add(QFileDialog::getOpenFileNames(this, tr("Open the students' files"), m_folder, filters), this);
    });
    m_save = addDialogButton(*buttons, tr("Save the table…"), "saveResults", [this] { saveTable(); });

    layOutPage(this, {m_summary, {m_tabs, 1}, m_leftOut, buttons});
    resizeToFit(*this, {1000, 800});
}

QStringList ClassResultsDialog::askForFolder(QWidget* window) const
{
    // The files stay in sight, so that a teacher sees which folder is the right one.
    const QString folder =
        QFileDialog::getExistingDirectory(window, tr("Choose the folder with the students' files"), m_folder, {});
    return folder.isEmpty() ? QStringList() : QStringList{folder};
}

bool ClassResultsDialog::add(const QStringList& paths, QWidget* window)
{
    std::optional<ClassResults> results;
    if (!paths.isEmpty()) {
        withProgress(window, tr("Marking the answers…"),
                     [&](const ReportProgress& report) { results = readResults(m_paths + paths, report); });
    }
    if (!results) {
        return false;
    }
    m_paths += paths;
    m_folder = QFileInfo(paths.front()).absolutePath();
    m_results = std::move(*results);
    showResults();
    return true;
}

void ClassResultsDialog::showResults()
{
    const bool hasStudents = !m_results.students.empty();
    QStringList summary{m_results.title, hasStudents ? tr("Students: %1").arg(m_results.students.size())
                                                     : tr("None of these files has a student's answers.")};
    QStringList causes;
    for (const LeftOutFile& file : m_results.leftOut) {
        causes << tr("“%1” was left out: %2").arg(m_results.shortPathOf(file.file), file.cause);
    }
    summary << (causes.isEmpty() ? QString() : tr("Files left out: %1").arg(causes.size()));
    summary.removeAll(QString());
    m_summary->setText(summary.join("  ·  "));
    m_leftOut->setPlainText(causes.join('\n'));
    m_leftOut->setVisible(!causes.isEmpty());
    m_save->setEnabled(hasStudents);

    const int shown = m_tabs->currentIndex();
    while (m_tabs->count() > 0) {
        delete m_tabs->widget(0);
    }
    if (hasStudents) {
        m_tabs->addTab(makeTable(), tr("Students"));
        if (!m_results.questions.empty()) {
            m_tabs->addTab(scrolling(makeAnswerSpread(m_results)), tr("Spread of answers"));
        }
        if (const std::vector<RunPoint> points = measuredIn(m_results); !points.empty()) {
            m_tabs->addTab(makeMeasuredPlots(points), tr("Measured collisions"));
        }
        m_tabs->setCurrentIndex(std::max(shown, 0));
    }
}

void ClassResultsDialog::fillRows(QTableWidget& table) const
{
    const PaintStyle style(*this);
    for (int row = 0; row < table.rowCount(); ++row) {
        const StudentResult& student = m_results.students[row];
        int column = 0;
        const auto addCell = [&](const QVariant& content) {
            auto* item = new ResultCell;
            item->setData(Qt::DisplayRole, content);
            table.setItem(row, column++, item);
            return item;
        };
        addCell(student.name.left(60))->setData(Qt::UserRole, student.file);
        for (std::size_t question = 0; question < m_results.questions.size(); ++question) {
            ResultCell* item = addCell(cellTextOf(student, question));
            const std::optional<MarkedAnswer>& first = student.answer(question, Round::First);
            if (first) {
                item->setAnswer(*first);
            }
            if (first && first->isRight) {
                item->setBackground(blend(style.paper, *first->isRight ? style.accent : style.warning, 0.14));
            }
        }
        for (const int count : {student.countRight(Round::First), student.countRight(Round::Later),
                                static_cast<int>(student.trials + student.measured.size())}) {
            addCell(count)->setTextAlignment(Qt::AlignCenter);
        }
        addCell(student.varied.mid(0, 6).join(", "));
        addCell(student.finding.left(1000));
        addCell(m_results.shortPathOf(student.file));
    }
}

QWidget* ClassResultsDialog::makeTable()
{
    const std::size_t questions = m_results.questions.size();
    QStringList headings{tr("Name")};
    for (std::size_t question = 0; question < questions; ++question) {
        headings << tr("Question %1").arg(question + 1);
    }
    headings << tr("Right at first") << tr("Right in the end") << tr("Trials") << tr("Varied") << tr("Finding")
             << tr("File");
    auto* table = new QTableWidget(static_cast<int>(m_results.students.size()), static_cast<int>(headings.size()));
    table->setObjectName("students");
    table->setAccessibleName(tr("Students"));
    table->setHorizontalHeaderLabels(headings);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setTabKeyNavigation(false);

    table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->verticalHeader()->hide();
    table->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);

    fillRows(*table);
    const int rightAtFirst = static_cast<int>(questions) + 1;
    const bool hasTrials = std::ranges::any_of(m_results.students, &StudentResult::trials);
    const bool hasFindings = !std::ranges::all_of(m_results.students, &QString::isEmpty, &StudentResult::finding);
    for (int column = rightAtFirst; const bool isOfUse : {questions > 0, questions > 0, true, hasTrials, hasFindings}) {
        table->setColumnHidden(column++, !isOfUse);
    }
    connect(table, &QTableWidget::activated, this, [this, table](const QModelIndex& cell) {
        for (int row = cell.row(); row < table->rowCount(); ++row) {
            table->selectRow(row);
            if (!showWorkOf(table->item(row, 0)->data(Qt::UserRole).toString())) {
                break;
            }
        }
    });
    table->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    table->setSortingEnabled(true);
    table->resizeColumnsToContents();
    // A finding is there to be read, so it wraps.
    table->setColumnWidth(table->columnCount() - 2, 50 * fontMetrics().averageCharWidth());
    table->horizontalHeader()->setStretchLastSection(true);

    const QString ofAnswers = tr("The first prediction, and after → the later answer. * The student had changed the "
                                 "values, and is marked for those.");
    QLabel* legend = makeParagraph(
        {}, (questions > 0 ? ofAnswers + '\n' : QString()) + tr("Double-click a row to see that student’s trials."),
        QPalette::PlaceholderText);
    auto* page = new QWidget;
    layOutPage(page, {{table, 1}, legend});
    return page;
}

bool ClassResultsDialog::showWorkOf(const QString& path)
{
    const QString name = QFileInfo(path).fileName();
    LoadedScene loaded;
    const auto load = [&] { whileWaiting(this, tr("Marking the answers…"), [&] { loaded = loadAny(path); }); };
    return tryOrTell(this, tr("“%1” cannot be opened.").arg(name), load) && showStudentTrials(loaded, name, this);
}

void ClassResultsDialog::saveTable()
{
    const QString path =
        askWhereToSave(this, tr("Save the table"), m_folder + '/' + tr("results") + ".csv", {"CSV (*.csv)"});
    const bool isMeasured = m_tabs->currentWidget()->objectName() == measuredPage;
    tryToSave(this, path, [&] {
        writeFile(path, isMeasured ? runsToCsv(measuredIn(m_results), spreadsheetDialect())
                                   : resultsToCsv(m_results, spreadsheetDialect()));
    });
}

} // namespace carom
