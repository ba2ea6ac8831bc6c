#include "sprites/trail_style.hpp"

#include "scenery/palette.hpp"

namespace qs::render {
namespace {

constexpr int trail_version = 1;
constexpr std::size_t most_colours = 12;

TrailStyle read_style(formats::Object& file) {
  const Palette palette(file);
  TrailStyle style;
  for (const formats::Field& colour : file.require("colours").items(1, most_colours)) {
    style.colours.push_back(pack(palette.colour(colour), 0));
  }
  style.band = file.get("band").integer({1, 100}).value_or(style.band);
  style.width = file.get("width").number({2, 8}).value_or(style.width);
  style.seconds = file.get("seconds").number({0.1, longest_trail_seconds}).value_or(style.seconds);
  style.glints = file.get("glints").boolean().value_or(style.glints);
  file.warn_of_unknown_keys();
  return style;
}

}  // namespace

TrailStyle load_trail_style(const std::filesystem::path& file) {
  formats::Source source = formats::Source::open(file);
  const std::optional<formats::Json> json = formats::parse_json(source);
  formats::Object object = formats::Field(source, json).object();
  const bool readable = object && object.check_version(trail_version);
  return value_or_throw(source.result(readable ? read_style(object) : TrailStyle{}));
}

}  // namespace qs::render
