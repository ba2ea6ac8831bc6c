#include "quarterstitch/formats/diagnostic.hpp"

#include <algorithm>
#include <ostream>

#include "quarterstitch/formats/text.hpp"

namespace qs::formats {

int count(const Diagnostics& diagnostics, Severity severity) {
  return static_cast<int>(std::ranges::count(diagnostics, severity, &Diagnostic::severity));
}

void append(Diagnostics& diagnostics, const Diagnostics& more) {
  diagnostics.insert(diagnostics.end(), more.begin(), more.end());
}

Diagnostic file_error(const std::string& file, const std::string& message) {
  return {.severity = Severity::error, .file = printable(file), .message = printable(message)};
}

std::string name_of(Severity severity) { return severity == Severity::error ? "error" : "warning"; }

std::string headline(const Diagnostic& diagnostic) {
  std::string place = diagnostic.file;
  if (diagnostic.line > 0) place += ':' + std::to_string(diagnostic.line) + ':' + std::to_string(diagnostic.column);
  return place + ": " + name_of(diagnostic.severity) + ": " + diagnostic.message;
}

void print(std::ostream& out, const Diagnostics& diagnostics) {
  constexpr std::size_t gutter_width = 5;
  for (const Diagnostic& diagnostic : diagnostics) {
    out << headline(diagnostic) << '\n';
    if (diagnostic.excerpt.empty()) continue;
    std::string gutter = std::to_string(diagnostic.line);
    if (gutter.size() < gutter_width) gutter.insert(0, gutter_width - gutter.size(), ' ');
    out << gutter << " | " << diagnostic.excerpt << '\n';
    out << std::string(gutter.size(), ' ') << " | " << diagnostic.caret << '\n';
  }
}

}  // namespace qs::formats
