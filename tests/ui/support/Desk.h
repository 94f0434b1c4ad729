#pragma once

#include "tests/support/Checks.h"
#include "tests/support/Scenes.h"
#include "ui/shell/MainWindow.h"

#include <QTemporaryDir>
#include <QtWidgets>

namespace carom {
class TrackGeometry;
}

namespace carom::test {

/// The real window on a small screen, with settings of its own, worked by mouse and key events.
/// From its making on, any warning from Qt fails the test.
class Desk {
public:
    explicit Desk(const Scene& scene = obliqueScene(), Language language = Language::English);

    Lab& lab() { return m_lab; }
    Playback& playback() { return m_lab.playback(); }
    Seeker& seeker() { return m_lab.seeker(); }
    Player& player() { return m_lab.player(); }
    MainWindow& window() { return m_window; }
    ArenaView& arena() { return *find<ArenaView>("arena"); }
    /// Throws unless the arena shows a track. An edit or a new frame replaces the geometry.
    const TrackGeometry& track();
    Settings& settings() { return m_settings; }
    QString path(const QString& name) const { return m_home.folder.filePath(name); }

    /// Throws if there is none. Without a number, "mass", "massSlider", "vx" and "vy" are those of the selected ball.
    template <typename Object>
    Object* find(const QString& id = {})
    {
        auto* found = m_window.findChild<Object*>(ofSelectedBall(id));
        return found ? found : throw std::invalid_argument("nothing is called " + id.toStdString());
    }
    /// Of a field or a label, as it reads.
    QString text(const QString& id);
    /// What the bubble or the notice bar says; empty if it is hidden.
    QString refusal();
    QString notice();

    /// Sends a key to whatever has the focus.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Clicks the field and replaces its text.
    void startTyping(const QString& id, const QString& text);
    void type(const QString& id, const QString& text);
    void click(const QString& id);
    void click(QWidget* widget, QPoint at = {}, Qt::KeyboardModifiers modifiers = {});
    void trigger(const QString& actionId);
    /// File > New, and a click on that picture.
    void openNew(const QString& setUp, std::vector<std::function<void(QDialog&)>> answers = {});
    /// The texts that the arena has placed.
    QStringList arenaLabels();
    void showTab(const QString& tabsId, int tab);

    /// In the window.
    QRect placeOf(const QWidget* widget) const { return {widget->mapTo(&m_window, QPoint()), widget->size()}; }
    QPoint pixelOf(Vec2 metres);
    void clickAt(Vec2 metres, Qt::KeyboardModifiers modifiers = {});
    void drag(QPoint from, QPoint to, bool release = true);
    /// Lets pending work and painting happen.
    void settle();

    /// Runs `answer` on each of the next modal dialogs.
    void onDialogs(std::vector<std::function<void(QDialog&)>> answers);

private:
    QString ofSelectedBall(const QString& id) const;
    /// Opens "More" and the fold that hide the widget, and scrolls to it.
    void unfold(QWidget* widget);

    struct Home {
        Home();
        QTemporaryDir folder;
    };

    Home m_home;
    Settings m_settings;
    Translation m_translation;
    Lab m_lab;
    MainWindow m_window;
};

/// As a file manager drops files.
void dropOn(QWidget& window, const QStringList& paths);
/// Whether its text cannot be read in full.
bool isCutShort(const QWidget& widget);

// Answers for Desk::onDialogs().
/// `text` gets what the message box says.
std::function<void(QDialog&)> pressing(QMessageBox::StandardButton button, QString* text = nullptr);
std::function<void(QDialog&)> pressing(const QString& caption);
std::function<void(QDialog&)> choosing(const QString& path);

} // namespace carom::test
