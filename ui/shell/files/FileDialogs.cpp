#include "ui/shell/files/FileDialogs.h"

#include "core/io/FileError.h"
#include "ui/widgets/Messages.h"
#include "ui/widgets/Widgets.h"

#include <QCoreApplication>
#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>

namespace carom {

QString askWhereToSave(QWidget* window, const QString& title, const QString& suggestion, const QStringList& filters)
{
    QFileDialog dialog(window, title, suggestion);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    const auto useSuffixOf = [&dialog](const QString& filter) {
        dialog.setDefaultSuffix(filter.section("*.", 1, 1).chopped(1));
    };
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, useSuffixOf);
    useSuffixOf(filters.front());
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    // Qt takes whatever follows a dot for a suffix, as in "Test 1.5".
    QString path = dialog.selectedFiles().value(0);
    if (QDir::match(filters.join(' ').remove(')').replace('(', ' '), QFileInfo(path).fileName())) {
        return path;
    }
    path += '.' + dialog.defaultSuffix();
    const bool mayWrite =
        !QFileInfo::exists(path) ||
        ask(window,
            QCoreApplication::translate("FileDialogs", "“%1” is there already.").arg(QFileInfo(path).fileName()), {},
            QCoreApplication::translate("FileDialogs", "Replace"));
    return mayWrite ? path : QString();
}

bool tryOrTell(QWidget* window, const QString& failure, const std::function<void()>& work)
{
    try {
        work();
        return true;
    } catch (const FileError& error) {
        tell(window, failure, error.message());
        return false;
    }
}

bool tryToSave(QWidget* window, const QString& path, const std::function<void()>& write)
{
    const QString failure = QCoreApplication::translate("FileDialogs", "“%1” was not saved. Your work is still open.");
    return !path.isEmpty() && tryOrTell(window, failure.arg(QFileInfo(path).fileName()), write);
}

void onFilesDropped(QWidget* widget, const std::function<void(const QStringList&)>& take)
{
    widget->setAcceptDrops(true);
    filterEvents(widget, [widget, take](QEvent& event) {
        if (event.type() != QEvent::DragEnter && event.type() != QEvent::Drop) {
            return false;
        }
        auto& drop = static_cast<QDropEvent&>(event);
        QStringList paths;
        std::ranges::transform(drop.mimeData()->urls(), std::back_inserter(paths), &QUrl::toLocalFile);
        paths.removeAll(QString());
        drop.setDropAction(Qt::CopyAction);
        drop.setAccepted(!paths.isEmpty());
        if (event.type() == QEvent::Drop && !paths.isEmpty()) {
            // The program that the files came from waits until the event is handled.
            QMetaObject::invokeMethod(widget, [take, paths] { take(paths); }, Qt::QueuedConnection);
        }
        return true;
    });
}

} // namespace carom
