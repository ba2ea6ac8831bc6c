#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

namespace qs {

enum class Severity : std::uint8_t { warning, error };

/// One mistake in a file. Its texts hold no control characters, so they are safe to print or draw.
struct Diagnostic {
  Severity severity = Severity::error;
  std::string file;
  int line = 0;    ///< From 1; 0 when it is about the whole file.
  int column = 0;  ///< From 1, in characters.
  std::string message;
  std::string excerpt;  ///< The source line, or a window of a long one.
  std::string caret;    ///< Goes under the excerpt: spaces, then `^`.
};

using Diagnostics = std::vector<Diagnostic>;

/// What a reader gives: the value unless there was an error, and every error and warning in file order.
template <class Value>
struct Loaded {
  std::optional<Value> value;
  Diagnostics diagnostics;
};

int count(const Diagnostics& diagnostics, Severity severity);
inline bool has_errors(const Diagnostics& diagnostics) { return count(diagnostics, Severity::error) > 0; }
void append(Diagnostics& diagnostics, const Diagnostics& more);

/// Less the warnings.
Diagnostics errors_of(Diagnostics diagnostics);

/// An error about a whole file or folder.
Diagnostic file_error(const std::string& file, const std::string& message);

Diagnostic file_warning(const std::string& file, const std::string& message);

/// "error" or "warning".
std::string name_of(Severity severity);

/// `file:line:column: error: message`, as compilers write it.
std::string headline(const Diagnostic& diagnostic);

/// Writes each headline, with its source line and caret.
void print(std::ostream& out, const Diagnostic& diagnostic);
void print(std::ostream& out, const Diagnostics& diagnostics);

/// Throws `std::runtime_error`, with every diagnostic as `print` has it.
[[noreturn]] void throw_diagnostics(const Diagnostics& diagnostics);

/// For the game's own files, which it cannot do without.
template <class Value>
Value value_or_throw(const Loaded<Value>& loaded) {
  if (!loaded.value) throw_diagnostics(loaded.diagnostics);
  return *loaded.value;
}

}  // namespace qs
