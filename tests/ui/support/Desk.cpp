#include "tests/ui/support/Desk.h"

#include "ui/arena/track/TrackGeometry.h"
#include "ui/drawing/Theme.h"
#include "ui/widgets/Fold.h"

#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QTabBar>
#include <QTabWidget>
#include <QTextDocumentFragment>
#include <QWindow>

namespace carom::test {

Desk::Home::Home()
{
    // The offscreen platform says of several things that it does not support them.
    QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)"));
    QCoreApplication::setOrganizationName("Carom");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder.path());
    qputenv("XDG_DATA_HOME", folder.path().toLocal8Bit());
    applyTheme();
}

Desk::Desk(const Scene& scene, Language language) : m_translation(language), m_window(m_lab, m_settings, m_translation)
{
    Scene colored = scene;
    for (BallIndex ball = 0; ball < colored.ballCount(); ++ball) {
        colored.balls[ball].color = colored.balls[ball].color == 0 ? paletteColor(ball) : colored.balls[ball].color;
    }
    m_lab.open(colored);
    m_window.resize(1024, 740);
    m_window.show();
    m_window.activateWindow();
    if (!QTest::qWaitForWindowActive(&m_window)) {
        throw std::runtime_error("the window did not become active");
    }
    settle();
}

QString Desk::ofSelectedBall(const QString& id) const
{
    return QStringList{"mass", "massSlider", "vx", "vy"}.contains(id)
               ? id + QString::number(m_lab.selection().current().value_or(0) + 1)
               : id;
}

void Desk::unfold(QWidget* widget)
{
    if (auto* more = find<QAbstractButton>("moreEditors"); !widget->isVisible() && !more->isChecked()) {
        const QWidget* panel = find<QWidget>("sidePanel");
        more->setChecked(panel->isAncestorOf(widget));
        settle();
    }
    for (QWidget* holder = widget->parentWidget(); holder; holder = holder->parentWidget()) {
        if (auto* fold = qobject_cast<Fold*>(holder); fold && !widget->isVisible()) {
            fold->setOpen(true);
            settle();
        } else if (auto* area = qobject_cast<QScrollArea*>(holder)) {
            area->ensureWidgetVisible(widget, 0, 0);
        }
    }
}

void Desk::openNew(const QString& setUp, std::vector<std::function<void(QDialog&)>> answers)
{
    trigger("new");
    QPointer gallery(find<QAbstractButton>("new-" + setUp)->window());
    if (!answers.empty()) {
        onDialogs(std::move(answers));
    }
    find<QAbstractButton>("new-" + setUp)->click();
    QCoreApplication::sendPostedEvents(gallery, QEvent::DeferredDelete);
    m_window.activateWindow();
    settle();
}

const TrackGeometry& Desk::track()
{
    return dynamic_cast<const TrackGeometry&>(*arena().context().geometry);
}

QStringList Desk::arenaLabels()
{
    arena().viewport()->repaint();
    QStringList texts;
    for (const LabelPlacer::Label& label : arena().context().labels.labels()) {
        texts << (label.place ? label.box.text().simplified() : "no room for " + label.box.text());
    }
    texts.sort();
    return texts;
}

QString Desk::text(const QString& id)
{
    auto* widget = find<QWidget>(id);
    unfold(widget);
    const QString text = widget->property("text").toString();
    const auto* label = qobject_cast<QLabel*>(widget);
    return (label && label->textFormat() == Qt::RichText ? QTextDocumentFragment::fromHtml(text).toPlainText() : text)
        .simplified();
}

QString Desk::refusal()
{
    const auto* bubble = m_window.findChild<QLabel*>("refusal");
    return bubble && bubble->isVisible() ? bubble->text() : QString();
}

QString Desk::notice()
{
    const auto* bar = find<QWidget>("notice");
    return bar->isVisible() ? bar->findChild<QLabel*>()->text().simplified() : QString();
}

void Desk::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(m_window.windowHandle(), key, modifiers);
    settle();
}

void Desk::startTyping(const QString& id, const QString& text)
{
    auto* field = find<QLineEdit>(id);
    click(field);
    field->selectAll();
    for (const QChar sign : text) {
        QTest::sendKeyEvent(QTest::Click, field, Qt::Key_unknown, sign, {});
    }
}

void Desk::type(const QString& id, const QString& text)
{
    startTyping(id, text);
    press(Qt::Key_Return);
}

void Desk::click(const QString& id)
{
    auto* widget = find<QWidget>(id);
    unfold(widget);
    click(widget, {8, widget->height() / 2});
}

