#include "core/task/Theory.h"

#include "core/task/laws/LawWriter.h"

namespace carom {

Theory Theory::of(const Task& task)
{
    Theory theory = LawWriter(task).write();
    std::ranges::stable_partition(theory.laws, &Law::isPrinciple);
    return theory;
}

std::optional<CellIndex> Theory::find(const QString& name) const
{
    const auto found = names.find(name);
    return found == names.end() ? std::nullopt : std::optional(*found);
}

CellSet Theory::cellsIn(const Expression& expression) const
{
    CellSet set;
    if (expression.operation == Operation::Name) {
        set.set(indexOf(expression.name));
    }
    for (const Expression& operand : expression.operands) {
        set |= cellsIn(operand);
    }
    return set;
}

Unit::Powers Theory::powersOf(const Expression& expression) const
{
    const auto joined = [&](double ofLeft, double ofRight) {
        Unit::Powers powers = powersOf(expression.left());
        std::ranges::transform(powers, powersOf(expression.right()), powers.begin(),
                               [&](double a, double b) { return a * ofLeft + b * ofRight; });
        return powers;
    };
    switch (expression.operation) {
    case Operation::Name:
        return DisplayUnit(cells[indexOf(expression.name)].dimension).unit().powers;
    case Operation::Negation:
    case Operation::Absolute:
    case Operation::Sum:
    case Operation::Difference:
        return powersOf(expression.left());
    case Operation::Product:
        return joined(1, 1);
    case Operation::Quotient:
        return joined(1, -1);
    case Operation::Power:
        return joined(expression.right().number, 0);
    case Operation::Root:
        return joined(0.5, 0);
    case Operation::ArcSine:
    case Operation::ArcCosine:
    case Operation::ArcTangent:
    case Operation::Direction:
    case Operation::Degrees:
        return DisplayUnit(Dimension::Angle).unit().powers;
    default:
        return {};
    }
}

Expression Theory::add(Cell cell)
{
    names[cell.name] = cells.size();
    return Expression(cells.emplace_back(std::move(cell)).name);
}

std::optional<Dimension> dimensionWith(const Unit::Powers& powers)
{
    for (int place = 0; place <= static_cast<int>(Dimension::MassRate); ++place) {
        if (const auto dimension = static_cast<Dimension>(place); DisplayUnit(dimension).unit().powers == powers) {
            return dimension;
        }
    }
    return std::nullopt;
}

QString siUnitWith(const Unit::Powers& powers)
{
    if (const std::optional<Dimension> dimension = dimensionWith(powers)) {
        return DisplayUnit(*dimension).symbol();
    }
    const std::array<QString, 4> bases{"kg", "m", "s", "°"};
    std::array<QStringList, 2> sides;
    for (std::size_t base = 0; base < bases.size(); ++base) {
        const double size = std::abs(powers.at(base));
        const QString raised = size == 1 ? QString() : (size == 2 ? "²" : '^' + QString::number(size));
        sides.at(powers.at(base) > 0 ? 0 : 1) += size > 0 ? QStringList{bases.at(base) + raised} : QStringList();
    }
    const QString upper = sides[0].isEmpty() ? "1" : sides[0].join(u'·');
    return sides[1].isEmpty() ? upper : upper + '/' + sides[1].join('/');
}

} // namespace carom
