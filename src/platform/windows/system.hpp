#pragma once

#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>

#include <memory>
#include <string>
#include <string_view>

// What every use of the Windows API needs.
namespace qs::platform {

struct CloseSystemHandle {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using SystemHandle = std::unique_ptr<void, CloseSystemHandle>;

/// Null for a failure, however the call marks one.
inline SystemHandle owned(HANDLE handle) { return SystemHandle(handle == INVALID_HANDLE_VALUE ? nullptr : handle); }

inline constexpr DWORD longest_path = 32768;  // In UTF-16 units.

/// A byte that is not UTF-8 becomes U+FFFD.
inline std::wstring wide(std::string_view text) {
  std::wstring units(text.size(), L'\0');
  const int size = static_cast<int>(text.size());
  units.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, units.data(), size));
  return units;
}

}  // namespace qs::platform
