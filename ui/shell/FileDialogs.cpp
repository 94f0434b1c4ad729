#include "ui/shell/FileDialogs.h"

#include "core/io/FileError.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QProgressDialog>
#include <QPushButton>

#include <future>

namespace carom {

void tell(QWidget* window, const QString& what, const QString& cause)
{
    QMessageBox box(QMessageBox::Warning, "Carom", {}, QMessageBox::Ok, window);
    box.setTextFormat(Qt::PlainText);
    box.setText(what + "\n\n" + cause);
    box.exec();
}

bool ask(QWidget* window, const QString& what, const QString& cause, const QString& offer)
{
    QMessageBox box(QMessageBox::Warning, "Carom", {}, QMessageBox::Ok | QMessageBox::Cancel, window);
    box.setTextFormat(Qt::PlainText);
    box.setText(what + "\n\n" + cause);
    box.button(QMessageBox::Ok)->setText(offer);
    return box.exec() == QMessageBox::Ok;
}

void whileWaiting(QWidget* window, const std::function<void()>& work)
{
    using namespace std::chrono_literals;
    std::future<void> done = std::async(std::launch::async, work);
    if (done.wait_for(300ms) != std::future_status::ready) {
        QProgressDialog dialog(QCoreApplication::translate("FileDialogs", "Reading…"), {}, 0, 0, window);
        dialog.setWindowModality(Qt::WindowModal);
        dialog.show();
        while (done.wait_for(20ms) != std::future_status::ready) {
            QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents);
        }
    }
    done.get();
}

QString askWhereToSave(QWidget* window, const QString& title, const QString& suggestion, const QStringList& filters)
{
    QFileDialog dialog(window, title, suggestion);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    const auto useSuffixOf = [&dialog](const QString& filter) {
        dialog.setDefaultSuffix(filter.section("*.", -1).chopped(1));
    };
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, useSuffixOf);
    useSuffixOf(filters.front());
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

bool tryToSave(QWidget* window, const QString& path, const std::function<void()>& write)
{
    try {
        write();
        return true;
    } catch (const FileError& error) {
        tell(window,
             QCoreApplication::translate("FileDialogs", "“%1” was not saved. Your work is still open.")
                 .arg(QFileInfo(path).fileName()),
             error.message());
        return false;
    }
}

} // namespace carom
