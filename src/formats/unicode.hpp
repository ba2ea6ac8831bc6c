#pragma once

namespace qs::formats {

/// Whether a terminal would act on it, or reorder the text around it, instead of showing it. None is above U+FFFF.
bool is_control(char32_t code);

}  // namespace qs::formats
