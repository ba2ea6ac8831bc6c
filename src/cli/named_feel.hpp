#pragma once

#include <string>

#include "quarterstitch/base/diagnostic.hpp"
#include "quarterstitch/formats/data_folder.hpp"
#include "quarterstitch/physics/feel.hpp"

namespace qs::cli {

/// A shipped feel's name, or a file.
Loaded<physics::Feel> load_named_feel(const std::string& name, const formats::DataFolder& data);

}  // namespace qs::cli
