#include "quarterstitch/generator/calendar.hpp"

#include <algorithm>
#include <array>

namespace qs::generator {

namespace {

constexpr std::array from_monday{1, 2, 2, 3, 4, 4, 5};
constexpr std::string_view date_shape = "0000-00-00";

int digits_of(Day day) {
  const std::chrono::year_month_day date(day);
  return int{date.year()} * 10'000 + static_cast<int>(unsigned{date.month()} * 100 + unsigned{date.day()});
}

}  // namespace

Order order_for(Day day) {
  return {static_cast<std::uint32_t>(digits_of(day)), from_monday[std::chrono::weekday(day).iso_encoding() - 1],
          idea_in_rotation(day.time_since_epoch().count())};
}

std::string text_of(Day day) {
  std::string text(date_shape);
  int digits = digits_of(day);
  for (auto place = text.rbegin(); place != text.rend(); ++place) {
    if (*place == '-') continue;
    *place = static_cast<char>('0' + digits % 10);
    digits /= 10;
  }
  return text;
}

std::optional<Day> day_in(std::string_view text) {
  const auto fits = [](char letter, char shape) {
    return shape == '-' ? letter == '-' : '0' <= letter && letter <= '9';
  };
  if (!std::ranges::equal(text, date_shape, fits)) return std::nullopt;
  const auto number = [&](std::size_t first, std::size_t size) {
    return std::stoi(std::string(text.substr(first, size)));
  };
  const std::chrono::year_month_day date = std::chrono::year(number(0, 4)) / number(5, 2) / number(8, 2);
  return date.ok() ? std::optional<Day>(date) : std::nullopt;
}

}  // namespace qs::generator
