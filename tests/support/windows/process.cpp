#include "support/process.hpp"

#include <fstream>
#include <iterator>
#include <system_error>

#include "support/temp_folder.hpp"
#include "windows/system.hpp"

namespace qs::test {
namespace {

using platform::SystemHandle;
using platform::wide;

constexpr auto killed = static_cast<UINT>(-1);

/// As the C library takes it apart again: a backslash is itself, except in a run that ends at a quote.
std::string in_quotes(const std::string& word) {
  std::string text = "\"";
  std::size_t backslashes = 0;
  for (const char each : word) {
    if (each == '"') text.append(backslashes + 1, '\\');
    backslashes = each == '\\' ? backslashes + 1 : 0;
    text += each;
  }
  return text.append(backslashes, '\\') + '"';
}

SystemHandle file_to_inherit(const std::filesystem::path& path) {
  SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
  return platform::owned(CreateFileW(path.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE, &inherited,
                                     CREATE_NEW, FILE_ATTRIBUTE_NORMAL, nullptr));
}

/// Of two with one name, the first counts.
std::wstring environment_with(const Process::Words& settings) {
  std::wstring block;
  for (const std::string& setting : settings) block += wide(setting) + L'\0';
  const std::unique_ptr<wchar_t, decltype(&FreeEnvironmentStringsW)> own(GetEnvironmentStringsW(),
                                                                         FreeEnvironmentStringsW);
  for (std::wstring_view each = own.get(); !each.empty(); each = each.end() + 1) (block += each) += L'\0';
  return block;
}

std::string contents(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator(file), {}};
}

}  // namespace

struct Process::Child {
  TempFolder outputs;
  SystemHandle handle;
};

Process::Process(Words command, const Words& settings, const std::filesystem::path& folder)
    : child_(std::make_unique<Child>()) {
  std::wstring line;
  for (const std::string& word : command) line += wide(in_quotes(word)) + L' ';
  const SystemHandle out = file_to_inherit(child_->outputs.path() / "out");
  const SystemHandle err = file_to_inherit(child_->outputs.path() / "err");
  STARTUPINFOW start{
      .cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES, .hStdOutput = out.get(), .hStdError = err.get()};
  PROCESS_INFORMATION started{};
  if (CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, CREATE_UNICODE_ENVIRONMENT | DETACHED_PROCESS,
                     environment_with(settings).data(), absolute(folder).c_str(), &start, &started) == 0)
    throw std::system_error(static_cast<int>(GetLastError()), std::system_category(), "cannot start " + command[0]);
  CloseHandle(started.hThread);
  child_->handle.reset(started.hProcess);
}

Process::~Process() { stop(); }

std::string Process::out() const { return contents(child_->outputs.path() / "out"); }
std::string Process::err() const { return contents(child_->outputs.path() / "err"); }

bool Process::has_ended() {
  DWORD status = 0;
  if (WaitForSingleObject(child_->handle.get(), 0) == WAIT_OBJECT_0 &&
      GetExitCodeProcess(child_->handle.get(), &status) != 0)
    status_ = std::max(static_cast<int>(status), -1);  // A crash's status has its top bit set.
  return status_.has_value();
}

int Process::stop() {
  if (!has_ended()) crash();
  return wait();
}

void Process::crash() const { TerminateProcess(child_->handle.get(), killed); }

}  // namespace qs::test
