#pragma once

#include <string>
#include <vector>

#include "quarterstitch/formats/data_folder.hpp"

namespace qs::test {

inline std::vector<std::string> both_sides_of_every_theme() {
  std::vector<std::string> names;
  for (const std::string& name : formats::DataFolder{QUARTERSTITCH_SOURCE_DIR}.theme_names())
    names.insert(names.end(), {name, name + std::string(formats::reverse_suffix)});
  return names;
}

}  // namespace qs::test
