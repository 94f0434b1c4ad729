#pragma once

// This folder holds the one tree for all that Carom calculates from text or writes as a formula. The Parser makes an
// Expression of a lesson's formula or of a typed value, and a working builds one with operators. It is evaluated with
// units by numbers/ValueInput, with error bounds by study/Formula, and as a calculator would by working/Working.
// Typesetting writes it as markup, which MarkupText turns into text, and Rearranging solves an equation of two.

#include "core/text/numbers/Units.h"

#include <QStringList>

#include <span>
#include <vector>

namespace carom {

enum class Operation : std::uint8_t {
    // Operations without an operand:
    Number,
    Name,
    // Operations with one operand:
    WithUnit,
    Negation,
    Root,
    Absolute,
    ArcSine,    ///< In degrees.
    ArcCosine,  ///< In degrees.
    ArcTangent, ///< In degrees.
    Sine,       ///< Of degrees.
    Cosine,     ///< Of degrees.
    Degrees,    ///< Its operand, written as an angle.
    Not,
    // Operations with two operands:
    Direction, ///< Of the vector with this y and this x, in degrees. It cannot be typed.
    Power,
    Product,
    Quotient,
    Sum,
    Difference,
    Less,
    AtMost,
    Equal,
    About,
    AtLeast,
    Greater,
    And,
    Or,
};

/// How tightly an operation holds its operands, from loose to tight.
enum class Binding : std::uint8_t { Or, And, Not, Comparison, Sum, Product, Power, Operand };

/// How an operation is written.
struct Operator {
    Operation operation;
    Binding binding;
    QStringView sign;   ///< As it is typed.
    QStringView markup; ///< As it is typeset, with %1 and %2 for its operands.
};
/// A sign stands before any other that it begins with.
std::span<const Operator> operators();

/// A node of the tree, with all that is below it.
struct Expression {
    Expression(double value = 0) : number(value) {}
    explicit Expression(QString symbol) : operation(Operation::Name), name(std::move(symbol)) {}
    Expression(Operation kind, Expression operand);
    Expression(Operation kind, Expression first, Expression second);

    const Expression& left() const { return operands.front(); }
    const Expression& right() const { return operands.back(); }

    friend Expression operator+(Expression a, Expression b) { return {Operation::Sum, std::move(a), std::move(b)}; }
    friend Expression operator-(Expression a, Expression b)
    {
        return {Operation::Difference, std::move(a), std::move(b)};
    }
    friend Expression operator-(Expression a) { return {Operation::Negation, std::move(a)}; }
    friend Expression operator*(Expression a, Expression b) { return {Operation::Product, std::move(a), std::move(b)}; }
    friend Expression operator/(Expression a, Expression b)
    {
        return {Operation::Quotient, std::move(a), std::move(b)};
    }

    Operation operation = Operation::Number;
    std::vector<Expression> operands;
    double number = 0; ///< Only a Number has one.
    QString name;      ///< Only a Name has one: vx1' in a formula, and markup such as v′_{1} in a working.
    Unit unit;         ///< Only WithUnit has one.
};

Expression squared(Expression a);
Expression root(Expression a);
Expression sizeOf(Expression a);
Expression sine(Expression degrees);
Expression cosine(Expression degrees);
Expression inDegrees(double angle);

/// In the order in which they are written, each as often as it occurs.
QStringList namesIn(const Expression& expression);

/// The value of an arithmetic operation; NaN for any other. One with a single operand ignores `b`.
double valueOf(Operation operation, double a, double b);

} // namespace carom
