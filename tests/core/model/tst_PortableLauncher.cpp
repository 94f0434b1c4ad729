#include "core/io/Files.h"
#include "core/model/OuterEnvironment.h"
#include "tests/support/Checks.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

using namespace carom;

class PortableLauncherTest : public QObject {
    Q_OBJECT

private slots:
    void programsThatCaromOpensGetTheMachinesEnvironment()
    {
#ifndef Q_OS_LINUX
        QSKIP("The launcher is for Linux.");
#endif
        const QTemporaryDir folder;
        QVERIFY(QDir().mkpath(folder.filePath("bin")) && QFile::link("/usr/bin/env", folder.filePath("bin/carom")));
        writeFile(folder.filePath("carom"), readFile(CAROM_SOURCE_DIR "/resources/desktop/portable.sh"));
        QProcessEnvironment machine;
        machine.insert("PATH", "/usr/bin:/bin");
        machine.insert("LD_LIBRARY_PATH", "/opt/a \"b\" $c");
        machine.insert("QT_PLUGIN_PATH", "/opt/plugins");
        machine.insert("QT_STYLE_OVERRIDE", "");
        QProcess launcher;
        launcher.setProcessEnvironment(machine);
        launcher.start("/bin/sh", {folder.filePath("carom")});
        QVERIFY(launcher.waitForFinished(-1));

        // This process takes the place of the Carom that was launched.
        QStringList names = machine.keys();
        for (const QByteArray& line : launcher.readAllStandardOutput().trimmed().split('\n')) {
            const qsizetype end = line.indexOf('=');
            qputenv(line.left(end).constData(), line.mid(end + 1));
            names << line.left(end);
        }
        QVERIFY(qEnvironmentVariable("LD_LIBRARY_PATH").endsWith("/lib"));
        restoreOuterEnvironment();
        const QProcessEnvironment inherited = QProcessEnvironment::systemEnvironment();
        for (const QString& name : std::as_const(names)) {
            // The shell's own, and one that only Carom reads.
            if (!QStringList{"PWD", "OLDPWD", "SHLVL", "_", "CAROM_SETTINGS"}.contains(name)) {
                QCOMPARE(name + '=' + inherited.value(name, "unset"), name + '=' + machine.value(name, "unset"));
            }
        }
    }
};

CAROM_SUITE(PortableLauncherTest)
#include "tst_PortableLauncher.moc"
