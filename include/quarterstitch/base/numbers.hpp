#pragma once

#include <fmt/core.h>

#include <optional>
#include <string>
#include <string_view>

// Numbers as text.

namespace qs {

/// The shortest text that reads back as the same number, in any locale.
std::string number_text(double number);

/// A finite number such as `2.5`, `1e3` or `0x28`, or a fraction of two such as `0x28/256`.
std::optional<double> parse_number(std::string_view text);

/// "; use a point for decimals, as in 4.5" for a number that is written with a comma, and otherwise nothing.
std::string comma_advice(std::string_view text);

/// "[3, 14]": anything with a column and a row, as a room's file has it.
template <class Cell>
std::string cell_text(const Cell& cell) {
  return fmt::format("[{}, {}]", cell.column, cell.row);
}

}  // namespace qs
