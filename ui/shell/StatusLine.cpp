#include "ui/shell/StatusLine.h"

#include "ui/arena/construction/ConstructionBar.h"
#include "ui/drawing/FlatStyle.h"
#include "ui/drawing/PaintStyle.h"
#include "ui/results/TotalsLine.h"
#include "ui/widgets/Widgets.h"

namespace carom {

StatusLine::StatusLine(Lab& lab) : m_lab(lab), m_construction(new ConstructionBar(lab)), m_totals(new TotalsLine(lab))
{
    setObjectName("statusLine");
    for (QWidget* part : std::initializer_list<QWidget*>{m_construction, m_totals}) {
        part->setParent(this);
        part->hide();
    }
    connect(&lab.playback(), &Playback::stateChanged, this, &StatusLine::choose);
    connect(&lab.options(), &Options::changed, this, &StatusLine::choose);
    connect(&lab.playback(), &Playback::frameChanged, this, &StatusLine::choose);
    connect(&lab.guide(), &LessonGuide::changed, this, &StatusLine::choose);
    connect(&lab, &Lab::measuredChanged, this, &StatusLine::choose);
    onEvents(this, {QEvent::Resize, QEvent::LayoutRequest, QEvent::FontChange, QEvent::StyleChange},
             [this] { fitHeight(); });
    choose();
}

void StatusLine::choose()
{
    // The totals would give away the answer to a prediction, and a model's would be taken for measured ones.
    QWidget* const usual = m_lab.lesson().hidesCharts() || m_lab.measured().isShown() ? nullptr : m_totals;
    QWidget* const wanted = m_lab.showsConstruction() ? m_construction : usual;
    if (std::exchange(m_shown, wanted) != wanted) {
        fitHeight();
        for (QWidget* part : std::initializer_list<QWidget*>{m_construction, m_totals}) {
            part->setVisible(part == wanted);
        }
    }
}

/// It keeps its height, and the arena its size, unless a caption needs more.
void StatusLine::fitHeight()
{
    constexpr double widthOfUsualCaption = 620; // Units.
    const double unit = PaintStyle(*this).unit;
    const int lines = width() < widthOfUsualCaption * unit ? 2 : 1;
    const int usual = fingerHeight(*this, std::max(qRound(28 * unit), lines * fontMetrics().lineSpacing() + 2));
    setFixedHeight(!m_shown ? 0 : std::max(usual, m_shown == m_totals ? 0 : m_shown->heightForWidth(width())));
    if (m_shown) {
        m_shown->setGeometry(rect());
    }
}

} // namespace carom
