#include "scenery/palette.hpp"

#include <fmt/core.h>

#include <charconv>

#include "quarterstitch/base/text.hpp"

namespace qs::render {
namespace {

using formats::Field;

constexpr std::array<std::string_view, 4> weave_names{"felt", "linen", "twill", "smooth"};
constexpr std::array<std::string_view, 6> print_names{"plain", "gingham", "dots", "stripes", "sprigs", "diamonds"};

std::optional<Colour> parse_colour(std::string_view text) {
  if (text.size() != std::string_view("#rrggbb").size() || text.front() != '#') return std::nullopt;
  std::uint32_t hex = 0;
  const char* end = text.data() + text.size();
  if (std::from_chars(text.data() + 1, end, hex, 16).ptr != end) return std::nullopt;
  return rgb(hex);
}

}  // namespace

Palette::Palette(formats::Object& theme) {
  for (const Field& entry : theme.get("palette").object().members()) colours_[entry.json().key] = colour(entry);
  for (const Field& entry : theme.get("fabrics").object().members()) fabrics_[entry.json().key] = fabric(entry);
}

Colour Palette::colour(const Field& field) const {
  const std::optional<std::string> text = field.text();
  if (!text) return {};
  if (const auto named = colours_.find(*text); named != colours_.end()) return named->second;
  if (const std::optional<Colour> spelt = parse_colour(*text)) return *spelt;
  std::vector<std::string_view> known;
  for (const auto& entry : colours_) known.push_back(entry.first);
  field.error(fmt::format("{} is neither a colour like '#25786f' nor a name from the theme{}", in_quotes(*text),
                          suggestion(*text, known)));
  return {};
}

Fabric Palette::fabric(const Field& field) const {
  if (!field.is(formats::Json::Kind::object)) {
    const auto named = field.is(formats::Json::Kind::string) ? fabrics_.find(field.json().string) : fabrics_.end();
    return named != fabrics_.end() ? named->second : Fabric{colour(field)};
  }
  formats::Object object = field.object();
  Fabric result{colour(object.require("colour"))};
  result.weave = read_enum<Weave>(object.get("weave"), weave_names);
  result.print = read_enum<Print>(object.get("print"), print_names);
  if (result.print != Print::plain) result.print_colour = colour(object.require("print_colour"));
  result.repeat = read_float(object.get("repeat"), {2, 200}, result.repeat);
  result.grain = read_float(object.get("grain"), {0, 3}, result.grain);
  object.warn_of_unknown_keys();
  return result;
}

}  // namespace qs::render
