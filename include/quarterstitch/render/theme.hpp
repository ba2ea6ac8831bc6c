#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "quarterstitch/base/diagnostic.hpp"
#include "quarterstitch/render/scenery/scene.hpp"

namespace qs::render {

/// In every theme, red means harm and nothing else, and gold means reward.
inline constexpr Colour harm_red = rgb(0xD62839);
inline constexpr Colour reward_gold = rgb(0xFFBE2E);
inline constexpr std::uint32_t thimble_rim = 0x2b3550;

/// The colours and cloths of a room, from `themes/NAME.theme.json` and the scene that it names.
struct Theme {
  std::string name;
  Colour shade;                   ///< The tint of every shadow.
  float shadow = 1;               ///< Multiplies the darkness of the shadows that walls cast.
  Colour felt;                    ///< The binding round solid cloth.
  Colour thread;                  ///< The stitches in the binding.
  Colour lace;                    ///< The scallops inside the binding.
  std::vector<Fabric> patchwork;  ///< Never empty.
  std::vector<Fabric> turnings;   ///< On a wrong side alone: the face of each patch, which shows along its seams.
  Scene scene;

  bool is_wrong_side() const { return !turnings.empty(); }
};

/// Reads a theme, its scene and its drawings from the `assets` folder, with every error and warning in them.
/// `NAME-reverse` is the wrong side of the theme `NAME`.
Loaded<Theme> check_theme(const std::filesystem::path& assets, std::string_view name);

/// As `check_theme`, but throws the errors as a `std::runtime_error`, each with its file, place and cause. For an
/// author's own theme, whose errors are told when its room is read, it gives the usual one instead.
Theme load_theme(const std::filesystem::path& assets, std::string_view name);

}  // namespace qs::render
