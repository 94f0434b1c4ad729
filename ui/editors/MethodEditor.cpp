#include "ui/editors/MethodEditor.h"

#include "core/scene/Traits.h"
#include "ui/editors/ValueField.h"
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
        box->addItems(methodNames());
        box->setCurrentIndex(static_cast<int>(lab.scene().method));
        box->setAccessibleName(tr("Method"));
    });
    connect(box, &QComboBox::activated, this, [box, &lab](int place) {
        const Edit edit = edits::changeScene([place](Scene& scene) { scene.method = static_cast<Method>(place); });
        if (!editOrExplain(lab, box, LIVE_TR("Change method"), edit)) {
            box->setCurrentIndex(static_cast<int>(lab.scene().method));
        }
    });

    auto* compare = makeButton<QCheckBox>(LIVE_TR("Compare with exact"));
    compare->setObjectName("compare");
    connect(compare, &QCheckBox::clicked, this, [&lab](bool on) { lab.options().set(Option::Compare, on); });

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(6);
    grid->setColumnStretch(1, 1);
    grid->addWidget(makeLabel(LIVE_TR("Method")), 0, 0);
    grid->addWidget(box, 0, 1);
    (new ValueField(lab, "frameRate", LIVE_TR("Frame rate"), LIVE_TR("Change frame rate"), sceneValue(lab, u"rate")))
        ->addTo(*grid);
    grid->addWidget(compare, 2, 0, 1, 2);
    new Refresher(this, lab, [=, this, &lab] {
        box->setCurrentIndex(static_cast<int>(lab.scene().method));
        compare->setChecked(lab.options().isOn(Option::Compare));
        compare->setVisible(traitsOf(lab.scene()).hasFixedStep);
        ValueField::refreshAllIn(*this);
    });
}

} // namespace carom
