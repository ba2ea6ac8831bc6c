#include "quarterstitch/formats/feel_file.hpp"

#include <algorithm>
#include <array>
#include <list>

#include "file_names.hpp"
#include "movement_keys.hpp"
#include "quarterstitch/base/text.hpp"

namespace qs::formats {
namespace {

/// In the order of `physics::Medium`. The first is the file's top level.
constexpr std::array<std::string_view, physics::medium_count> medium_names{"land", "water", "night", "frost"};

/// One file in a chain of `extends`. It points into itself, so it stays where it was made.
struct Layer {
  explicit Layer(Source text)
      : source(std::move(text)), json(parse_json(*source)), keys(Field(*source, json).object()) {}
  explicit Layer(const Field& written_inline) : keys(written_inline.object()) {}
  Layer(const Layer&) = delete;
  Layer& operator=(const Layer&) = delete;

  std::optional<Source> source;  ///< Nothing for a feel inside another file.
  std::optional<Json> json;
  Object keys;
  Units units;
};

Units read_units(const Field& field, const Units& inherited) {
  if (!field) return inherited;
  if (field.is(Json::Kind::string)) {
    constexpr std::array<std::string_view, 1> names{"seconds"};
    return field.choice(names) ? std::nullopt : inherited;
  }
  Object keys = field.object();
  physics::FrameUnits units;
  units.tile = keys.require("tile").number({1, 1024}).value_or(units.tile);
  units.fps = keys.require("fps").number({1, 1000}).value_or(units.fps);
  keys.warn_of_unknown_keys();
  return units;
}

/// Opens what the first layer extends, and so on, in front of it. False if some file cannot be read at all.
bool open_bases(std::list<Layer>& layers, const DataFolder& data) {
  const std::vector<std::string> shipped = data.feel_names();
  const std::vector<std::string_view> names(shipped.begin(), shipped.end());
  while (layers.front().keys && layers.front().keys.check_version(feel_version)) {
    const Field extends = layers.front().keys.get("extends");
    if (!extends) return true;
    if (layers.size() > names.size()) {
      extends.error("these feels extend each other in a circle");
      return false;
    }
    const std::optional<std::size_t> base = Field(extends.source(), &extends.json(), "feel").choice(names);
    layers.emplace_front(Source::open(data.feel(base ? names[*base] : default_feel)));
  }
  return false;
}

/// Every layer's land comes first, so that a medium given as a difference follows the edited numbers.
physics::Feel combine(std::list<Layer>& layers) {
  MovementDraft land;
  Units units;
  for (Layer& layer : layers) {
    layer.units = units = read_units(layer.keys.get("units"), units);
    apply_movement_keys(layer.keys, layer.units, land);
  }
  std::array<MovementDraft, physics::medium_count> drafts;
  drafts.fill({land.movement});
  for (Layer& layer : layers) {
    Object media = layer.keys.get("media").object();
    for (std::size_t medium = 1; medium < drafts.size(); ++medium) {
      Object keys = media.get(medium_names[medium]).object();
      apply_movement_keys(keys, layer.units, drafts[medium]);
      keys.warn_of_unknown_keys();
    }
    media.warn_of_unknown_keys();
    layer.keys.warn_of_unknown_keys();
  }
  physics::Feel feel;
  std::ranges::transform(drafts, feel.media.begin(), &MovementDraft::movement);
  return feel;
}

/// Of the one layer that there is so far, which was read from `own`.
physics::Feel with_bases(std::list<Layer>& layers, Source& own, const DataFolder& data) {
  physics::Feel feel = open_bases(layers, data) ? combine(layers) : physics::Feel{};
  for (const Layer& layer : layers) {
    if (&layer != &layers.back()) own.include(layer.source->diagnostics());
  }
  return feel;
}

}  // namespace

Loaded<physics::Feel> read_feel(Source source, const DataFolder& data) {
  std::list<Layer> layers;
  Source& own = *layers.emplace_front(std::move(source)).source;
  physics::Feel feel = with_bases(layers, own, data);
  return own.result(std::move(feel));
}

physics::Feel read_inline_feel(const Field& field, const DataFolder& data) {
  std::list<Layer> layers;
  layers.emplace_front(field);
  return with_bases(layers, field.source(), data);
}

Loaded<physics::Feel> load_feel(const std::filesystem::path& path, const DataFolder& data) {
  return read_feel(Source::open(path), data);
}

std::filesystem::path feel_path(std::string_view name, const std::filesystem::path& named_in, const DataFolder& data) {
  name = trimmed(name);
  for (const std::string& shipped : data.feel_names()) {
    if (is_same_word(shipped, name)) return data.feel(shipped);
  }
  return carried_path(named_in, name, feel_suffix);
}

}  // namespace qs::formats
