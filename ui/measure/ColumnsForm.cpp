#include "ui/measure/ColumnsForm.h"

#include "core/measure/MeasuredTable.h"
#include "core/measure/MeasuredText.h"
#include "core/text/numbers/Formatting.h"
#include "ui/drawing/Shapes.h"
#include "ui/measure/MeasurementChange.h"
#include "ui/widgets/Widgets.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace carom {

namespace {

class BodyBadge : public QWidget {
public:
    explicit BodyBadge(std::size_t body) : m_body(static_cast<BallIndex>(body)) {}
    QSize sizeHint() const override { return QSize(22, 22) * PaintStyle(*this).unit; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const PaintStyle style(*this);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        drawBadge(painter, QRectF(rect()).center(), 10 * style.unit, m_body, paletteColor(m_body), style);
    }

private:
    BallIndex m_body;
};

/// Its first entry stands for no column.
void listColumns(QComboBox& box, const Recording& recording, std::optional<std::size_t> chosen)
{
    box.clear();
    box.addItem("–");
    for (const RecordedColumn& column : recording.columns) {
        box.addItem(column.title.simplified());
    }
    box.setCurrentIndex(chosen ? static_cast<int>(*chosen) + 1 : 0);
    box.setToolTip("<qt>" + box.currentText().toHtmlEscaped());
    box.view()->setMinimumWidth(std::min(box.view()->sizeHintForColumn(0) + 30, 500));
}

/// The size of the numbers helps to tell their unit.
QString wayOf(const Recording& recording, const RecordedRun& run)
{
    double longest = 0;
    for (const BodyColumns& body : recording.bodies) {
        for (const std::optional<std::size_t> column : {body.x, body.y}) {
            double least = never;
            double most = -never;
            for (const double value : column ? std::span(run.values->at(*column)) : std::span<const double>()) {
                least = std::fmin(least, value);
                most = std::fmax(most, value);
            }
            longest = std::max(longest, most - least);
        }
    }
    return ColumnsForm::tr("By the file’s numbers, a body travels about %1.").arg(formatNumber(longest, 2));
}

void showIfKnown(NumberField& field, std::optional<double> value)
{
    value ? field.showValue(*value) : field.showText({});
}

} // namespace

ColumnsForm::ColumnsForm(Lab& lab)
    : m_lab(lab), m_frameRate(makeFactorField("recordedFrameRate", LIVE_TR("Frames per second"), Dimension::Frequency,
                                              &Recording::frameRate)),
      m_scale(makeFactorField("recordedScale", LIVE_TR("Pixels per metre"), {}, &Recording::pixelsPerMetre)),
      m_request(makeParagraph("measuredRequest", {}, QPalette::Link)), m_unitButtons(makeUnitButtons())
{
    auto* grid = new QGridLayout;
    grid->setSpacing(4);
    const auto axis = [](const char* name) { return [name] { return QString(name); }; };
    for (int column = 1;
         const Text& caption : {Text(LIVE_TR("Mass")), Text(axis("x")), Text(axis("y")), Text(LIVE_TR("Unit"))}) {
        grid->addWidget(makeCaption(caption), 0, column++);
    }
    m_bodies = {addBodyRow(*grid, 0), addBodyRow(*grid, 1)};
    addTimeRow(*grid);
    grid->setColumnStretch(1, 3);
    grid->setColumnStretch(2, 4);
    grid->setColumnStretch(3, 4);
    m_request->setFont(boldFont());
    layOutColumn(this, {grid, m_request, m_unitButtons, m_frameRate->parentWidget(), m_scale->parentWidget()}, 4);
    setTabOrder(m_bodies[0].mass, m_bodies[1].mass);
}

