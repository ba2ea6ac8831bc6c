#include "quarterstitch/base/diagnostic.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ostream>
#include <sstream>
#include <stdexcept>

#include "quarterstitch/base/text.hpp"

namespace qs {

int count(const Diagnostics& diagnostics, Severity severity) {
  return static_cast<int>(std::ranges::count(diagnostics, severity, &Diagnostic::severity));
}

void append(Diagnostics& diagnostics, const Diagnostics& more) {
  diagnostics.insert(diagnostics.end(), more.begin(), more.end());
}

Diagnostics errors_of(Diagnostics diagnostics) {
  std::erase_if(diagnostics, [](const Diagnostic& each) { return each.severity != Severity::error; });
  return diagnostics;
}

Diagnostic file_warning(const std::string& file, const std::string& message) {
  Diagnostic warning = file_error(file, message);
  warning.severity = Severity::warning;
  return warning;
}

Diagnostic file_error(const std::string& file, const std::string& message) {
  return {.severity = Severity::error, .file = printable(file), .message = printable(message)};
}

std::string name_of(Severity severity) { return severity == Severity::error ? "error" : "warning"; }

std::string headline(const Diagnostic& diagnostic) {
  const std::string place = diagnostic.line > 0
                                ? fmt::format("{}:{}:{}", diagnostic.file, diagnostic.line, diagnostic.column)
                                : diagnostic.file;
  return fmt::format("{}: {}: {}", place, name_of(diagnostic.severity), diagnostic.message);
}

void print(std::ostream& out, const Diagnostic& diagnostic) {
  out << headline(diagnostic) << '\n';
  if (diagnostic.excerpt.empty()) return;
  const std::string gutter = fmt::format("{:5}", diagnostic.line);
  out << fmt::format("{} | {}\n{:{}} | {}\n", gutter, diagnostic.excerpt, "", gutter.size(), diagnostic.caret);
}

void print(std::ostream& out, const Diagnostics& diagnostics) {
  for (const Diagnostic& diagnostic : diagnostics) print(out, diagnostic);
}

void throw_diagnostics(const Diagnostics& diagnostics) {
  std::ostringstream report;
  print(report, diagnostics);
  throw std::runtime_error(report.str());
}

}  // namespace qs
