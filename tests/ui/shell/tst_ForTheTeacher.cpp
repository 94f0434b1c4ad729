#include "core/io/Files.h"
#include "core/io/scenes/SceneReader.h"
#include "core/io/scenes/SceneWriter.h"
#include "tests/support/Classes.h"
#include "tests/ui/support/Desk.h"
#include "ui/trials/TrialPlot.h"

using namespace carom;
using namespace carom::test;

class ForTheTeacherTest : public QObject {
    Q_OBJECT

    static QString rowOf(const QDialog& dialog, int row)
    {
        const auto* table = dialog.findChild<QTableWidget*>("students");
        QStringList cells;
        for (int column = 0; table && row < table->rowCount() && column < table->columnCount(); ++column) {
            if (!table->isColumnHidden(column)) {
                cells << table->item(row, column)->text().simplified();
            }
        }
        return cells.join('|');
    }

    /// Runs `use` on the first dialog that has a child of this name, whatever progress is shown before it.
    static void withDialog(Desk& desk, const QString& child, const std::function<void()>& open,
                           const std::function<void(QDialog&)>& use)
    {
        bool wasShown = false;
        QTimer watch;
        connect(&watch, &QTimer::timeout, &desk.window(), [&] {
            auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            if (dialog && dialog->findChild<QWidget*>(child) && !std::exchange(wasShown, true)) {
                use(*dialog);
                if (dialog->isVisible()) {
                    dialog->reject();
                }
            }
        });
        watch.start(10);
        open();
        QTRY_VERIFY_WITH_TIMEOUT(wasShown, patience);
    }

    static QString clippedOnSmallScreen(QDialog& dialog)
    {
        const QSize room(900, 670);
        dialog.resize(room);
        QTest::qWait(1);
        QStringList clipped;
        for (const QWidget* widget : dialog.findChildren<QWidget*>()) {
            if (widget->isVisible() && !qobject_cast<const QHeaderView*>(widget) && isCutShort(*widget)) {
                clipped << widget->metaObject()->className() + widget->property("text").toString();
            }
        }
        return dialog.size() == room ? clipped.join("; ") : "the dialog";
    }

    static QImage firstPage(const QDialog& dialog)
    {
        const auto* page = dialog.findChild<QWidget*>("preview")->findChild<QLabel*>();
        return page ? page->pixmap().toImage() : QImage();
    }

    static QString textOfPdf(const QString& path)
    {
        QProcess reader;
        reader.start("pdftotext", {path, "-"});
        return reader.waitForFinished(-1) ? QString::fromUtf8(reader.readAllStandardOutput()) : reader.errorString();
    }

    /// Milliseconds; valgrind needs them.
    static constexpr int patience = 200'000;

private slots:
    void droppedFilesAreMarkedAndSaved()
    {
        Desk desk;
        const QStringList paths = handInClass(desk.path({}));
        writeFile(desk.path("<b>torn.carom"), "{");
        const auto use = [&](QDialog& dialog) {
            QCOMPARE(dialog.findChild<QLabel*>("resultsSummary")->text(),
                     "Two <b>wagons</b>  ·  Students: 29  ·  Files left out: 1");
            QVERIFY(dialog.findChild<QPlainTextEdit*>("leftOut")->toPlainText().startsWith("“<b>torn.carom”"));
            dropOn(dialog, {paths[0], paths[1]});
            QTRY_COMPARE_WITH_TIMEOUT(rowOf(dialog, 0), "Student 1|✓ A|✓ 2.01 m/s|–|2|2|0|1.carom", patience);
            QCOMPARE(rowOf(dialog, 29), "Student 30|✗ B → ✓ A|✗ 1.5 m/s|–|0|1|0|30.carom");
            dialog.findChild<QTableWidget*>("students")->sortByColumn(4, Qt::AscendingOrder);
            QVERIFY(rowOf(dialog, 0).startsWith("Student 6|"));

            dialog.findChild<QTabWidget*>("resultsTabs")->setCurrentIndex(1);
            QStringList bars;
            for (const QWidget* part : dialog.findChild<QWidget*>("spread")->findChildren<QWidget*>()) {
                bars << part->accessibleName().section(' ', 0, 0);
            }
            QCOMPARE(bars.join(' ').simplified(), "20 30 10 0 15 15 15 15 30 30");

            desk.onDialogs({choosing(desk.path("marks.csv"))});
            dialog.findChild<QAbstractButton*>("saveResults")->click();
            QVERIFY(readFile(desk.path("marks.csv")).contains("\r\nStudent 30,30.carom,B,0,A,1,1.5,0,"));
        };
        withDialog(desk, "students", [&] { dropOn(desk.window(), paths.mid(1) << desk.path("<b>torn.carom")); }, use);
        QVERIFY(desk.lab().scene() == obliqueScene());
    }

