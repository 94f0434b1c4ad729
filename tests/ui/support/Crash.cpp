#include "tests/ui/support/Crash.h"

#include "core/io/Files.h"
#include "tests/ui/support/Desk.h"

#include <QDir>
#include <QStandardPaths>
#include <QTest>

namespace carom::test {

namespace {

const QStringList partsOfCopies{"*.carom", "*.origin", "*.fingerprint", "*.hands"};

} // namespace

QString recoveryFolder()
{
    QString folder = QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery/";
    QDir().mkpath(folder);
    return folder;
}

bool isCopied(const QByteArray& text)
{
    const auto holdsText = [&] {
        const QFileInfoList copies = QDir(recoveryFolder()).entryInfoList({"*.carom"});
        return std::ranges::any_of(copies,
                                   [&](const QFileInfo& copy) { return readFile(copy.filePath()).contains(text); });
    };
    return QTest::qWaitFor(holdsText, 60'000);
}

bool crashOnceCopied(const QByteArray& text)
{
    // The scene is written last, so the other files are there too.
    return isCopied(text) &&
           std::ranges::all_of(QDir(recoveryFolder()).entryInfoList(partsOfCopies), [](const QFileInfo& file) {
               return QFile::copy(file.filePath(), recoveryFolder() + "crashed." + file.suffix());
           });
}

void killAndStart(std::unique_ptr<Desk>& desk, const QString& file)
{
    QMap<QString, QByteArray> left;
    for (const QFileInfo& part : QDir(recoveryFolder()).entryInfoList(partsOfCopies, QDir::Files)) {
        left.insert(part.fileName(), readFile(part.filePath()));
    }
    desk.reset();
    desk = std::make_unique<Desk>();
    for (const auto& [name, content] : left.asKeyValueRange()) {
        writeFile(recoveryFolder() + name, content);
    }
    if (file.isEmpty()) {
        desk->window().opener().recover();
    } else {
        desk->window().opener().open(file);
    }
    desk->settle();
}

} // namespace carom::test