void Desk::click(QWidget* widget, QPoint at, Qt::KeyboardModifiers modifiers)
{
    unfold(widget);
    if (!widget->isVisible()) {
        throw std::invalid_argument("a hidden widget cannot be clicked: " + widget->objectName().toStdString());
    }
    QTest::mouseClick(widget->window()->windowHandle(), Qt::LeftButton, modifiers,
                      widget->mapTo(widget->window(), at.isNull() ? widget->rect().center() : at));
    settle();
}

void Desk::trigger(const QString& actionId)
{
    find<QAction>(actionId)->trigger();
    settle();
}

void Desk::showTab(const QString& tabsId, int tab)
{
    QTabBar* bar = find<QTabWidget>(tabsId)->tabBar();
    click(bar, bar->tabRect(tab).center());
}

QPoint Desk::pixelOf(Vec2 metres)
{
    return toPoint(arena().context().camera.toPixels(metres)).toPoint();
}

void Desk::clickAt(Vec2 metres, Qt::KeyboardModifiers modifiers)
{
    click(arena().viewport(), pixelOf(metres), modifiers);
}

void Desk::drag(QPoint from, QPoint to, bool release)
{
    const auto inWindow = [this](QPoint pixel) { return arena().viewport()->mapTo(&m_window, pixel); };
    QTest::mousePress(m_window.windowHandle(), Qt::LeftButton, {}, inWindow(from));
    QTest::mouseMove(m_window.windowHandle(), inWindow((from + to) / 2));
    QTest::mouseMove(m_window.windowHandle(), inWindow(to));
    if (release) {
        QTest::mouseRelease(m_window.windowHandle(), Qt::LeftButton, {}, inWindow(to));
    }
    settle();
}

void Desk::settle()
{
    for (int round = 0; round < 3 || playback().isSeeking(); ++round) {
        QCoreApplication::processEvents();
    }
}

void Desk::onDialogs(std::vector<std::function<void(QDialog&)>> answers)
{
    QTimer::singleShot(0, &m_window, [this, answers = std::move(answers)]() mutable {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        const auto* progress = qobject_cast<QProgressDialog*>(dialog);
        if (dialog && (!progress || progress->maximum() > 0)) { // That one asks nothing, and comes only on a slow day.
            const auto answer = answers.front();
            answers.erase(answers.begin());
            answer(*dialog);
        }
        if (!answers.empty()) {
            onDialogs(std::move(answers));
        } else {
            m_window.activateWindow();
        }
    });
}

void dropOn(QWidget& window, const QStringList& paths)
{
    QMimeData data;
    QList<QUrl> urls;
    std::ranges::transform(paths, std::back_inserter(urls), &QUrl::fromLocalFile);
    data.setUrls(urls);
    QDragEnterEvent enter(window.rect().center(), Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent event(window.rect().center(), Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window.windowHandle(), &enter);
    QCoreApplication::sendEvent(window.windowHandle(), &event);
}

bool isCutShort(const QWidget& widget)
{
    if (const auto* label = qobject_cast<const QLabel*>(&widget)) {
        return label->wordWrap()
                   ? label->heightForWidth(label->width()) > label->height()
                   : label->sizeHint().width() > label->width() || label->sizeHint().height() > label->height();
    }
    if (const auto* field = qobject_cast<const QLineEdit*>(&widget)) {
        return field->fontMetrics().horizontalAdvance(field->text()) >
               field->width() - field->textMargins().right() - 6;
    }
    if (const auto* area = qobject_cast<const QAbstractScrollArea*>(&widget)) {
        return area->horizontalScrollBar()->maximum() > 0;
    }
    if (qobject_cast<const QAbstractButton*>(&widget) || qobject_cast<const QTabBar*>(&widget)) {
        return widget.hasHeightForWidth() ? widget.heightForWidth(widget.width()) > widget.height()
                                          : widget.sizeHint().width() > widget.width();
    }
    return false;
}

std::function<void(QDialog&)> pressing(QMessageBox::StandardButton button, QString* text)
{
    return [=](QDialog& dialog) {
        auto& box = dynamic_cast<QMessageBox&>(dialog);
        if (text) {
            *text = (box.text() + "\n\n" + box.informativeText()).trimmed();
        }
        box.button(button)->click();
    };
}

std::function<void(QDialog&)> choosing(const QString& path)
{
    return [path](QDialog& dialog) {
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
        dialog.accept();
    };
}

std::function<void(QDialog&)> pressing(const QString& caption)
{
    return [caption](QDialog& dialog) {
        for (QAbstractButton* button : dialog.findChildren<QAbstractButton*>()) {
            if (button->text() == caption) {
                button->click();
                return;
            }
        }
        QTest::qFail(qPrintable("no button says " + caption), __FILE__, __LINE__);
        dialog.reject();
    };
}

} // namespace carom::test