    /// π √(μ/k) with μ = 0.5, 0.8 and 0.9 kg, and k = 100 N/m.
    void anInvestigationIsHandedInAndReadWithItsPlot()
    {
        Desk desk(SceneBuilder::open(6, 2).soft(100).cart(1, 0.5).cart(2));
        for (const char* mass : {"4", "9"}) {
            desk.seeker().seek(3);
            desk.type("mass1", mass);
        }
        desk.showTab("results", static_cast<int>(Page::Trials));
        auto* up = desk.find<QComboBox>("plotUp");
        up->setCurrentIndex(up->findData("contactTime'"));
        emit up->activated(up->currentIndex());
        desk.onDialogs({[](QDialog& dialog) { dialog.accept(); }});
        desk.trigger("vary");
        const auto fillIn = [](QDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>("handInName"), "Ada");
            dialog.findChild<QPlainTextEdit*>("finding")->setPlainText("=It <b>grows</b>");
            dialog.accept();
        };
        desk.onDialogs({[&](QDialog& dialog) {
            fillIn(dialog);
            desk.onDialogs({choosing(desk.path("ada.carom"))});
        }});
        desk.trigger("handIn");
        QVERIFY(!desk.window().isWindowModified());
        writeFile(desk.path("empty.carom"), sceneToJson(obliqueScene()));

