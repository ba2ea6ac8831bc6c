#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "quarterstitch/generator/generate.hpp"

namespace qs::generator {

using Day = std::chrono::sys_days;

/// Easy on a Monday and hard on a Sunday, with the ideas in rotation. Its seed is the date's eight digits.
Order order_for(Day day);

/// "2027-01-31"
std::string text_of(Day day);

/// From just such a text, if there is such a day.
std::optional<Day> day_in(std::string_view text);

}  // namespace qs::generator
