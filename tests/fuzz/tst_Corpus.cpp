#include "core/io/AnyFile.h"
#include "core/io/Files.h"
#include "core/io/results/ResultsReader.h"
#include "tests/fuzz/Parsers.h"
#include "tests/support/Suites.h"

#include <QDir>
#include <QTest>

using namespace carom;
using namespace carom::test;

/// The fuzzer's starting points, and every input with which it has found a fault.
class CorpusTest : public QObject {
    Q_OBJECT

private slots:
    void everyKeptInputIsHandled()
    {
        const QFileInfoList files = QDir(CAROM_SOURCE_DIR "/tests/fuzz/corpus").entryInfoList(QDir::Files);
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files) {
            QVERIFY2(survivesParsers(readFile(file.filePath())), qPrintable(file.fileName()));
        }
    }

    /// One that was refused would lead the fuzzer nowhere.
    void theScenesAmongThemAreReadWhole()
    {
        const QDir corpus(CAROM_SOURCE_DIR "/tests/fuzz/corpus");
        QCOMPARE(loadAny(corpus.filePath("trials.carom")).trials.rows.size(), 2U);
        for (const QString& path : {corpus.filePath("track.carom"), corpus.filePath("student.carom")}) {
            QCOMPARE(loadAny(path).warnings, QStringList());
            QCOMPARE(readResults({path}).value_or(ClassResults()).students.size(), 1U);
        }
    }
};

CAROM_SUITE(CorpusTest)
#include "tst_Corpus.moc"
