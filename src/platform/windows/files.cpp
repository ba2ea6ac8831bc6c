#include "quarterstitch/platform/files.hpp"

#include <fcntl.h>
#include <io.h>

#include <cerrno>
#include <cstdint>

#include "latch.hpp"
#include "windows/system.hpp"

namespace qs::platform {
namespace {

namespace fs = std::filesystem;

std::error_code held() { return {ERROR_SHARING_VIOLATION, std::system_category()}; }

/// In the words that other systems have for it, where they have any.
std::error_code last_error() {
  const DWORD cause = GetLastError();
  if (cause == ERROR_SHARING_VIOLATION || cause == ERROR_LOCK_VIOLATION) return held();
  if (cause == ERROR_PATH_NOT_FOUND) return std::make_error_code(std::errc::no_such_file_or_directory);
  const std::error_condition usual = std::system_category().default_error_condition(static_cast<int>(cause));
  return {usual.value(), usual.category()};
}

SystemHandle open_shared(const fs::path& path, DWORD rights, DWORD disposition = OPEN_EXISTING,
                         DWORD flags = FILE_FLAG_BACKUP_SEMANTICS) {  // That flag lets it be a folder.
  constexpr DWORD with_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
  return owned(CreateFileW(path.c_str(), rights, with_all, nullptr, disposition, flags, nullptr));
}

/// Null if the C library has too many open.
File stream_of(SystemHandle handle, const char* mode) {
  const int descriptor = _open_osfhandle(reinterpret_cast<std::intptr_t>(handle.get()), _O_BINARY);
  if (descriptor < 0) return nullptr;
  static_cast<void>(handle.release());  // The descriptor has it now.
  File file(_fdopen(descriptor, mode));
  if (!file) _close(descriptor);
  return file;
}

HANDLE handle_of(std::FILE* file) { return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file))); }

std::error_code move(const fs::path& from, const fs::path& to, DWORD flags) {
  if (MoveFileExW(from.c_str(), to.c_str(), flags | MOVEFILE_WRITE_THROUGH) != 0) return {};
  // This is how it refuses to replace a file that is open, or to move a folder with one in it.
  return GetLastError() == ERROR_ACCESS_DENIED ? held() : last_error();
}

/// Empty if it is not there, or is on the network: the standard library mangles `\\server\share`.
fs::path final_path(const fs::path& path) {
  const SystemHandle handle = open_shared(path, 0);
  if (!handle) return {};
  std::wstring name(longest_path, L'\0');
  name.resize(GetFinalPathNameByHandleW(handle.get(), name.data(), longest_path, VOLUME_NAME_DOS));
  constexpr std::wstring_view prefix = LR"(\\?\)";
  return name.find(L':') == prefix.size() + 1 ? name.substr(prefix.size()) : L"";
}

}  // namespace

File open_file(const fs::path& path, Access access, std::error_code& error) {
  const bool reads = access == Access::read;
  const DWORD disposition = access == Access::create ? CREATE_NEW : OPEN_EXISTING;
  SystemHandle handle = open_shared(path, reads ? GENERIC_READ : GENERIC_WRITE, disposition, FILE_ATTRIBUTE_NORMAL);
  if (!handle) {
    error = last_error();
    return nullptr;
  }
  if (access == Access::append) SetFilePointer(handle.get(), 0, nullptr, FILE_END);
  File file = stream_of(std::move(handle), reads ? "rb" : "wb");
  error = file ? std::error_code() : std::make_error_code(std::errc::too_many_files_open);
  return file;
}

std::error_code flush_to_disk(std::FILE* file) {
  if (std::fflush(file) != 0) return {errno, std::generic_category()};
  const bool has_disk = GetFileType(handle_of(file)) == FILE_TYPE_DISK;
  return has_disk && FlushFileBuffers(handle_of(file)) == 0 ? last_error() : std::error_code();
}

void flush_folder(const fs::path& /*folder*/) {}  // Each rename is written through.

