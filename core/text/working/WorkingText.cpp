#include "core/text/working/WorkingText.h"

#include "core/text/expression/MarkupText.h"

namespace carom {

QString plainTextOf(const WorkedSolution& working)
{
    QString text;
    for (const SolutionStep& step : working) {
        text += step.remark + '\n';
        for (const Equation& equation : step.equations) {
            text += "    " + plainTextOf(equation.join(" = ")) + '\n';
        }
    }
    return text;
}

QString htmlOf(const WorkedSolution& working)
{
    QString html = "<html><head><meta charset='utf-8'></head><body>";
    for (const SolutionStep& step : working) {
        const QString remark = step.remark.toHtmlEscaped();
        html += "<p>" + (step.kind == SolutionStep::Kind::Heading ? "<b>" + remark + "</b>" : remark) + "</p>";
        for (const Equation& equation : step.equations) {
            html += "<p style='margin-left:2em'>" + htmlOf(equation.join(" = ")) + "</p>";
        }
    }
    return html + "</body></html>";
}

} // namespace carom
