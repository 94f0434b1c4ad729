#pragma once

#include <functional>
#include <optional>

// A printed equation is true as printed: a calculator that is given its numbers shows its result, once that is rounded
// to the digits that are printed. So the result keeps its true value, and the numbers get the digits that it takes.
namespace carom {

/// `digits`, or one place more if the value lies at a half, such as 2.675. Rounded numbers could miss that on the wrong
/// side however long they are.
int digitsClearOfHalf(double value, int digits);

/// `digits` without those that the value does not have, but at least those that are shown: 3 for 1.2, and 5 for 1.2345.
int digitsInUse(double value, int digits);

/// Whether `calculated` reads as `result` does with so many digits. Zero has no digits of its own, so it stands for
/// what does not show beside `size`, that of the numbers which cancel.
bool roundsTo(double calculated, double result, int digits, double size);

/// The fewest digits that are enough, from those that are shown up to all that a double has.
std::optional<int> fewestDigitsThat(const std::function<bool(int digits)>& areEnough);

} // namespace carom
