#include "core/io/Files.h"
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
};

CAROM_SUITE(CorpusTest)
#include "tst_Corpus.moc"
