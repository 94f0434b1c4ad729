#pragma once

#include "tests/ui/charts/ChartStand.h"
#include "ui/charts/TimeChart.h"

namespace carom::test {

/// What the heading says of the total.
inline QString verdictOf(const TimeChart& chart)
{
    const std::optional<Heading>& heading = chart.heading();
    const std::optional<ChartLabel> remark = heading ? heading->remark() : std::nullopt;
    return remark ? remark->text.simplified() : QString();
}

/// The labels in the plot, sorted. A ball's reads "2: 0.41".
inline QStringList captionsOf(const TimeChart& chart)
{
    QStringList texts;
    for (const ChartLabel& label : chart.labels()) {
        texts << (label.badge.isEmpty() ? QString() : label.badge + ": ") + label.text.simplified();
    }
    texts.sort();
    return texts;
}

/// Empty if every text that must be there is whole, and clear of the others.
inline QString faultInLabels(const TimeChart& chart)
{
    const QStringList texts = captionsOf(chart);
    for (const Curve& curve : chart.curves()) {
        const std::optional<Curve::Caption>& caption = curve.caption;
        const std::optional<BallIndex> ball = curve.ball;
        if (!caption || caption->isMinor) {
            continue;
        }
        const QString text = (caption->name + ' ' + caption->value).simplified();
        if (!texts.contains(ball ? QString::number(*ball + 1) + ": " + text : text)) {
            return curve.label + " is not shown";
        }
    }
    std::vector<QRectF> inPlot;
    std::ranges::transform(chart.labels(), std::back_inserter(inPlot), &ChartLabel::box);
    std::ranges::transform(chart.marks().labels(chart.axes(), PaintStyle(chart)), std::back_inserter(inPlot),
                           &ChartLabel::box);
    if (const QString clash = clashAmong(inPlot, chart.axes().area + (QMarginsF() + 0.01)); !clash.isEmpty()) {
        return clash + " of " + texts.join('|');
    }
    const Heading heading = chart.heading().value_or(Heading());
    std::vector<QRectF> above{heading.titleBox()};
    if (!heading.controlBox().isEmpty()) {
        above.push_back(heading.controlBox());
    }
    if (const std::optional<ChartLabel>& remark = heading.remark()) {
        above.push_back(remark->box);
    }
    const QString clash = clashAmong(above, QRectF(0, 0, chart.width(), chart.axes().area.top() + 1));
    return clash.isEmpty() ? clash : clash + " in the heading";
}

} // namespace carom::test