bool names_open_stream(const fs::path& path) {
  const SystemHandle handle = open_shared(path, 0);
  return handle && GetFileType(handle.get()) != FILE_TYPE_DISK;
}

std::error_code why_unwritable(const fs::path& path) {
  constexpr DWORD kind = FILE_ATTRIBUTE_READONLY | FILE_ATTRIBUTE_DIRECTORY;  // On a folder, the first means nothing.
  if ((GetFileAttributesW(path.c_str()) & kind) == FILE_ATTRIBUTE_READONLY)
    return std::make_error_code(std::errc::permission_denied);
  if (open_shared(path, FILE_WRITE_DATA)) return {};  // Of a folder, that is the right to add a file.
  const std::error_code cause = last_error();
  return means_held(cause) ? std::error_code() : cause;
}

std::error_code rename_over(const fs::path& from, const fs::path& to) {
  return move(from, to, MOVEFILE_REPLACE_EXISTING);
}

std::error_code rename_unless_taken(const fs::path& from, const fs::path& to) { return move(from, to, 0); }

bool means_held(const std::error_code& cause) { return cause == held(); }

bool is_held(const fs::path& file) { return !open_shared(file, GENERIC_READ) && means_held(last_error()); }

fs::path real_path(const fs::path& path, std::error_code& error) {
  const fs::path whole = fs::absolute(path, error);
  if (error) return whole;
  if (fs::path found = final_path(whole); !found.empty()) return found;
  if (!whole.has_root_name() || !whole.has_relative_path()) return whole;
  return real_path(whole.parent_path(), error) / whole.filename();
}

std::optional<fs::path> as_on_disk(const fs::path& path) {
  if (GetFileAttributesW(path.c_str()) == INVALID_FILE_ATTRIBUTES) return std::nullopt;
  if (!path.has_filename() || path.filename() == "." || path.filename() == "..") return path;
  WIN32_FIND_DATAW entry{};
  HANDLE search = FindFirstFileW(path.c_str(), &entry);
  if (search == INVALID_HANDLE_VALUE) return path;
  FindClose(search);
  return fs::path(path).replace_filename(entry.cFileName);
}

fs::path end_of_links(fs::path path) {
  const DWORD attributes = GetFileAttributesW(path.c_str());
  if (attributes == INVALID_FILE_ATTRIBUTES || (attributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0) return path;
  const fs::path target = final_path(path);
  return target.empty() ? path : target;
}

/// Not by `UrlCreateFromPathW`, which escapes `é` as `%E9`. Editors read escapes as UTF-8.
std::string link_to(const fs::path& file) {
  constexpr std::string_view digits = "0123456789ABCDEF";
  std::string link = file.has_root_name() ? "file:///" : "file:";
  for (const unsigned char byte : file.string()) {
    if (std::string_view(" #%?").find(static_cast<char>(byte)) != std::string_view::npos) {
      link += {'%', digits[byte / digits.size()], digits[byte % digits.size()]};
    } else {
      link += byte == '\\' ? '/' : static_cast<char>(byte);
    }
  }
  return link;
}

/// Windows will not lock a folder. An object that is named after it stands for it, and goes with its last handle.
bool try_latch(const fs::path& folder, std::shared_ptr<void>& latch) {
  BY_HANDLE_FILE_INFORMATION identity{};
  if (GetFileInformationByHandle(open_shared(folder / ".", 0).get(), &identity) == 0) return true;
  std::wstring name = LR"(Global\quarterstitch)";
  for (const DWORD number : {identity.dwVolumeSerialNumber, identity.nFileIndexHigh, identity.nFileIndexLow})
    name += L'-' + std::to_wstring(number);
  SetLastError(ERROR_SUCCESS);
  SystemHandle made(CreateEventW(nullptr, TRUE, FALSE, name.c_str()));
  if (GetLastError() == ERROR_ALREADY_EXISTS || GetLastError() == ERROR_ACCESS_DENIED) return false;
  latch = std::move(made);
  return true;
}

}  // namespace qs::platform
