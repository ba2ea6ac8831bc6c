#include "quarterstitch/platform/folders.hpp"

#include <shlobj.h>

#include "windows/system.hpp"

namespace qs::platform {

std::filesystem::path data_home() {
  wchar_t* folder = nullptr;
  const HRESULT result = SHGetKnownFolderPath(FOLDERID_RoamingAppData, KF_FLAG_CREATE, nullptr, &folder);
  const std::unique_ptr<wchar_t, decltype(&CoTaskMemFree)> owner(folder, CoTaskMemFree);
  return SUCCEEDED(result) ? folder : L"";
}

std::filesystem::path program_folder(const std::filesystem::path& /*argument*/) {
  std::wstring program(longest_path, L'\0');
  program.resize(GetModuleFileNameW(nullptr, program.data(), longest_path));
  return std::filesystem::path(program).parent_path();
}

std::filesystem::path installed_data(const std::filesystem::path& program_folder) { return program_folder; }

}  // namespace qs::platform
