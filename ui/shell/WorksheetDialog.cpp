#include "ui/shell/WorksheetDialog.h"

#include "core/lesson/WorksheetVariants.h"
#include "ui/widgets/Widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

namespace carom {

WorksheetDialog::WorksheetDialog(const LessonPointer& lesson, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Worksheet"));
    auto* languages = new QComboBox;
    for (const Language each : allLanguages) {
        languages->addItem(nativeName(each));
    }
    languages->setCurrentIndex(static_cast<int>(m_language));
    connect(languages, &QComboBox::currentIndexChanged, this,
            [this](int place) { m_language = allLanguages.at(place); });
    auto* versions = new QSpinBox;
    versions->setRange(1, mostVariants);
    connect(versions, &QSpinBox::valueChanged, this, [this](int count) { m_options.versions = count; });
    auto* answers = new QCheckBox(tr("Add an answer sheet"));
    answers->setChecked(m_options.answers);
    connect(answers, &QCheckBox::toggled, this, [this](bool on) { m_options.answers = on; });
    auto* buttons = makeDialogButtons(*this, QDialogButtonBox::Save | QDialogButtonBox::Cancel);

    auto* form = new QFormLayout(this);
    form->addRow(tr("Language"), languages);
    form->addRow(tr("Versions with different values"), versions);
    if (const QString reason = lesson ? whyVariantsCannotDiffer(*lesson) : QString(); !reason.isEmpty()) {
        QLabel* note = makeLabel([reason] { return QString(reason); });
        note->setWordWrap(true);
        form->addRow(note);
        versions->setEnabled(false);
    }
    form->addRow(answers);
    form->addRow(buttons);
}

} // namespace carom
