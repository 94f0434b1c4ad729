#include "ui/measure/MeasuredResults.h"

#include "core/measure/MeasuredTable.h"
#include "core/measure/MeasuredText.h"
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
      m_momentum(makeParagraph("measuredMomentum")), m_sentences(makeParagraph("measuredSentences")),
      m_remarks(makeParagraph("measuredRemarks", {}, QPalette::PlaceholderText)),
      m_byHand(makePushButton([] { return QString(); }, "stretchesByHand", [this] { markByHand(); }))
{
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    m_table->parentWidget()->setObjectName("measuredTable");
    m_table->setContentsMargins({});
    m_table->setVerticalSpacing(2);
    m_table->setHorizontalSpacing(6);
    for (int column = 0; const int share : {11, 8, 8}) {
        m_table->setColumnStretch(column++, share);
    }
    m_table->addWidget(m_components, 0, 0);
    m_table->addWidget(makeCaption(LIVE_TR("before")), 0, 1, Qt::AlignRight | Qt::AlignBottom);
    m_table->addWidget(makeCaption(LIVE_TR("after")), 0, 2, Qt::AlignRight | Qt::AlignBottom);
    m_momentum->setFont(boldFont());
    layOutColumn(this, {m_table->parentWidget(), m_momentum, m_sentences, m_remarks, {m_byHand, 0, Qt::AlignLeft}}, 3,
                 {8, 5, 8, 6});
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
    const bool hides = measured.measurement().hidesResults;
    for (std::size_t place = 0; place < m_rows.size(); ++place) {
        const MeasuredRow row = place < rows.size() ? rows[place] : MeasuredRow();
        // A gate's velocities are the readings themselves.
        const bool isHidden = hides && (row.isTotal || measured.recording() || measured.measurement().gates.readsTimes);
        for (std::size_t column = 0;
             const QString& text : {row.name, isHidden ? "?" : row.before, isHidden ? "?" : row.after}) {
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
    return measured.recording() ? tr("No collision was found in this run.")
                                : tr("The results appear when the row is filled in.");
}

void MeasuredResults::refresh()
{
    const MeasuredView& measured = m_lab.measured();
    setVisible(!measured.run().lack);
    fillTable();
    MeasuredFindings findings = findingsAt(measured.evaluation(), measured.place());
    const QString reason = excuse();
    say(m_momentum, reason.isEmpty() ? findings.momentum : reason);
    say(m_sentences,
        reason.isEmpty() ? (QStringList{findings.energy} + findings.causes).join(' ').trimmed() : QString());
    const MeasuredCollision* collision = measured.collision();
    if (const std::optional<Parting>& parting = measured.parting();
        parting && collision && reason.isEmpty() && measured.knowsMasses()) {
        findings.corrections << describe(*parting);
    } else if (collision && !measured.model()) {
        findings.corrections << tr("No scene within Carom’s limits fits this run, so it has no model.");
    }
    say(m_remarks, findings.corrections.join(' '));
    const bool hasPoints = measured.run().analysis->whole().to > measured.run().analysis->whole().from;
    m_byHand->setVisible(hasPoints && (!collision || collision->isChosen));
    m_byHand->setText(collision ? tr("Find the stretches again") : tr("Mark a collision by hand"));
}

void MeasuredResults::markByHand()
{
    const MeasuredCollision* collision = m_lab.measured().collision();
    const auto [from, to] = m_lab.measured().run().analysis->whole();
    const auto at = [from, to](double share) { return std::lerp(from, to, share); };
    const double time = collision ? collision->time : at(0.5);
    const auto chosen = collision ? std::nullopt : std::optional<ChosenStretches>({{at(0), at(0.4)}, {at(0.6), at(1)}});
    changeRecording(m_lab, this, LIVE_TR("Choose the stretches"),
                    [&, run = m_lab.measured().run().run](Recording& recording) {
                        chooseStretches(recording.runs[run], time, chosen);
                    });
}

} // namespace carom
