#pragma once

#include <array>

#include "quarterstitch/formats/data_folder.hpp"
#include "quarterstitch/formats/fields.hpp"
#include "quarterstitch/formats/source.hpp"
#include "quarterstitch/physics/feel.hpp"

namespace qs::formats {

inline constexpr int feel_version = 1;
/// The shipped feels that `physics` also has ready made.
inline constexpr auto ready_made_names = std::to_array<std::string_view>({"parabola", "classic", "classic-pal"});
inline constexpr std::string_view default_feel = ready_made_names[0];

Loaded<physics::Feel> read_feel(Source source, const DataFolder& data);
Loaded<physics::Feel> load_feel(const std::filesystem::path& path, const DataFolder& data);

/// One that is written inside a room. Its mistakes go to the field's source.
physics::Feel read_inline_feel(const Field& field, const DataFolder& data);

/// The file that a name stands for: a shipped feel's, in any case, or else that path from the file that
/// it is named in, or from its pack's folder. With no such file, it is from the working folder.
std::filesystem::path feel_path(std::string_view name, const std::filesystem::path& named_in, const DataFolder& data);

}  // namespace qs::formats
