#include "ui/print/LabReport.h"

#include "core/text/numbers/Formatting.h"
#include "ui/charts/measured/MeasuredChart.h"
#include "ui/charts/measured/RunsPlot.h"
#include "ui/print/Paper.h"
#include "ui/print/Pictures.h"
#include "ui/widgets/Layouts.h"

namespace carom {

namespace {

class LabReport {
    Q_DECLARE_TR_FUNCTIONS(carom::LabReport)

public:
    /// It has a lab of its own, so that the picture does not depend on the window's clock.
    explicit LabReport(const Lab& shown) : m_work(shown.document().work())
    {
        m_lab->open({}, {}, {}, {}, {}, {}, {}, shown.document().revision().measurement);
        m_lab->showMeasured(shown.measured().place());
        if (const std::optional<MeasuredModel>& model = measured().model()) {
            m_lab->seeker().seek(model->duration);
        }
    }

    Picture page() const
    {
        const Blocks head = textBlocks("<h2>" + tr("Lab report: a collision") + "</h2><p>" + nameLine() + "</p><p>" +
                                       escaped(givens()) + "</p>");
        const Blocks results = points() + table() + findings();
        const Blocks conclusion =
            textBlocks("<h4>" + tr("My conclusion") + "</h4>" + escaped(m_work.finding.simplified().left(600)));
        const Blocks fixed = head + results + conclusion;
        double left = printedHeight;
        for (const Block& block : fixed) {
            left -= block.height + gapBetweenBlocks;
        }
        // The figures take what the texts and five ruled lines leave.
        const std::vector<std::vector<Maker>> rows = chartRows();
        const double forArena = measured().model() ? (m_lab->scene().track ? 0.85 : 1.3) : 0;
        const int height = std::min(
            qRound((left - 160) / (forArena + static_cast<double>(std::max<std::size_t>(rows.size(), 1)))), 230);
        Blocks figures;
        if (forArena > 0) {
            const Picture arena = arenaPicture(*m_lab, {printedWidth, qRound(forArena * height)});
            figures.append({static_cast<double>(arena.size.height()),
                            [arena, lab = m_lab](QPainter& painter) { arena.paint(painter); }});
        }
        std::ranges::transform(rows, std::back_inserter(figures),
                               [&](const std::vector<Maker>& row) { return blockOf(row, height); });
        for (const Block& block : std::as_const(figures)) {
            left -= block.height + gapBetweenBlocks;
        }
        return pagesFrom(head + figures + results + conclusion + Blocks{ruledLines(left - 1)}, title()).front();
    }

private:
    using Maker = std::function<QWidget*()>;

    const MeasuredView& measured() const { return m_lab->measured(); }
    bool hides() const { return measured().measurement().hidesResults; }
    QString title() const { return measured().evaluation().nameOf(measured().place()).left(120); }

    QString nameLine() const
    {
        const QString blank(28, '_');
        return tr("Name: %1").arg(m_work.name.isEmpty() ? blank : escaped(m_work.name.left(60))) +
               QString("&nbsp;").repeated(8) + tr("Date: %1").arg(blank.left(16));
    }

    QString givens() const
    {
        QStringList parts{title()};
        for (std::size_t body = 0; const std::optional<double> mass : measured().run().masses) {
            const QString symbol = body++ == 0 ? "m₁ = " : "m₂ = ";
            mass ? parts.append(symbol + measuredUnit(Dimension::Mass, *mass).given(*mass)) : void();
        }
        const GateTable& gates = measured().measurement().gates;
        if (!measured().recording() && gates.readsTimes) {
            parts << tr("flag length %1").arg(DisplayUnit(Dimension::Length).given(gates.flagLength.value_or(0)));
            const QStringList symbols{"Δt₁ = ", "Δt₂ = ", "Δt₁′ = ", "Δt₂′ = "};
            for (int place = 0; const std::optional<double> time : gates.runs[measured().run().run].readings) {
                parts << symbols[place++] +
                             (time.value_or(0) == 0 ? "–" : DisplayUnit(Dimension::Time).given(time.value_or(0)));
            }
        }
        return parts.join(" · ");
    }

