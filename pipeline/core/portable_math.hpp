#pragma once

/// Functions built from + - * / alone. Those of libm differ in their last bit between platforms,
/// which would give the same seed another world.
namespace hexstock::portable {

/// The natural logarithm of a positive, normal number.
double log(double x);

double exp(double x);

}  // namespace hexstock::portable
