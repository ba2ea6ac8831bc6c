#include "quarterstitch/platform/terminal.hpp"

#include <iostream>
#include <mutex>
#include <streambuf>
#include <utility>

#include "windows/system.hpp"

namespace qs::platform {
namespace {

constexpr std::size_t most_unseen = 2000;  // Bytes. A box has no scroll bar.

bool is_console(HANDLE handle) {
  DWORD mode = 0;
  return GetConsoleMode(handle, &mode) != 0;
}

bool leads_somewhere(HANDLE handle) { return handle != nullptr && GetFileType(handle) != FILE_TYPE_UNKNOWN; }

/// A program with a window is given no console, even when it is started from one.
SystemHandle parents_console() {
  if (AttachConsole(ATTACH_PARENT_PROCESS) == 0) return nullptr;
  return owned(CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                           OPEN_EXISTING, 0, nullptr));
}

}  // namespace

/// Stands in for a standard stream's buffer. The C library's would change line endings, and garble UTF-8 on a console.
class Outlet final : public std::streambuf {
 public:
  Outlet(std::ostream& stream, HANDLE handle) : stream_(stream), usual_(stream.rdbuf(this)), handle_(handle) {}
  ~Outlet() override {
    send();
    stream_.rdbuf(usual_);
  }

  /// The last of what had nowhere to go.
  std::string unseen() {
    const std::scoped_lock lock(mutex_);
    return pending_;
  }

 private:
  std::streamsize xsputn(const char* bytes, std::streamsize count) override {
    const std::string_view text(bytes, static_cast<std::size_t>(count));
    const std::scoped_lock lock(mutex_);
    pending_ += text;
    return text.find('\n') == std::string_view::npos || send() ? count : 0;
  }

  int_type overflow(int_type code) override {
    const char byte = traits_type::to_char_type(code);
    return code == traits_type::eof() || xsputn(&byte, 1) == 1 ? traits_type::not_eof(code) : traits_type::eof();
  }

  int sync() override {
    const std::scoped_lock lock(mutex_);
    return send() ? 0 : -1;
  }

  bool send() {
    if (!leads_somewhere(handle_)) {
      if (pending_.size() > most_unseen) pending_.erase(0, pending_.size() - most_unseen);
      return true;
    }
    const std::string bytes = std::exchange(pending_, {});
    if (bytes.empty()) return true;
    DWORD written = 0;
    if (!is_console(handle_))
      return WriteFile(handle_, bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr) != 0;
    const std::wstring text = wide(bytes);
    return WriteConsoleW(handle_, text.data(), static_cast<DWORD>(text.size()), &written, nullptr) != 0;
  }

  std::ostream& stream_;
  std::streambuf* usual_;
  HANDLE handle_;
  std::mutex mutex_;
  std::string pending_;
};

struct Terminal::Streams {
  HANDLE or_console(HANDLE given) const { return leads_somewhere(given) ? given : console.get(); }

  // Asked for first, since attaching to a console may replace them.
  HANDLE given_out = GetStdHandle(STD_OUTPUT_HANDLE);
  HANDLE given_err = GetStdHandle(STD_ERROR_HANDLE);
  SystemHandle console = parents_console();
  Outlet out{std::cout, or_console(given_out)};
  Outlet err{std::cerr, or_console(given_err)};
};

Terminal::Terminal() : streams_(std::make_unique<Streams>()) {}
Terminal::~Terminal() = default;

void Terminal::show_unseen_errors() const {
  const std::wstring errors = wide(streams_->err.unseen());
  if (!errors.empty()) MessageBoxW(nullptr, errors.c_str(), L"Quarterstitch", MB_OK | MB_ICONERROR | MB_SETFOREGROUND);
}

bool has_terminal() { return is_console(GetStdHandle(STD_ERROR_HANDLE)); }

}  // namespace qs::platform
