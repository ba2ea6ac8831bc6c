#include "quarterstitch/render/theme.hpp"

#include "quarterstitch/formats/data_folder.hpp"
#include "quarterstitch/world/plan.hpp"
#include "scenery/palette.hpp"
#include "scenery/turn_over.hpp"

namespace qs::render {
namespace {

using formats::Field;

constexpr std::size_t most_patches = 16;

Theme read_theme(formats::Object& file, const std::filesystem::path& assets) {
  const Palette palette(file);
  Theme theme;
  theme.shade = palette.colour(file.require("shade"));
  theme.shadow = read_float(file.get("shadow"), {0, 2}, theme.shadow);
  theme.felt = palette.colour(file.require("felt"));
  theme.thread = palette.colour(file.require("thread"));
  theme.lace = palette.colour(file.require("lace"));
  for (const Field& patch : file.require("patchwork").items(1, most_patches))
    theme.patchwork.push_back(palette.fabric(patch));

  const Field scene = file.require("scene");
  const std::optional<std::string> name = scene.text();
  if (name && name->find_first_of("/\\:") != std::string::npos) {
    scene.reject("the name of one of the game's scenes");
  } else if (name) {
    Loaded<Scene> loaded = load_scene(assets / "themes" / "scenes" / (*name + ".scene.json"),
                                      assets / "art" / "scenery", palette, theme.shade);
    if (loaded.value) {
      theme.scene = std::move(*loaded.value);
    } else {
      scene.error("this scene cannot be used");
    }
    scene.source().include(loaded.diagnostics);
  }
  file.warn_of_unknown_keys();
  return theme;
}

}  // namespace

Loaded<Theme> check_theme(const std::filesystem::path& assets, std::string_view name) {
  const std::string_view face = formats::face_of(name);
  const std::filesystem::path own = formats::own_theme_file(name);
  formats::Source source =
      formats::Source::open(own.empty() ? (assets / "themes" / face) += formats::theme_suffix : own);
  const std::optional<formats::Json> json = formats::parse_json(source);
  formats::Object file = Field(source, json).object();
  Theme theme = file && file.check_version(theme_version) ? read_theme(file, assets) : Theme{};
  if (face != name) turn_over(theme);
  theme.name = name;
  return source.result(std::move(theme));
}

Theme load_theme(const std::filesystem::path& assets, std::string_view name) {
  Loaded<Theme> theme = check_theme(assets, name);
  if (!theme.value && !formats::own_theme_file(name).empty()) return load_theme(assets, world::Plan{}.theme);
  return value_or_throw(theme);
}

}  // namespace qs::render
