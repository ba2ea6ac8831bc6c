#include "quarterstitch/base/numbers.hpp"

#include <fast_float/fast_float.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdint>

#include "quarterstitch/base/text.hpp"

namespace qs {

namespace {

std::optional<double> parse_term(std::string_view text) {
  text = trimmed(text);
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  const char* const end = text.data() + text.size();
  const auto took_all = [end](const auto& result) { return result.ec == std::errc{} && result.ptr == end; };
  if (text.starts_with("0x") || text.starts_with("0X")) {
    std::uint32_t whole = 0;
    if (!took_all(std::from_chars(text.data() + 2, end, whole, 16))) return std::nullopt;
    return whole;
  }
  double number = 0;
  if (!took_all(fast_float::from_chars(text.data(), end, number)) || !std::isfinite(number)) return std::nullopt;
  return number;
}

}  // namespace

std::string number_text(double number) {
  std::array<char, 32> digits{};
  const bool is_plain = std::abs(number) >= 1e-6 && std::abs(number) < 1e15;
  const auto format = is_plain ? std::chars_format::fixed : std::chars_format::general;
  return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number, format).ptr};
}

std::optional<double> parse_number(std::string_view text) {
  const std::size_t slash = text.find('/');
  const std::optional<double> above = parse_term(text.substr(0, slash));
  if (slash == std::string_view::npos) return above;
  const std::optional<double> below = parse_term(text.substr(slash + 1));
  if (!above || !below || *below == 0 || !std::isfinite(*above / *below)) return std::nullopt;
  return *above / *below;
}

std::string comma_advice(std::string_view text) {
  if (text.find(',') == std::string_view::npos) return "";
  std::string pointed(trimmed(text));
  std::ranges::replace(pointed, ',', '.');
  if (!parse_number(pointed)) return "";
  const bool may_be_thousands = pointed.size() - pointed.find('.') == 4 && !pointed.starts_with('0');
  return may_be_thousands ? fmt::format("; use a point for decimals, as in {}, and nothing between thousands", pointed)
                          : fmt::format("; use a point for decimals, as in {}", pointed);
}

}  // namespace qs
