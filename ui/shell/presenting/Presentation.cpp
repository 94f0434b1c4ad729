#include "ui/shell/presenting/Presentation.h"

#include "core/text/numbers/Formatting.h"
#include "ui/drawing/Theme.h"
#include "ui/widgets/Actions.h"
#include "ui/widgets/Widgets.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QMenu>
#include <QScreen>
#include <QWindow>

namespace carom {

Presentation::Presentation(Settings& settings, const Lab& lab, QMainWindow* window)
    : m_settings(settings), m_lab(lab), m_window(window), m_blank(new QWidget(window)),
      m_toggle(makeToggle(window, {"present", LIVE_TR("Present"), "present", {Qt::Key_F11}},
                          [this](bool on) { setOn(on); })),
      m_editor(makeToggle(window, {"showEditor", LIVE_TR("Editor"), "editor", {Qt::Key_F9}},
                          [this](bool) { emit layoutChanged(); }))
{
    m_blank->setObjectName("blank");
    m_blank->setPalette(QPalette(Qt::black));
    m_blank->setAutoFillBackground(true);
    m_blank->hide();
    filterEvents(m_blank, [this](const QEvent& event) {
        const bool isPress = event.type() == QEvent::MouseButtonPress;
        if (isPress) {
            setBlank(false);
        }
        return isPress;
    });
    onEvents(window, {QEvent::Resize}, [blank = m_blank, window] { blank->setGeometry(window->rect()); });
    // A question has the whole screen, and so has the sentence to write down.
    connect(&lab.guide(), &LessonGuide::phaseChanged, this, [this, &lesson = lab.lesson()] {
        const bool leads = lesson.leads() ? !lesson.posesChallenge()
                                          : lesson.isActive() && !lesson.lesson().keyStatement.text().isEmpty();
        m_editor->setEnabled(!lesson.hidesValues());
        if (std::exchange(m_lessonLeads, leads) != leads) {
            m_editor->setChecked(!m_lessonLeads);
            emit layoutChanged();
        }
    });

    auto* themes = new QActionGroup(this);
    const auto addTheme = [&](Theme theme, const ActionSpec& spec) {
        QAction* action = themes->addAction(makeToggle(window, spec, [this, theme](bool) {
            m_settings.setTheme(theme);
            applyLook();
        }));
        action->setChecked(settings.theme() == theme);
    };
    addTheme(Theme::Light, {"lightTheme", LIVE_TR("Light")});
    addTheme(Theme::Dark, {"darkTheme", LIVE_TR("Dark")});
    addTheme(Theme::HighContrast, {"contrastTheme", LIVE_TR("High contrast")});
    m_menuActions = {makeMenu(window, LIVE_TR("Theme"), themes->actions())->menuAction(),
                     makeDigitsMenu()->menuAction(),
                     makeAction(window, {"largerText", LIVE_TR("Larger text"), {}, {Qt::CTRL | Qt::Key_2}},
                                [this] { scaleText(1); }),
                     makeAction(window, {"smallerText", LIVE_TR("Smaller text"), {}, {Qt::CTRL | Qt::Key_1}},
                                [this] { scaleText(-1); }),
                     m_toggle};
}

QMenu* Presentation::makeDigitsMenu()
{
    setShownDigits(m_settings.digits());
    auto* group = new QActionGroup(this);
    for (int digits = fewestDigits; digits <= mostDigits; ++digits) {
        const ActionSpec spec{"digits" + QString::number(digits), [digits] { return QString::number(digits); }};
        QAction* action = group->addAction(makeToggle(m_window, spec, [this, digits](bool) {
            m_settings.setDigits(digits);
            setShownDigits(digits);
            // As for a decimal mark, every view writes its numbers anew.
            QCoreApplication::postEvent(m_window, new QEvent(QEvent::LanguageChange));
        }));
        action->setChecked(shownDigits() == digits);
    }
    return makeMenu(m_window, LIVE_TR("Significant digits"), group->actions());
}

void Presentation::setOn(bool on)
{
    m_toggle->setChecked(on);
    if (std::exchange(m_on, on) == on) {
        return;
    }
    setBlank(false);
    // On a low screen, rows that fit a finger would leave the charts of a box no room. Its balls show their masses.
    constexpr int lowestForEditor = 640; // Pixels.
    const bool lacksRoom = on && m_lab.editsNow() && m_window->screen()->size().height() < lowestForEditor;
    m_editor->setChecked(!m_lessonLeads && !lacksRoom);
    if (on) {
        m_geometryBefore = m_window->saveGeometry();
    }
    // Qt leaves the full screen if a layout asks for more, even for a moment.
    m_window->setMinimumSize(on ? QSize(1, 1) : QSize(0, 0));
    emit layoutChanged();
    applyLook();
    if (on) {
        m_window->showFullScreen();
        connect(m_window->windowHandle(), &QWindow::screenChanged, this, &Presentation::applyLook,
                Qt::UniqueConnection);
    } else {
        m_window->showNormal();
        m_window->restoreGeometry(m_geometryBefore);
    }
}

void Presentation::setBlank(bool blank)
{
    m_blank->setGeometry(m_window->rect());
    m_blank->raise();
    m_blank->setVisible(blank);
}

void Presentation::applyLook()
{
    if (m_on) {
        connect(m_window->screen(), &QScreen::geometryChanged, this, &Presentation::applyLook, Qt::UniqueConnection);
    }
    applyTheme(m_settings.theme(), m_settings.textScale(),
               m_on ? std::optional(m_window->screen()->size()) : std::nullopt);
    if (m_on && m_window->isFullScreen()) {
        // The window could not shrink to a smaller screen while its text was still large.
        QMetaObject::invokeMethod(
            this,
            [this] {
                if (m_on && m_window->size() != m_window->screen()->size()) {
                    m_window->showNormal();
                    m_window->showFullScreen();
                }
            },
            Qt::QueuedConnection);
    }
}

void Presentation::scaleText(int steps)
{
    constexpr double step = 0.125;
    m_settings.setTextScale(m_settings.textScale() + steps * step);
    applyLook();
}

} // namespace carom
