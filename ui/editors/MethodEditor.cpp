#include "ui/editors/MethodEditor.h"

#include "core/scene/Traits.h"
#include "ui/widgets/Refresher.h"
#include "ui/widgets/Widgets.h"

#include <QComboBox>
#include <QGridLayout>

namespace carom {

MethodEditor::MethodEditor(Lab& lab)
{
    auto* box = new QComboBox;
    box->setObjectName("method");
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    bindTexts(box, [box, &lab] {
        box->clear();
        box->addItems(
            {tr("Exact"), tr("By frames: run on"), tr("By frames: push apart"), tr("By frames: detect only")});
        box->setCurrentIndex(static_cast<int>(lab.scene().method));
        box->setAccessibleName(tr("Method"));
    });
    connect(box, &QComboBox::activated, this, [box, &lab](int place) {
        const Edit edit = edits::changeScene([place](Scene& scene) { scene.method = static_cast<Method>(place); });
        if (!editOrExplain(lab, box, LIVE_TR("Change method"), edit)) {
            box->setCurrentIndex(static_cast<int>(lab.scene().method));
        }
    });

    QLabel* rateLabel = makeLabel(LIVE_TR("Frame rate"));
    NumberField* rate = makeEditField(
        lab, "frameRate", LIVE_TR("Frame rate"), Dimension::Frequency, LIVE_TR("Change frame rate"),
        [](double hertz) { return edits::changeScene([hertz](Scene& scene) { scene.frameRate = hertz; }); });
    auto* compare = makeButton<QCheckBox>(LIVE_TR("Compare with exact"));
    compare->setObjectName("compare");
    connect(compare, &QCheckBox::clicked, this, [&lab](bool on) { lab.options().set(Option::Compare, on); });

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(6);
    grid->setColumnStretch(1, 1);
    grid->addWidget(makeLabel(LIVE_TR("Method")), 0, 0);
    grid->addWidget(box, 0, 1);
    grid->addWidget(rateLabel, 1, 0);
    grid->addWidget(rate, 1, 1);
    grid->addWidget(compare, 2, 0, 1, 2);
    new Refresher(this, lab, [=, &lab] {
        box->setCurrentIndex(static_cast<int>(lab.scene().method));
        rate->showValue(lab.scene().frameRate);
        compare->setChecked(lab.options().isOn(Option::Compare));
        for (QWidget* widget : std::initializer_list<QWidget*>{rateLabel, rate, compare}) {
            widget->setVisible(traitsOf(lab.scene()).hasFixedStep);
        }
    });
}

} // namespace carom
