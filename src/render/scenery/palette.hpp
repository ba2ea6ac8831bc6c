#pragma once

#include <map>

#include "quarterstitch/formats/fields.hpp"
#include "quarterstitch/render/scenery/scene.hpp"

namespace qs::render {

/// The newest version of theme and scene files.
inline constexpr int theme_version = 1;

/// A theme's named colours and fabrics, and the reading of values that may use those names. A wrong value is reported
/// to its source, and read as black.
class Palette {
 public:
  /// Reads the theme's `palette` and `fabrics`.
  explicit Palette(formats::Object& theme);

  /// "#rrggbb", or the name of a colour.
  Colour colour(const formats::Field& field) const;

  /// An object, or the name of a fabric, or a colour for plain felt.
  Fabric fabric(const formats::Field& field) const;

 private:
  std::map<std::string, Colour> colours_;
  std::map<std::string, Fabric> fabrics_;
};

/// Reads one of an enum's values by its name. `names` is in the enum's order, and the first is the default.
template <class Enum, std::size_t Count>
Enum read_enum(const formats::Field& field, const std::array<std::string_view, Count>& names) {
  return static_cast<Enum>(field.choice(names).value_or(0));
}

inline float read_float(const formats::Field& field, formats::Range range, float otherwise) {
  return static_cast<float>(field.number(range).value_or(otherwise));
}

/// Reads a scene file, with its drawings from the `art` folder.
Loaded<Scene> load_scene(const std::filesystem::path& file, const std::filesystem::path& art, const Palette& palette,
                         Colour shade);

}  // namespace qs::render
