#include "core/task/solving/Tape.h"

#include "core/scene/Rounding.h"

namespace carom {

namespace {

/// The commonest operations without a call. Only at whole degrees can a sine be exactly 0 or 1.
double resultOf(Operation operation, double a, double b)
{
    constexpr double radiansPerDegree = std::numbers::pi / 180;
    switch (operation) {
    case Operation::Product:
        return a * b;
    case Operation::Sum:
        return withoutNoise(a + b, a);
    case Operation::Difference:
        return withoutNoise(a - b, a);
    case Operation::Sine:
        return a == std::trunc(a) ? valueOf(operation, a, b) : std::sin(a * radiansPerDegree);
    case Operation::Cosine:
        return a == std::trunc(a) ? valueOf(operation, a, b) : std::cos(a * radiansPerDegree);
    default:
        return valueOf(operation, a, b);
    }
}

} // namespace

std::size_t Tape::add(const Expression& formula)
{
    if (formula.operation == Operation::Name) {
        return m_theory.indexOf(formula.name);
    }
    if (!formula.operands.empty()) {
        const std::size_t first = add(formula.left());
        const std::size_t second = formula.operands.size() > 1 ? add(formula.right()) : first;
        const auto isSame = [&](const Instruction& step) {
            return step.operation == formula.operation && step.first == first && step.second == second &&
                   step.result >= m_theory.cells.size();
        };
        if (const auto earlier = std::ranges::find_if(m_code, isSame); earlier != m_code.end()) {
            return earlier->result;
        }
        m_code.push_back({formula.operation, first, second, m_start.size()});
    }
    m_start.push_back(formula.number);
    return m_start.size() - 1;
}

void Tape::define(CellIndex cell, const Expression& definition)
{
    const std::size_t place = add(definition);
    m_code.push_back({Operation::Degrees, place, place, cell}); // It only copies.
}

void Tape::run(std::span<double> places, std::size_t length) const
{
    for (const Instruction& step : std::span(m_code).first(length)) {
        places[step.result] = resultOf(step.operation, places[step.first], places[step.second]);
    }
}

} // namespace carom