        const auto read = [](QDialog& dialog) {
            QCOMPARE(dialog.findChild<QPlainTextEdit*>("finding")->toPlainText(), "=It <b>grows</b>");
            const auto* plot = dialog.findChild<TrialPlot*>();
            QTRY_COMPARE_WITH_TIMEOUT(plot->content().points.size(), 3U, patience);
            COMPARE_WITHIN(plot->content().points[0].values.y(), std::numbers::pi * std::sqrt(0.005), 1e-6);
            COMPARE_WITHIN(plot->content().points[1].values.y(), std::numbers::pi * std::sqrt(0.008), 1e-6);
            QTRY_VERIFY_WITH_TIMEOUT(!plot->content().curve.isEmpty(), patience);
            const QPointF end = plot->content().curve.back().back();
            COMPARE_WITHIN(end.y(), std::numbers::pi * std::sqrt(end.x() / (1 + end.x()) / 100), 1e-6);
            QVERIFY(dialog.findChild<QLabel*>("constants")->text().simplified().startsWith("m₂ = 1 kg · v₁ = 0.5 m/s"));
        };
        const auto use = [&](QDialog& dialog) {
            QCOMPARE(rowOf(dialog, 0), "Ada|3|m₁|=It <b>grows</b>|ada.carom");
            QVERIFY(dialog.findChild<QPlainTextEdit*>("leftOut")->toPlainText().endsWith("no answers and no trials."));
            auto* table = dialog.findChild<QTableWidget*>("students");
            table->setCurrentCell(0, 0);
            withDialog(desk, "finding", [&] { QTest::keyClick(table, Qt::Key_Return); }, read);
            QVERIFY(dialog.isVisible());
            desk.onDialogs({choosing(desk.path("marks.csv"))});
            dialog.findChild<QAbstractButton*>("saveResults")->click();
            QVERIFY(readFile(desk.path("marks.csv")).endsWith(",m₁,'=It <b>grows</b>\r\n"));
        };
        withDialog(
            desk, "students", [&] { dropOn(desk.window(), {desk.path("ada.carom"), desk.path("empty.carom")}); }, use);
    }

    void aClickOnAHeadingSortsNumbersByTheirValue()
    {
        Desk desk;
        handInClass(desk.path({}));
        const auto use = [](QDialog& dialog) {
            auto* table = dialog.findChild<QTableWidget*>("students");
            for (const int column : {0, table->columnCount() - 1}) {
                table->sortByColumn(column, Qt::DescendingOrder);
                table->sortByColumn(column, Qt::AscendingOrder);
                QVERIFY(rowOf(dialog, 1).startsWith("Student 2|") && rowOf(dialog, 9).startsWith("Student 10|"));
            }
        };
        withDialog(desk, "students", [&] { dropOn(desk.window(), {desk.path({})}); }, use);
    }

    void theMenuOpensAFolderAndNothingIsCutShort()
    {
        for (const Language language : allLanguages) {
            Desk desk(obliqueScene(), language);
            QVERIFY(QDir(desk.path({})).mkpath("class/late"));
            handInClass(desk.path("class/late"));
            desk.onDialogs({choosing(desk.path("class"))});
            const auto use = [](QDialog& dialog) {
                QVERIFY(rowOf(dialog, 2).startsWith("Student 3|✗ B → ✓ A|"));
                for (const int tab : {0, 1}) {
                    dialog.findChild<QTabWidget*>("resultsTabs")->setCurrentIndex(tab);
                    QCOMPARE(clippedOnSmallScreen(dialog), "");
                }
            };
            withDialog(desk, "students", [&] { desk.trigger("classResults"); }, use);
        }
    }

    void thePreviewFollowsAndThirtyVersionsAreSaved()
    {
        Desk desk;
        QVERIFY(desk.window().opener().open(handInClass(desk.path({})).at(0)));
        const auto use = [&](QDialog& dialog) {
            QImage last;
            const auto showsAnother = [&] {
                const bool hasChanged = QTest::qWaitFor([&] { return firstPage(dialog) != last; }, patience);
                last = firstPage(dialog);
                return hasChanged;
            };
            QVERIFY(showsAnother());
            dialog.findChild<QSpinBox*>("versions")->setValue(30);
            // They are being looked for while the dialog goes on.
            const auto* remark = dialog.findChild<QLabel*>("worksheetRemark");
            QVERIFY(remark->text().startsWith("Working out") && showsAnother());
            QVERIFY(remark->text().startsWith("All versions have the same values."));
            auto* values = dialog.findChild<QListWidget*>("variedValues");
            values->findItems("Velocity of cart 1", Qt::MatchExactly).at(0)->setCheckState(Qt::Checked);
            dialog.findChild<QCheckBox*>("shuffles")->setChecked(true);
            QTRY_COMPARE_WITH_TIMEOUT(remark->text(),
                                      "The versions differ in v₁. The same in all: m₁ and m₂, and every other value.",
                                      patience);
            dialog.findChild<QSpinBox*>("previewVersion")->setValue(30);
            QVERIFY(showsAnother());
            for (const int part : {1, 2, 3}) {
                dialog.findChild<QTabBar*>("previewPart")->setCurrentIndex(part);
                QVERIFY(showsAnother());
            }
            dialog.findChild<QComboBox*>("worksheetLanguage")->setCurrentIndex(1);
            QVERIFY(showsAnother() && currentLanguage() == Language::English);
            dialog.findChild<QCheckBox*>({}, Qt::FindDirectChildrenOnly)->setChecked(false);
            dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Save)->click();
            desk.onDialogs({choosing(desk.path("sheets.pdf"))});
        };
        withDialog(desk, "preview", [&] { desk.trigger("worksheet"); }, use);
        const QString text = textOfPdf(desk.path("sheets.pdf"));
        QVERIFY(text.count("Datum:") == 30 && text.contains("Variante 30") && text.count("Lehrkraft") == 2);
        const Lesson saved =
            *parseScene(sceneToJson(desk.lab().scene(), desk.lab().document().revision().lesson)).lesson;
        QVERIFY(saved.ticked == QStringList{"vx1"} && saved.shuffles);
        QVERIFY(!text.contains("Impulserhaltung") && currentLanguage() == Language::English);
    }

    void aCountAndEnterSave()
    {
        Desk desk;
        const auto use = [&](QDialog& dialog) {
            connect(&dialog, &QDialog::accepted, &desk.window(),
                    [&] { desk.onDialogs({choosing(desk.path("sheets.pdf"))}); });
            QTest::keyClicks(dialog.focusWidget(), "12");
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
            QTRY_VERIFY_WITH_TIMEOUT(!dialog.isVisible(), patience);
        };
        withDialog(desk, "preview", [&] { desk.trigger("worksheet"); }, use);
        QCOMPARE(textOfPdf(desk.path("sheets.pdf")).count("Date:"), 12);
        QVERIFY2(desk.notice().startsWith(
                     "“sheets.pdf” was saved. Pages with sheets: 1–24; solutions: 25–48; all answers: 49;"),
                 qPrintable(desk.notice()));
    }

    void theWorksheetDialogFitsASmallScreen()
    {
        for (const Language language : allLanguages) {
            Desk desk(obliqueScene(), language);
            const auto use = [](QDialog& dialog) {
                dialog.findChild<QSpinBox*>("versions")->setValue(2);
                QTRY_VERIFY_WITH_TIMEOUT(dialog.findChild<QListWidget*>("variedValues")->count() > 0, patience);
                // The pages are drawn anew a moment after the dialog has shrunk.
                QTRY_VERIFY2_WITH_TIMEOUT(clippedOnSmallScreen(dialog).isEmpty() && !firstPage(dialog).isNull(),
                                          qPrintable(clippedOnSmallScreen(dialog)), patience);
            };
            withDialog(desk, "preview", [&] { desk.trigger("worksheet"); }, use);
        }
    }
};

CAROM_SUITE(ForTheTeacherTest)
#include "tst_ForTheTeacher.moc"