ColumnsForm::BodyRow ColumnsForm::addBodyRow(QGridLayout& grid, std::size_t body)
{
    const QString number = QString::number(body + 1);
    const BodyRow row{new NumberField(
                          "measuredMass" + number, [number] { return tr("Mass of body %1").arg(number); },
                          measuredUnit(Dimension::Mass, 0)),
                      makeColumnBox(
                          "columnX" + number, [number] { return tr("Column for x of body %1").arg(number); },
                          [body](Recording& recording) -> auto& { return recording.bodies.at(body).x; }),
                      makeColumnBox(
                          "columnY" + number, [number] { return tr("Column for y of body %1").arg(number); },
                          [body](Recording& recording) -> auto& { return recording.bodies.at(body).y; }),
                      makeList("lengthUnit" + number, recordedLengthUnits())};
    row.mass->setPlaceholderText("?");
    row.mass->setAccept([this, body, field = row.mass](double mass) {
        field->setUnit(field->typedUnit().value_or(field->unit()));
        return m_lab.measured().isShown() ? takeMeasuredMass(m_lab, this, m_lab.measured().run(), body, mass)
                                          : QString();
    });
    leadOnAfterEnter(*row.mass, [this] { focusMissingMass(); });
    row.unit->setPlaceholderText("?");
    nameForAccess(row.unit, [number] { return tr("Unit of the positions of body %1").arg(number); });
    connect(row.unit, &QComboBox::textActivated, this,
            [this, body](const QString& unit) { takeLengthUnit(body, unit); });
    for (int column = 0;
         QWidget * part : std::initializer_list<QWidget*>{new BodyBadge(body), row.mass, row.x, row.y, row.unit}) {
        grid.addWidget(part, static_cast<int>(body) + 1, column++);
    }
    return row;
}

void ColumnsForm::addTimeRow(QGridLayout& grid)
{
    m_time = makeColumnBox("columnTime", LIVE_TR("Column for the time"),
                           [](Recording& recording) -> auto& { return recording.time; });
    m_timeUnit = makeList("timeUnit", recordedTimeUnits());
    m_timeUnit->setPlaceholderText("(s)");
    bindTexts(this,
              [this] { m_timeUnit->setItemText(static_cast<int>(recordedTimeUnits().indexOf("frame")), tr("frame")); });
    nameForAccess(m_timeUnit, LIVE_TR("Unit of the time"));
    connect(m_timeUnit, &QComboBox::activated, this, [this](int place) {
        changeRecording(m_lab, this, LIVE_TR("Change unit"), [place](Recording& recording) {
            if (const std::optional<std::size_t> column = recording.time) {
                recording.columns[*column].unit = recordedTimeUnits()[place];
            }
        });
    });
    grid.addWidget(makeLabel(LIVE_TR("Time")), 3, 0, 1, 2, Qt::AlignRight);
    grid.addWidget(m_time, 3, 2, 1, 2);
    grid.addWidget(m_timeUnit, 3, 4);
}

QWidget* ColumnsForm::makeUnitButtons()
{
    QWidget* row = makeRow({}, 4);
    for (const char* unit : {"m", "cm", "mm"}) {
        row->layout()->addWidget(makePushButton(
            [unit] { return QString(unit); }, QString("lengthsIn-") + unit,
            [this, unit] {
                const Recording* recording = m_lab.measured().recording();
                const std::optional<std::size_t> first = recording ? recording->bodies[0].x : std::nullopt;
                takeLengthUnit(first && recordedLengthUnits().contains(recording->columns[*first].unit) ? 2 : 0, unit);
            }));
    }
    row->layout()->addWidget(makePushButton(LIVE_TR("Pixels"), "lengthsIn-px", [this] { takeLengthUnit(0, "px"); }));
    return row;
}

NumberField* ColumnsForm::makeFactorField(const QString& id, Text name, const DisplayUnit& unit,
                                          std::optional<double> Recording::* factor)
{
    auto* field = new NumberField(id, name, unit, [this, name, factor](double value) {
        QString refusal = refusalOfMeasured(value);
        if (refusal.isEmpty()) {
            changeRecording(m_lab, this, name, [&](Recording& recording) { recording.*factor = value; });
            QMetaObject::invokeMethod(this, &ColumnsForm::focusMissingMass, Qt::QueuedConnection);
        }
        return refusal;
    });
    makeRow({makeLabel(std::move(name)), {field, 1}});
    return field;
}

