#include "ui/measure/GateForm.h"

#include "core/measure/MeasuredTable.h"
#include "ui/measure/MeasurementChange.h"
#include "ui/widgets/Widgets.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace carom {

GateForm::GateForm(Lab& lab)
    : m_lab(lab), m_kind(makeList("gateReadings", QStringList(2))),
      m_flag(new NumberField("flagLength", LIVE_TR("Flag length"), unitCalled(Dimension::Length, "cm"))),
      m_grid(new QGridLayout), m_add(makePushButton(LIVE_TR("Add a run"), "addGateRun", [this] { addRun(); }))
{
    nameForAccess(m_kind, LIVE_TR("What the gates show"));
    bindTexts(this, [this] {
        m_kind->setItemText(0, tr("Velocities"));
        m_kind->setItemText(1, tr("Times of a flag"));
    });
    connect(m_kind, &QComboBox::activated, this, [this](int place) {
        const GateTable& table = m_lab.measured().measurement().gates;
        const auto hasReadings = [](const GateRun& run) {
            return std::ranges::any_of(run.readings, [](std::optional<double> own) { return own.value_or(0) != 0; });
        };
        if (table.readsTimes != (place == 1) && !table.flagLength && std::ranges::any_of(table.runs, hasReadings)) {
            m_asksForFlag = true;
            refresh();
            m_flag->setFocus();
            emit m_lab.noticeGiven(LIVE_TR("Type the flag length first, so that the values can be converted."));
            return;
        }
        changeMeasurement(m_lab, this, LIVE_TR("Edit the light gates"), [place](Measurement& measurement) {
            // A velocity must not turn into a time of the same number.
            GateTable& gates = measurement.gates;
            const bool changes = std::exchange(gates.readsTimes, place == 1) != (place == 1);
            for (GateRun& run : gates.runs) {
                for (std::optional<double>& reading : run.readings) {
                    if (changes && reading && *reading != 0) {
                        reading = gates.flagLength.value_or(0) / *reading;
                    }
                }
            }
        });
    });
    m_flag->setAccept([this](double length) {
        QString refusal = refusalOfMeasured(length);
        if (refusal.isEmpty()) {
            changeMeasurement(m_lab, this, LIVE_TR("Edit the light gates"),
                              [length](Measurement& measurement) { measurement.gates.flagLength = length; });
        }
        return refusal;
    });
    m_flag->setPlaceholderText("?");
    m_grid->setSpacing(3);
    for (int column = 1; QLabel * &heading : m_headings) {
        heading = makeRichLabel([] { return QString(); });
        heading->setAlignment(Qt::AlignCenter);
        m_grid->addWidget(heading, 0, column);
        m_grid->setColumnStretch(column++, 1);
    }
    QLabel* hint = makeCaption(LIVE_TR("Type a minus for a cart that moves to the left, and 0 for one at rest."));
    hint->setWordWrap(true);
    layOutColumn(
        this,
        {layOutRow(nullptr,
                   {m_kind, {makeRow({makeLabel(LIVE_TR("Flag length")), {m_flag, 1}}), 1}, LayoutPart::spare()}),
         m_grid, layOutRow(nullptr, {{hint, 1}, m_add})},
        4);
}

void GateForm::addRow()
{
    const std::size_t row = m_rows.size();
    auto& [number, fields] = m_rows.emplace_back(makeCaption([row] { return QString::number(row + 1); }),
                                                 std::array<NumberField*, columns>());
    m_grid->addWidget(number, static_cast<int>(row) + 1, 0);
    for (std::size_t column = 0; column < columns; ++column) {
        const Text name = [row, column] {
            const QStringList names{tr("Mass of body %1"), tr("Body %1 before"), tr("Body %1 after")};
            return tr("Run %1").arg(row + 1) + ": " + names[static_cast<int>(column / 2)].arg(column % 2 + 1);
        };
        NumberField* field = fields.at(column) = new NumberField(
            QStringLiteral("gate%1-%2").arg(row + 1).arg(column + 1), name, measuredUnit(Dimension::Mass, 0),
            [this, row, column](double value) { return take(row, column, value); });
        field->hideUnit();
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        onEvents(field, {QEvent::FocusIn}, [this, row] { showRun(row); });
        leadOnAfterEnter(*field, [this, row, column] {
            column + 1 < columns ? m_rows[row].second.at(column + 1)->setFocus(Qt::TabFocusReason) : void();
        });
        m_grid->addWidget(field, static_cast<int>(row) + 1, static_cast<int>(column) + 1);
        setTabOrder(column > 0 ? fields.at(column - 1) : (row > 0 ? m_rows[row - 1].second.back() : m_flag), field);
    }
    setTabOrder(fields.back(), m_add);
}

