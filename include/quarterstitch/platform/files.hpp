#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <system_error>

// Files that last, and that two programs can share.
namespace qs::platform {

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

enum class Access : std::uint8_t {
  read,
  create,  ///< Fails if the name is taken.
  append,
};

/// As bytes, and leaving other programs free to write, rename or delete it.
File open_file(const std::filesystem::path& path, Access access, std::error_code& error);

/// Waits until what was written is on the disk.
std::error_code flush_to_disk(std::FILE* file);

/// Makes a rename in the folder last through a power cut, where the file system can.
void flush_folder(const std::filesystem::path& folder);

/// Whether the path stands for one of this program's open streams, as `/dev/fd/1` does.
bool names_open_stream(const std::filesystem::path& path);

/// Of a file or folder that is there.
std::error_code why_unwritable(const std::filesystem::path& path);

/// Puts a file in another's place, in one step.
std::error_code rename_over(const std::filesystem::path& from, const std::filesystem::path& to);

/// Renames a file or folder, unless the new name is taken: the test and the move are one step.
std::error_code rename_unless_taken(const std::filesystem::path& from, const std::filesystem::path& to);

/// Whether the cause is that another program has the file open. Only on Windows does that stand in the way.
bool means_held(const std::error_code& cause);

/// Whether another program is keeping readers out of the file just now.
bool is_held(const std::filesystem::path& file);

/// The one spelling of a path: absolute, with links followed and, on Windows, in its own case. It need not exist.
std::filesystem::path real_path(const std::filesystem::path& path, std::error_code& error);

/// If anything is there, the path with its last name spelled as the disk has it: Windows finds a name in any case.
std::optional<std::filesystem::path> as_on_disk(const std::filesystem::path& path);

/// What a link leads to, even if that is not there yet; any other path as it is. Throws `std::system_error`.
std::filesystem::path end_of_links(std::filesystem::path path);

/// An absolute path as editors take it where a URL is due. They would take a drive's letter for a scheme.
std::string link_to(const std::filesystem::path& file);

}  // namespace qs::platform
