#pragma once

#include <filesystem>
#include <string>

namespace qs::storage {

/// The usual save folder, made private to the user if it is new. Empty if the system names no place for one.
std::filesystem::path user_save_folder();

/// A sentence for the player if it is plain already that nothing can be saved in the folder, and otherwise nothing.
std::string why_unsavable(const std::filesystem::path& folder);

}  // namespace qs::storage
