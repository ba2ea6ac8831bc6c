#pragma once

#include <filesystem>

namespace qs::platform {

/// Where this user's programs keep their data, or empty if the system names no such folder.
std::filesystem::path data_home();

/// The folder of the running program, however it was started. `argument` is `argv[0]`, and may be empty.
std::filesystem::path program_folder(const std::filesystem::path& argument);

/// Where an installed copy has its data, given the program's folder.
std::filesystem::path installed_data(const std::filesystem::path& program_folder);

}  // namespace qs::platform
