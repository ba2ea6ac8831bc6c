#pragma once

#include <filesystem>
#include <string_view>

// Everything here throws `std::system_error`.

namespace qs::storage {

[[noreturn]] void fail(int cause);

/// A file that is written whole and flushed to the disk before it gets its name. One that never does is removed.
class Draft {
 public:
  /// Both are made beside `target`, since a rename cannot cross file systems. This one has its permissions.
  static Draft of_bytes(const std::filesystem::path& target, std::string_view bytes);
  static Draft of_copy(const std::filesystem::path& target, const std::filesystem::path& original);

  Draft(Draft&& other) noexcept;
  Draft& operator=(Draft&&) = delete;
  ~Draft();

  void replace(const std::filesystem::path& target);

  /// False if there is a file of that name already.
  bool take_free_name(const std::filesystem::path& name);

 private:
  explicit Draft(const std::filesystem::path& target);

  std::filesystem::path path_;  ///< Empty once it has its name.
};

/// For what cannot be replaced, such as a pipe.
void append_to(const std::filesystem::path& stream, std::string_view bytes);

}  // namespace qs::storage
