#include "core/io/Files.h"
#include "tests/support/Checks.h"

#include <QScopeGuard>
#include <QTemporaryDir>

#ifdef Q_OS_LINUX
#include <csignal>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

using namespace carom;

class WritingFilesTest : public QObject {
    Q_OBJECT

#ifdef Q_OS_LINUX
    /// Empty if it is written. Root may write anywhere, so it writes as the user "nobody". A limit on the size of
    /// files fails a write just as a full disk does.
    static QString refusalToWrite(const QString& path, const QByteArray& content, rlim_t room = RLIM_INFINITY)
    {
        constexpr uid_t nobody = 65534;
        const bool isRoot = geteuid() == 0;
        if (isRoot && setresuid(nobody, nobody, 0) != 0) {
            return "root cannot give up its rights";
        }
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{std::min(room, usual.rlim_max), usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        const auto restore = qScopeGuard([&] {
            setrlimit(RLIMIT_FSIZE, &usual);
            QVERIFY(!isRoot || setresuid(0, 0, 0) == 0);
        });
        try {
            writeFile(path, content);
            return {};
        } catch (const FileError& error) {
            return error.message();
        }
    }

    static void allow(const QString& path, mode_t mode) { QCOMPARE(chmod(qPrintable(path), mode), 0); }

    QString path(const char* name = "a.carom") const { return m_folder->filePath(name); }

    std::unique_ptr<QTemporaryDir> m_folder;
#endif

private slots:
#ifdef Q_OS_LINUX
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        writeFile(path(), "old");
        allow(path(), 0666);
    }

    void cleanup() { allow(m_folder->path(), 0700); }

    void aWritableFileIsSavedInAnyFolder_data()
    {
        QTest::addColumn<int>("folderMode");
        QTest::newRow("writable") << 0777;
        QTest::newRow("read-only") << 0555;
        QTest::newRow("sticky") << 01777;
    }

    void aWritableFileIsSavedInAnyFolder()
    {
        QFETCH(const int, folderMode);
        allow(m_folder->path(), folderMode);
        for (const QByteArray& content : {QByteArray("0123456").repeated(30'000), QByteArray("new"), QByteArray()}) {
            QCOMPARE(refusalToWrite(path(), content), "");
            QCOMPARE(readFile(path()), content);
        }
    }

    void aFullDiskIsNamedAndLeavesTheOldFileWhole_data() { aWritableFileIsSavedInAnyFolder_data(); }

    void aFullDiskIsNamedAndLeavesTheOldFileWhole()
    {
        QFETCH(const int, folderMode);
        allow(m_folder->path(), folderMode);
        for (const int size : {11, 5000, 300'000}) {
            QCOMPARE(refusalToWrite(path(), QByteArray(size, 'x'), 10),
                     "The file cannot be written: " + qt_error_string(EFBIG));
            QCOMPARE(readFile(path()), "old");
        }
    }

    void whatIsWriteProtectedIsNamed()
    {
        allow(m_folder->path(), 0555);
        QCOMPARE(refusalToWrite(path("new.carom"), "new"), "The folder is write-protected.");
        allow(m_folder->path(), 0777);
        allow(path(), 0444);
        QCOMPARE(refusalToWrite(path(), "new"), "The file is write-protected.");
        QCOMPARE(readFile(path()), "old");
    }
#endif
};

CAROM_SUITE(WritingFilesTest)
#include "tst_WritingFiles.moc"