    std::vector<std::vector<Maker>> chartRows() const
    {
        using enum Quantity;
        const auto chart = [lab = m_lab](Quantity quantity) -> Maker {
            return [=] { return new MeasuredChart(*lab, quantity); };
        };
        const auto ofRuns = [points = runPointsOf(measured().evaluation()),
                             place = measured().place()](Dimension dimension) -> Maker {
            return [=] {
                auto* plot = new RunsPlot(dimension);
                plot->setPoints(points, place);
                return plot;
            };
        };
        const bool isInPlane = measured().run().analysis->motion.isInPlane;
        const bool hasResults = !hides() && measured().knowsMasses() && measured().collision();
        std::vector<std::vector<Maker>> rows;
        if (measured().recording()) {
            rows.push_back(isInPlane ? std::vector{chart(PositionX), chart(PositionY)} : std::vector{chart(PositionX)});
        }
        if (hasResults) {
            rows.push_back({chart(MomentumX), chart(isInPlane ? MomentumY : Energy)});
        }
        if (!hides() && runPointsOf(measured().evaluation()).size() > 1) {
            rows.push_back({ofRuns(Dimension::Momentum), ofRuns(Dimension::Energy)});
        }
        return rows;
    }

    static Block blockOf(const std::vector<Maker>& row, int height)
    {
        return {static_cast<double>(height), [=](QPainter& painter) {
                    const int width = printedWidth / static_cast<int>(row.size());
                    for (const Maker& make : row) {
                        const std::unique_ptr<QWidget> chart(makeColumn({make()}, 0));
                        showForPaper(*chart, {width - 6, height});
                        chart->render(&painter);
                        painter.translate(width, 0);
                    }
                }};
    }

    /// A few points on each side of the collision, from which the class works out the velocities.
    Blocks points() const
    {
        const MeasuredCollision* collision = measured().collision();
        if (!hides() || !collision || !measured().recording()) {
            return {};
        }
        const AnalysedRun& run = *measured().run().analysis;
        std::vector<double> times;
        for (const FitStretch stretch : {collision->before, collision->after}) {
            for (const std::size_t point : run.pointsIn(0, stretch, 5)) {
                times.push_back(run.motion.bodies[0].times[point]);
            }
        }
        const auto rowOf = [&](const QString& symbol, const QString& unit, const auto& valueAt) {
            QStringList cells{axisTitle(symbol, unit)};
            for (const double time : times) {
                const std::optional<double> value = valueAt(time);
                cells << (value ? formatNumber(*value, 4) : "–");
            }
            return tableRow(cells);
        };
        QString rows = rowOf("<i>t</i>", "s", [](double time) { return time; });
        for (std::size_t body = 0; body < run.motion.bodies.size(); ++body) {
            for (const bool isY : run.motion.isInPlane ? std::vector{false, true} : std::vector{false}) {
                rows += rowOf(QStringLiteral("<i>%1</i><sub>%2</sub>").arg(isY ? 'y' : 'x').arg(body + 1), "cm",
                              [&](double time) {
                                  const std::optional<BallState> state = run.stateAt(body, time);
                                  return state ? std::optional(100 * (isY ? state->position.y : state->position.x))
                                               : std::nullopt;
                              });
            }
        }
        return textBlocks(tableOf(rows, 1).replace("style='", "style='font-size:11px; "));
    }

    Blocks table() const
    {
        QString rows;

        for (const MeasuredRow& row : measuredRows(measured().evaluation(), measured().place(), true)) {

            rows += tableRow({row.isTotal ? "<b>" + row.name + "</b>" : row.name, row.isHidden ? QString() : row.before,
                              row.isHidden ? QString() : row.after});
        }
        return rows.isEmpty()
                   ? textBlocks(tr("No collision was found in this run."))
                   : textBlocks(tableOf(tableRow({QString(), tr("just before"), tr("just after")}, "th") + rows,
                                        hides() ? 4 : 1));
    }

    Blocks findings() const
    {
        const MeasuredFindings found = findingsAt(measured().evaluation(), measured().place());
        const QStringList rest =
            (hides() ? QStringList() : QStringList{found.aboutMomentum} + found.causes + QStringList{found.energy}) +
            found.corrections + measured().remarksOnModel();
        return textBlocks((hides() ? QString() : "<b>" + escaped(found.momentum) + "</b> ") + escaped(rest.join(' ')));
    }

    static Block ruledLines(double height)
    {
        return {height, [height](QPainter& painter) {
                    constexpr int spacing = 26;
                    painter.setPen(rulingPen());
                    for (int y = spacing; y <= height; y += spacing) {
                        painter.drawLine(0, y, printedWidth, y);
                    }
                }};
    }

    std::shared_ptr<Lab> m_lab = std::make_shared<Lab>();
    StudentWork m_work;
};

} // namespace

Picture labReport(const Lab& lab)
{
    return LabReport(lab).page();
}

} // namespace carom