QComboBox* ColumnsForm::makeColumnBox(const QString& id, Text name,
                                      std::function<std::optional<std::size_t>&(Recording&)> column)
{
    QComboBox* box = makeList(id, {});
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    nameForAccess(box, std::move(name));
    connect(box, &QComboBox::activated, this, [this, column = std::move(column)](int place) {
        changeRecording(m_lab, this, LIVE_TR("Choose a column"), [&](Recording& recording) {
            // A column that has another use changes places with this one's.
            std::optional<std::size_t>& own = column(recording);
            const std::optional<std::size_t> chosen = place > 0 ? std::optional<std::size_t>(place - 1) : std::nullopt;
            auto& [first, second] = recording.bodies;
            for (std::optional<std::size_t>* other : {&recording.time, &first.x, &first.y, &second.x, &second.y}) {
                *other = chosen && *other == chosen ? own : *other;
            }
            own = chosen;
        });
    });
    return box;
}

void ColumnsForm::takeLengthUnit(std::size_t body, const QString& unit)
{
    changeRecording(m_lab, this, LIVE_TR("Change unit"),
                    [&](Recording& recording) { setLengthUnit(recording, body, unit); });
    focusMissingMass();
}

void ColumnsForm::focusMissingMass()
{
    const MeasuredView& measured = m_lab.measured();
    if (!measured.isShown() || !measured.recording()) {
        return;
    }
    if (measured.run().lack == Lack::FrameRate || measured.run().lack == Lack::Scale) {
        (measured.run().lack == Lack::Scale ? m_scale : m_frameRate)->setFocus();
    } else if (!measured.run().lack && !measured.knowsMasses()) {
        m_bodies[measured.run().masses[0] ? 1 : 0].mass->setFocus();
    }
}

void ColumnsForm::refresh()
{
    const MeasuredView& measured = m_lab.measured();
    const Recording& recording = *measured.recording();
    const auto unitOf = [&](std::optional<std::size_t> column) {
        return column ? recording.columns[*column].unit : QString();
    };
    for (std::size_t body = 0; const BodyRow& row : m_bodies) {
        const BodyColumns& columns = recording.bodies.at(body);
        showIfKnown(*row.mass, measured.run().masses.at(body++));
        listColumns(*row.x, recording, columns.x);
        listColumns(*row.y, recording, columns.y);
        row.unit->setCurrentIndex(static_cast<int>(recordedLengthUnits().indexOf(unitOf(columns.x))));
        for (QWidget* part : std::initializer_list<QWidget*>{row.mass, row.y, row.unit}) {
            part->setEnabled(columns.x.has_value());
        }
    }
    listColumns(*m_time, recording, recording.time);
    m_timeUnit->setCurrentIndex(static_cast<int>(recordedTimeUnits().indexOf(unitOf(recording.time))));
    showIfKnown(*m_frameRate, recording.frameRate);
    showIfKnown(*m_scale, recording.pixelsPerMetre);
    m_frameRate->parentWidget()->setVisible(unitOf(recording.time) == "frame");
    m_scale->parentWidget()->setVisible(unitOf(recording.bodies[0].x) == "px" || unitOf(recording.bodies[1].x) == "px");

    const std::optional<Lack> lack = measured.run().lack;
    m_unitButtons->setVisible(lack == Lack::LengthUnit);
    const bool needsMasses = measured.collision() && !measured.knowsMasses();
    const QString hint =
        lack == Lack::LengthUnit ? ' ' + wayOf(recording, recording.runs[measured.run().run]) : QString();
    say(m_request, lack ? describe(*lack) + hint
                        : (needsMasses ? tr("Type the masses. The file does not have them.") : QString()));
}

} // namespace carom
