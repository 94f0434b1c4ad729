#include "ui/widgets/Refresher.h"

#include "ui/widgets/Widgets.h"

namespace carom {

Refresher::Refresher(QWidget* widget, Lab& lab, std::function<void()> refresh, std::chrono::milliseconds interval)
    : QObject(widget), m_widget(widget), m_lab(lab), m_refresh(std::move(refresh)), m_interval(interval)
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Refresher::run);
    connect(&lab.playback(), &Playback::frameChanged, this, &Refresher::request);
    connect(&lab.playback(), &Playback::stateChanged, this, &Refresher::request);
    connect(&lab.player(), &Player::paceChanged, this, &Refresher::request);
    connect(&lab.seeker(), &Seeker::frameLengthChanged, this, &Refresher::request);
    connect(&lab.selection(), &Selection::changed, this, &Refresher::request);
    connect(&lab.options(), &Options::changed, this, &Refresher::request);
    connect(&lab.guide(), &LessonGuide::changed, this, &Refresher::request);
    connect(&lab.document(), &Document::trialsDeleted, this, &Refresher::request);
    connect(&lab, &Lab::measuredChanged, this, &Refresher::request);
    onEvents(widget,
             {QEvent::Show, QEvent::LanguageChange, QEvent::FontChange, QEvent::StyleChange, QEvent::PaletteChange},
             [this] { run(); });
}

void Refresher::request()
{
    if (!m_lab.playback().isPlaying()) {
        run();
    } else if (!m_timer.isActive() && m_widget->isVisible()) {
        // A crowd needs the time more than its charts and numbers do.
        constexpr std::size_t crowd = 1000;
        m_timer.start(m_lab.scene().balls.size() > crowd ? 5 * m_interval : m_interval);
    }
}

void Refresher::run()
{
    m_timer.stop();
    if (m_widget->isVisible()) {
        m_refresh();
    }
}

} // namespace carom
