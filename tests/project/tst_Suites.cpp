#include "tests/support/Checks.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace carom;
using namespace carom::test;

class SuitesTest : public QObject {
    Q_OBJECT

    static QString textOf(const QString& path)
    {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    }

private slots:
    /// moc does not know raw strings. One with a stray brace can end a suite early, and the rest would never run.
    void everyTestIsKnownToQt()
    {
#ifndef Q_OS_LINUX
        QSKIP("Only Linux has all the tests.");
#endif
        const QRegularExpression function("\n    void (\\w+)\\(\\)\n");
        int seen = 0;
        for (QDirIterator files(CAROM_SOURCE_DIR "/tests", {"tst_*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QFileInfo file(files.next());
            const QString known = textOf(QCoreApplication::applicationDirPath() + '/' + file.baseName() + ".moc");
            const QString tests = textOf(file.filePath()).section("\nprivate slots:", 1).section("\nprivate:", 0, 0);
            for (const QRegularExpressionMatch& match : function.globalMatch(tests)) {
                QVERIFY2(known.contains("_t->" + match.captured(1) + "()"), qPrintable(match.captured(1)));
                ++seen;
            }
        }
        QVERIFY(seen > 700);
    }
};

CAROM_SUITE(SuitesTest)
#include "tst_Suites.moc"
