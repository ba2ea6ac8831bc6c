#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "quarterstitch/base/diagnostic.hpp"
#include "quarterstitch/base/read_file.hpp"

namespace qs::formats {

/// A file's text, and the mistakes found in it so far. Places in it are byte offsets into `text()`.
class Source {
 public:
  /// Takes UTF-8, or UTF-16 with its byte-order mark, and any line ending. Anything else is an error at its place.
  Source(std::filesystem::path path, std::string_view bytes, std::size_t limit = max_file_size);

  /// Reads the file. If that fails, the source has `failed()` already.
  static Source open(const std::filesystem::path& path, std::size_t limit = max_file_size);

  const std::filesystem::path& path() const { return path_; }

  /// UTF-8, with `\n` ending its lines.
  const std::string& text() const { return text_; }

  /// For a stranger's file: a path in it that leads out of this folder is an error, and is not followed. With an empty
  /// one, so is any path.
  void fence_in(std::filesystem::path folder) { fence_ = std::move(folder); }
  const std::optional<std::filesystem::path>& fence() const { return fence_; }

  void error(std::size_t offset, const std::string& message) { report(Severity::error, offset, message); }
  void warning(std::size_t offset, const std::string& message) { report(Severity::warning, offset, message); }

  /// Adds what was found in another file that this one names.
  void include(const Diagnostics& others);

  bool failed() const { return failed_; }
  int error_count() const { return errors_; }
  int line_at(std::size_t offset) const;

  /// A diagnostic for a place, which is not reported.
  Diagnostic locate(Severity severity, std::size_t offset, const std::string& message) const;

  /// This file's in order of place, and then those included.
  Diagnostics diagnostics() const;

  /// Ends a reading: the value is kept only if there was no error.
  template <class Value>
  Loaded<Value> result(Value value) const {
    if (failed_) return {std::nullopt, diagnostics()};
    return {std::move(value), diagnostics()};
  }

 private:
  void report(Severity severity, std::size_t offset, const std::string& message);

  std::filesystem::path path_;
  std::optional<std::filesystem::path> fence_;
  std::string text_;
  std::vector<std::uint32_t> line_starts_;
  Diagnostics found_;
  Diagnostics included_;
  int errors_ = 0;
  int warnings_ = 0;
  bool failed_ = false;
};

}  // namespace qs::formats
