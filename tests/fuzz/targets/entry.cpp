#include <cstddef>
#include <cstdint>

#include "targets.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  qs::fuzz::QUARTERSTITCH_FUZZ_TARGET({reinterpret_cast<const char*>(data), size});
  return 0;
}
