#pragma once

#include <filesystem>
#include <functional>
#include <string_view>
#include <system_error>

// Everything here throws `std::system_error`.

namespace qs::storage {

[[noreturn]] void fail(int cause);
void fail_if(const std::error_code& cause);

/// A file that is written whole and flushed to the disk before it gets its name. One that never does is removed.
class Draft {
 public:
  /// Both are made beside `target`, since a rename cannot cross file systems. This one has its permissions.
  static Draft of_bytes(const std::filesystem::path& target, std::string_view bytes);
  static Draft of_copy(const std::filesystem::path& target, const std::filesystem::path& original);

  Draft(Draft&& other) noexcept;
  Draft& operator=(Draft&&) = delete;
  ~Draft();

  /// Waits for a program that is holding the target. Before each try it asks `may_replace`, and is false if refused.
  bool replace(const std::filesystem::path& target, const std::function<bool()>& may_replace = {});

  /// False if there is a file of that name already.
  bool take_free_name(const std::filesystem::path& name);

 private:
  explicit Draft(const std::filesystem::path& target);

  std::filesystem::path path_;  ///< Empty once it has its name.
};

/// For what cannot be replaced, such as a pipe.
void append_to(const std::filesystem::path& stream, std::string_view bytes);

}  // namespace qs::storage