void GateForm::showRun(std::size_t row)
{
    if (const MeasuredView& measured = m_lab.measured(); measured.isShown() && !m_lab.document().isChanging()) {
        m_lab.showMeasured({measured.evaluation().runs().size() - measured.measurement().gates.runs.size() + row});
    }
}

void GateForm::focusEmptyField()
{
    const MeasuredView& measured = m_lab.measured();
    if (measured.isShown() && !measured.recording()) {
        const std::array<NumberField*, columns>& fields = m_rows.at(measured.run().run).second;
        const auto empty = std::ranges::find(fields, QString(), &NumberField::text);
        empty == fields.end() ? void() : (*empty)->setFocus();
    }
}

void GateForm::addRun()
{
    changeMeasurement(m_lab, this, LIVE_TR("Add a run"),
                      [](Measurement& all) { all.gates.runs.push_back({all.gates.runs.back().masses}); });
    showRun(m_lab.measured().measurement().gates.runs.size() - 1);
    focusEmptyField();
}

QString GateForm::take(std::size_t row, std::size_t column, double value)
{
    if (!m_lab.measured().isShown() || row >= m_lab.measured().measurement().gates.runs.size()) {
        return {};
    }
    if (column < 2) {
        return takeMeasuredMass(m_lab, this, {std::nullopt, row, {}, nullptr}, column, value);
    }
    QString refusal = value == 0 ? QString() : refusalOfMeasured(std::abs(value));
    if (refusal.isEmpty()) {
        changeMeasurement(m_lab, this, LIVE_TR("Edit the light gates"),
                          [&](Measurement& all) { all.gates.runs[row].readings.at(column - 2) = value; });
    }
    return refusal;
}

void GateForm::refresh()
{
    const GateTable& gates = m_lab.measured().measurement().gates;
    const DisplayUnit unit = gates.readsTimes ? unitCalled(Dimension::Time, "ms") : DisplayUnit(Dimension::Speed);
    m_kind->setCurrentIndex(gates.readsTimes ? 1 : 0);
    gates.flagLength ? m_flag->showValue(*gates.flagLength) : m_flag->showText({});
    m_flag->parentWidget()->setVisible(gates.readsTimes || m_asksForFlag);
    for (std::size_t column = 0; column < columns; ++column) {
        const QString symbol = column < 2 ? "<i>m</i>" : (gates.readsTimes ? "Δ<i>t</i>" : "<i>v</i>");
        m_headings.at(column)->setText(
            QStringLiteral("%1<sub>%2</sub>%3<br><small>%4</small>")
                .arg(symbol, QString::number(column % 2 + 1), column < 4 ? "" : "′", column < 2 ? "g" : unit.symbol()));
    }
    while (m_rows.size() < gates.runs.size()) {
        addRow();
    }
    for (std::size_t row = 0; const auto& [number, fields] : m_rows) {
        const bool exists = row < gates.runs.size();
        const GateRun run = exists ? gates.runs[row] : GateRun();
        number->setVisible(exists);
        number->setForegroundRole(row++ == m_lab.measured().run().run ? QPalette::Link : QPalette::PlaceholderText);
        for (std::size_t column = 0; NumberField * field : fields) {
            const std::optional<double> value = column < 2 ? run.masses.at(column) : run.readings.at(column - 2);
            field->setUnit(column++ < 2 ? field->unit() : unit);
            value ? field->showValue(*value) : field->showText({});
            field->setVisible(exists);
        }
    }
    m_add->setEnabled(gates.runs.size() < mostGateRows);
}

} // namespace carom
