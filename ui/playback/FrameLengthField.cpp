#include "ui/playback/FrameLengthField.h"

#include "core/scene/Traits.h"
#include "core/text/numbers/Formatting.h"
#include "ui/widgets/NumberField.h"
#include "ui/widgets/Refresher.h"
#include "ui/widgets/Widgets.h"

#include <QBoxLayout>
#include <QLabel>

namespace carom {

namespace {

class FrameLengthField : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(carom::FrameLengthField)

public:
    explicit FrameLengthField(Lab& lab)
    {
        Playback& playback = lab.playback();
        auto* frameLength =
            new NumberField("frameLength", LIVE_TR("Frame length"), units::time, [&playback](double seconds) {
                if (traitsOf(playback.scene()).hasFixedStep) {
                    return tr("With a frame-by-frame method, its frame rate sets the length of a frame.");
                }
                const double least = 1e-9 * playback.scales().timeUnit;
                const double most = 1e3 * playback.scales().timeUnit;
                if (seconds < least || seconds > most) {
                    return tr("A frame must last from %1 s to %2 s.").arg(formatNumber(least), formatNumber(most));
                }
                playback.setFrameLength(seconds);
                return QString();
            });
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins({});
        row->addWidget(makeLabel(LIVE_TR("Frame length")));
        row->addWidget(frameLength, 1);
        new Refresher(this, lab, [frameLength, &playback] { frameLength->showValue(playback.frameLength()); });
    }
};

} // namespace

QWidget* makeFrameLengthField(Lab& lab)
{
    return new FrameLengthField(lab);
}

} // namespace carom
