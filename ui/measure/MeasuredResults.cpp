#include "ui/measure/MeasuredResults.h"

#include "core/measure/MeasuredTable.h"
#include "ui/measure/MeasurementChange.h"
#include "ui/widgets/Widgets.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace carom {

MeasuredResults::MeasuredResults(Lab& lab)
    : m_lab(lab), m_table(new QGridLayout(new QWidget)),
      m_components(makeButton<QCheckBox>(LIVE_TR("Components"), "measuredComponents", [this] { refresh(); })),
      m_momentum(makeParagraph("measuredMomentum")), m_aboutMomentum(makeParagraph("measuredAboutMomentum")),
      m_causes(makeParagraph("measuredCauses", {}, QPalette::Link)), m_sentences(makeParagraph("measuredSentences")),
      m_remarks(makeParagraph("measuredRemarks", {}, QPalette::PlaceholderText)),
      m_byHand(makePushButton(LIVE_TR("Mark a collision"), "stretchesByHand", [this] { markByHand(); }))
{
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    m_table->parentWidget()->setObjectName("measuredTable");
    m_table->setContentsMargins({});
    m_table->setVerticalSpacing(2);
    m_table->setHorizontalSpacing(6);
    for (int column = 0; const int share : {10, 9, 9}) {
        m_table->setColumnStretch(column++, share);
    }
    m_table->addWidget(m_components, 0, 0);
    for (int column = 1; QLabel * caption : {makeCaption(LIVE_TR("just before")), makeCaption(LIVE_TR("just after"))}) {
        caption->setWordWrap(true);
        caption->setAlignment(Qt::AlignRight | Qt::AlignBottom);
        m_table->addWidget(caption, 0, column++);
    }
    m_momentum->setFont(boldFont());
    layOutColumn(this,
                 {m_table->parentWidget(),
                  m_momentum,
                  m_aboutMomentum,
                  m_causes,
                  m_sentences,
                  m_remarks,
                  {m_byHand, 0, Qt::AlignLeft}},
                 3, {8, 5, 8, 6});
}

void MeasuredResults::fillTable()
{
    const MeasuredView& measured = m_lab.measured();
    const std::vector<MeasuredRow> rows =
        measuredRows(measured.evaluation(), measured.place(), m_components->isChecked());
    while (m_rows.size() < rows.size()) {
        for (int column = 0; QLabel * &cell : m_rows.emplace_back()) {
            cell = makeRichLabel([] { return QString(); });
            m_table->addWidget(cell, static_cast<int>(m_rows.size()), column);
            cell->setWordWrap(true);
            cell->setAlignment((column == 0 ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
            cell->setObjectName(QStringLiteral("measured%1-%2").arg(m_rows.size()).arg(column++));
        }
    }

    for (std::size_t place = 0; place < m_rows.size(); ++place) {
        MeasuredRow row = place < rows.size() ? rows[place] : MeasuredRow();
        row.name.replace("m/s", QStringLiteral("m/\u2060s")); // A word joiner keeps the unit on one line.
        for (std::size_t column = 0;
             const QString& text : {row.name, row.isHidden ? "?" : row.before, row.isHidden ? "?" : row.after}) {
            m_rows[place].at(column)->setText(row.isTotal ? "<b>" + text + "</b>" : text);
            m_rows[place].at(column++)->setVisible(place < rows.size());
        }
    }
    m_table->parentWidget()->setVisible(!rows.empty());
    m_components->setVisible(measured.run().analysis->motion.isInPlane);
}

QString MeasuredResults::excuse() const
{
    const MeasuredView& measured = m_lab.measured();
    if (measured.collision()) {
        return measured.measurement().hidesResults ? tr("The results are hidden. Work them out first.") : QString();
    }
    if (!measured.recording()) {
        return tr("The results appear when the row is filled in.");
    }
    return measured.run().analysis->motion.bodies.size() == 1 ? tr("This run has one body, and no bounce was found.")
                                                              : tr("No collision was found in this run.");
}

void MeasuredResults::refresh()
{
    const MeasuredView& measured = m_lab.measured();
    setVisible(!measured.run().lack);
    fillTable();
    MeasuredFindings findings = findingsAt(measured.evaluation(), measured.place());
    const QString reason = excuse();
    say(m_momentum, reason.isEmpty() ? findings.momentum : reason);
    say(m_causes, reason.isEmpty() ? findings.causes.join(' ') : QString());
    say(m_aboutMomentum, reason.isEmpty() ? findings.aboutMomentum : QString());
    say(m_sentences, reason.isEmpty() ? findings.energy : QString());
    say(m_remarks, (findings.corrections + measured.remarksOnModel()).join(' '));
    const auto [from, to] = measured.run().analysis->whole();
    m_byHand->setVisible(to > from && !measured.collision());
}

void MeasuredResults::markByHand()
{
    const auto at = [whole = m_lab.measured().run().analysis->whole()](double share) {
        return std::lerp(whole.from, whole.to, share);
    };
    changeRecording(m_lab, this, LIVE_TR("Mark a collision"), [&](Recording& recording) {
        recording.runs[m_lab.measured().run().run].stretches = {{{at(0), at(0.4)}, {at(0.6), at(1)}}};
    });
}

} // namespace carom
