#include "ui/shell/ResultTabs.h"

#include "ui/charts/ChartPages.h"
#include "ui/common/TextBinding.h"
#include "ui/panels/BalancePage.h"

namespace carom {

ResultTabs::ResultTabs(Lab& lab)
{
    setObjectName("results");
    setDocumentMode(true);
    auto* table = new BalancePage(lab);
    carom::addTab(this, makeConservationPage(lab), LIVE_TR("Energy and momentum"));
    carom::addTab(this, makeMotionPage(lab), LIVE_TR("Position and velocity"));
    carom::addTab(this, makeDiagramPage(lab), LIVE_TR("Arrows and bars"));
    carom::addTab(this, table, LIVE_TR("Before and after"));

    connect(this, &QTabWidget::currentChanged, this, [this] { m_displaced = nullptr; });
    // Only the first page gives way: whoever chose another wants to see it at the collision too.
    connect(&lab.playback(), &Playback::collisionReached, this, [this, table] {
        if (currentIndex() == 0) {
            setCurrentWidget(table);
            m_displaced = widget(0);
        }
    });
    connect(&lab.playback(), &Playback::stateChanged, this, [this, &lab] {
        if (m_displaced && !lab.playback().isSeeking() && !lab.playback().isAtCollision()) {
            setCurrentWidget(m_displaced);
        }
    });
}

} // namespace carom
