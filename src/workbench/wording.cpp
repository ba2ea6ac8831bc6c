#include "wording.hpp"

#include <filesystem>

namespace qs::workbench {

std::string cell_text(physics::Cell cell) {
  return '[' + std::to_string(cell.column) + ", " + std::to_string(cell.row) + "]";
}

std::string short_headline(Diagnostic diagnostic) {
  diagnostic.file = std::filesystem::path(diagnostic.file).filename().string();
  return headline(diagnostic);
}

std::string warnings_text(const Diagnostics& warnings) {
  const std::string first = short_headline(warnings.front());
  return warnings.size() == 1 ? first : first + " (" + more_on_terminal(warnings.size() - 1) + ")";
}

std::string more_on_terminal(std::size_t count) { return "and " + std::to_string(count) + " more on the terminal"; }

}  // namespace qs::workbench
