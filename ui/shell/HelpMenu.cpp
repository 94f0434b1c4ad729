#include "ui/shell/HelpMenu.h"

#include "ui/widgets/Actions.h"
#include "ui/widgets/Messages.h"
#include "ui/widgets/Widgets.h"

#include <QApplication>
#include <QDialog>
#include <QTextBrowser>

namespace carom {

namespace {

struct Help {
    Q_DECLARE_TR_FUNCTIONS(carom::Help)
};

QString guideText(const QWidget& window)
{
    const auto row = [](const QString& how, const QString& what) {
        return QStringLiteral("<tr><td style='white-space:pre'><b>%1</b>&nbsp;&nbsp;</td><td>%2</td></tr>")
            .arg(how.toHtmlEscaped(), what.toHtmlEscaped());
    };
    const auto arrowsWith = [](Qt::KeyboardModifiers modifiers) {
        return QKeySequence(modifiers | Qt::Key_A).toString(QKeySequence::NativeText).chopped(1) + "← ↑ → ↓";
    };
    QString html = "<h3>" + Help::tr("First steps") + "</h3><ol>";
    for (const QString& step :
         {Help::tr("Press “Play”. The charts show the energy and the momentum."),
          Help::tr("“Next collision” stops at the contact, and shows why the balls leave as they do."),
          Help::tr("Change a mass under “At the start”, and see what changes. “Track” has carts in one dimension."),
          Help::tr("“Lessons” has experiments with questions for a class.")}) {
        html += "<li>" + step + "</li>";
    }
    html += "</ol><h3>" + Help::tr("In the arena") + "</h3><table>";
    html += row(Help::tr("Double-click"), Help::tr("Place a ball"));
    html += row(Help::tr("Drag a ball"), Help::tr("Move it"));
    html += row(Help::tr("Drag an arrow's tip"), Help::tr("Change the velocity"));
    html += row(Help::tr("Flick a ball"), Help::tr("Throw it, under “Now”"));
    html += row(Help::tr("Drag a rim or a side"), Help::tr("Resize the ball or the box"));
    html += row(Help::tr("Drag on the floor"), Help::tr("Select several balls"));
    html += row(Help::tr("Right-click or long press"), Help::tr("Open the menu"));
    html += row(Help::tr("Middle button or two fingers"), Help::tr("Move the view; the wheel zooms"));
    html += row("↑ ↓", Help::tr("Select the previous or next ball"));
    html += row(arrowsWith(Qt::ControlModifier), Help::tr("Move the selected ball"));
    html += row(arrowsWith(Qt::ShiftModifier), Help::tr("Change the velocity"));
    html += row(arrowsWith(Qt::AltModifier), Help::tr("Move the view"));
    html += row(QKeySequence(Qt::Key_Escape).toString(QKeySequence::NativeText), Help::tr("Cancel a drag"));
    html += "</table><h3>" + Help::tr("In presentation mode") + "</h3><table>";
    html += row(QKeySequence(Qt::Key_PageDown).toString(QKeySequence::NativeText),
                Help::tr("Go on in the lesson, or through the next collision step by step"));
    html += row("B, .", Help::tr("Blank the screen"));
    html += row("F5", Help::tr("Start presenting; then play or pause"));
    html += row(QKeySequence(Qt::Key_Escape).toString(QKeySequence::NativeText),
                Help::tr("Stop presenting; after F5, play or pause, as a remote needs"));
    html += "</table><h3>" + Help::tr("Shortcuts") + "</h3><table>";
    for (const QAction* action : window.findChildren<QAction*>()) {
        QStringList keys;
        for (const QKeySequence& key : action->shortcuts()) {
            // Only a few keyboards have keys such as Open or Undo.
            if (key[0].key() < Qt::Key_F13) {
                keys << key.toString(QKeySequence::NativeText);
            }
        }
        if (!keys.isEmpty()) {
            html += row(keys.mid(0, 2).join(", "), action->iconText());
        }
    }
    return html + "</table>";
}

void showGuide(QWidget* window)
{
    auto* dialog = new QDialog(window);
    dialog->setObjectName("guide");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Help::tr("Guide"));
    auto* text = new QTextBrowser;
    text->setAccessibleName(Help::tr("Guide"));
    text->setHtml(guideText(*window));
    layOutPage(dialog, {text, makeDialogButtons(*dialog, QDialogButtonBox::Close)});
    resizeToFit(*dialog, {520, 680});
    dialog->open();
}

} // namespace

QMenu* makeHelpMenu(QWidget* window)
{
    const auto showAbout = [window] {
        Message box(window, "Carom " + QApplication::applicationVersion(),
                    Help::tr("A collision lab that computes the exact moment of every contact.\n\n"
                             "Carom is free software under the GNU General Public License, version 3 or later. It "
                             "comes without any warranty."),
                    QMessageBox::Close);
        box.setWindowTitle(Help::tr("About Carom"));
        box.setIconPixmap(window->windowIcon().pixmap(3 * window->fontMetrics().height()));
        box.setDefaultButton(QMessageBox::Close);
        box.exec();
    };
    return makeMenu(window, [] { return Help::tr("&Help"); },
                    {makeAction(window, {"showGuide", [] { return Help::tr("Guide"); }, {}, {Qt::Key_F1}},
                                [window] { showGuide(window); }),
                     makeAction(window, {"about", [] { return Help::tr("About Carom"); }}, showAbout)});
}

} // namespace carom
