#include "wording.hpp"

#include <fmt/core.h>

#include <filesystem>

namespace qs::workbench {

std::string short_headline(Diagnostic diagnostic) {
  diagnostic.file = std::filesystem::path(diagnostic.file).filename().string();
  return headline(diagnostic);
}

std::string warnings_text(const Diagnostics& warnings) {
  const std::string first = short_headline(warnings.front());
  return warnings.size() == 1 ? first : fmt::format("{} (and {} more on the terminal)", first, warnings.size() - 1);
}

}  // namespace qs::workbench
