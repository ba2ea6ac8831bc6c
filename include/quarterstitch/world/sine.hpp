#pragma once

namespace qs::world {

/// `sin(2 * pi * cycles)` to within 1e-7. A polynomial, since maths libraries differ in their last bits.
double sine_of_cycles(double cycles);

}  // namespace qs::world
