#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "quarterstitch/storage/likeness.hpp"

namespace qs::storage {

/// A room's file, as it is now.
struct Sighting {
  std::filesystem::path file;
  std::string place;
  std::string stem{};                  ///< In the campaign, its place for as long as no other room shares it.
  std::optional<Likeness> likeness{};  ///< Nothing if it cannot be read, or has not been.
  bool has_thimble = false;
};

}  // namespace qs::storage
