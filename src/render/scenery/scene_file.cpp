#include <fmt/core.h>

#include <map>
#include <stdexcept>

#include "quarterstitch/base/numbers.hpp"
#include "quarterstitch/base/text.hpp"
#include "scenery/layout.hpp"
#include "scenery/palette.hpp"

namespace qs::render {
namespace {

using formats::Field;
using formats::Object;

constexpr std::array<std::string_view, 3> hem_names{"running", "blanket", "none"};
constexpr std::array<std::string_view, 6> layer_names{"stars", "grass", "knots",
                                                      "band",  "prop",  "glow"};  // Specks first.
constexpr formats::Range on_screen{0, scene_size.y};
constexpr formats::Range sideways{-10 * scene_size.x, 10 * scene_size.x};
constexpr formats::Range share{0, 1};
constexpr double largest_prop = scene_size.y;  // px from its origin, so that it reaches only the next screen.
constexpr double most_roam = 300;              // px
constexpr std::size_t most_layers = 100;

double read_every(Object& object) {
  return object.get("every").number({40, 100 * scene_size.x}).value_or(scene_size.x);
}

/// One box for each row of a coarse picture of the drawing, from its first pixel to its last.
std::vector<Box> outline_of(const Svg& drawing) {
  constexpr double most_strips = 28;
  const Vec2 size = drawing.view_box().max - drawing.view_box().min;
  const Mask mask = drawing.mask(most_strips / std::max({size.x, size.y, most_strips}));
  const PixelRect area = mask.area();
  std::vector<Box> strips;
  for (int y = area.y; y < area.bottom(); ++y) {
    int first = area.x;
    int last = area.right() - 1;
    while (first <= last && mask.at(first, y) == 0) ++first;
    while (first <= last && mask.at(last, y) == 0) --last;
    if (first <= last)
      strips.push_back(box_around(mask.centre_of(first, y), mask.centre_of(last, y), 0.5 / mask.scale()));
  }
  return strips;
}

struct Motif {
  std::vector<Piece> pieces;
  std::vector<Box> outline;
  bool landscape = false;
};

class SceneReader {
 public:
  SceneReader(std::filesystem::path art, const Palette& palette, Colour shade)
      : art_(std::move(art)), palette_(palette), shade_(shade) {}

  Scene read(Object& file) {
    for (const Field& entry : file.get("motifs").object().members())
      motifs_[entry.json().key] = read_motif(entry.object());
    return {read_sky(file.require("sky").object()), read_layers(file.get("ground")), read_layers(file.get("heights")),
            file.get("varies").boolean().value_or(false)};
  }

 private:
  Sky read_sky(Object object) const {
    Sky sky{palette_.fabric(object.require("fabric"))};
    const Field low = object.get("low_colour");
    sky.low_colour = low ? palette_.colour(low) : sky.fabric.colour;
    sky.quilt = object.get("quilt").number({32, 1000}).value_or(0);
    if (sky.quilt > 0) sky.quilt_thread = palette_.colour(object.require("thread"));
    object.warn_of_unknown_keys();
    return sky;
  }

  std::optional<Svg> read_drawing(const Field& field, Motif& motif) const {
    const std::optional<std::string> name = field.text();
    if (!name) return std::nullopt;
    try {
      Svg drawing = Svg::load(art_ / (*name + ".svg"));
      motif.outline = outline_of(drawing);
      return drawing;
    } catch (const std::runtime_error& failure) {
      field.error(fmt::format("cannot use this drawing: {}", trimmed(failure.what())));
      return std::nullopt;
    }
  }

  Piece read_piece(Object object, Svg shape) const {
    Piece piece{std::move(shape), palette_.fabric(object.require("fabric"))};
    Finish& finish = piece.finish;
    finish.shade = shade_;
    finish.lift = finish.puff = object.get("lift").number({0, 8}).value_or(2);
    finish.shadow = read_float(object.get("shadow"), share, 0.22F);
    finish.relief = read_float(object.get("relief"), share, 0.12F);
    if (const Field thread = object.get("thread")) {
      finish.inset = object.get("inset").number({1, 20}).value_or(4.5);
      finish.thread = {palette_.colour(thread), 1.4, finish.shadow, shade_};
      finish.stitch_length = 5.5;
    }
    object.warn_of_unknown_keys();
    return piece;
  }

  Motif read_motif(Object object) const {
    Motif motif{.landscape = object.get("landscape").boolean().value_or(false)};
    const std::optional<Svg> drawing = read_drawing(object.require("drawing"), motif);
    const std::vector<Field> entries = object.require("pieces").object().members();
    object.warn_of_unknown_keys();
    if (!drawing) return motif;
    const std::vector<std::string> groups = drawing->groups();
    const std::vector<std::string_view> known(groups.begin(), groups.end());
    for (const Field& entry : entries) {
      const std::string& group = entry.json().key;
      if (std::find(known.begin(), known.end(), group) == known.end()) {
        entry.error(fmt::format("the drawing has no group {}{}", in_quotes(group), suggestion_or_list(group, known)));
      }
      motif.pieces.push_back(read_piece(entry.object(), drawing->only(group)));
    }
    return motif;
  }

  Band read_band(Object& object) const {
    Band band{object.require("y").number(on_screen).value_or(0)};
    for (const Field& item : object.get("waves").items(0, 4)) {
      Object wave = item.object();
      band.waves.push_back({wave.require("height").number({0, 80}).value_or(0),
                            wave.require("stretch").number({4, 2000}).value_or(1),
                            wave.get("phase").number({-7, 7}).value_or(0)});
      wave.warn_of_unknown_keys();
    }
    band.fabric = palette_.fabric(object.require("fabric"));
    band.shadow = read_float(object.get("shadow"), share, 0.18F);
    band.hem = read_enum<Hem>(object.get("hem"), hem_names);
    if (band.hem != Hem::none) band.thread = palette_.colour(object.require("thread"));
    return band;
  }

  Prop cut_prop(const Field& motif, double size, bool mirrored) const {
    std::vector<std::string_view> names;
    for (const auto& entry : motifs_) names.push_back(entry.first);
    const std::optional<std::size_t> chosen = motif.choice(names);
    if (!chosen) return {};
    const auto& [name, whole] = *motifs_.find(std::string(names[*chosen]));
    const double across = mirrored ? -size : size;
    Prop prop{.pieces = whole.pieces, .motif = name, .landscape = whole.landscape};
    for (const auto& [min, max] : whole.outline)
      prop.outline.push_back(box_around({min.x * across, min.y * size}, {max.x * across, max.y * size}, 0));
    for (Piece& piece : prop.pieces) {
      piece.shape = piece.shape.stretched(across, size);
      const Box& box = piece.shape.view_box();
      if (std::max({-box.min.x, -box.min.y, box.max.x, box.max.y}) <= largest_prop) continue;
      motif.error(
          fmt::format("at this size, the drawing reaches over {} px from its origin", number_text(largest_prop)));
      return {};
    }
    return prop;
  }

  Prop read_prop(Object& object) const {
    const double size = object.get("size").number({0.1, 4}).value_or(1);
    const bool mirrored = object.get("mirrored").boolean().value_or(false);
    Prop prop = cut_prop(object.require("motif"), size, mirrored);
    prop.at.x = object.require("x").number(sideways).value_or(0);
    const Field y = object.get("y");
    prop.standing = !y;
    prop.at.y = (y ? y.number(on_screen) : object.get("sunk").number({0, 100})).value_or(0);
    prop.every = read_every(object);
    if (y) prop.roam = object.get("roam").number({0, most_roam}).value_or(0);
    prop.group = object.get("group").text().value_or("");
    prop.hanger = object.get("hanger").number(on_screen).value_or(0);
    if (prop.hanger > 0) prop.thread = palette_.colour(object.require("thread"));
    return prop;
  }

  Scatter read_scatter(Object& object, Speck speck) const {
    return {speck,
            object.require("top").number(on_screen).value_or(0),
            object.require("bottom").number({0, 2 * scene_size.y}).value_or(0),
            object.require("spacing").number({16, 1000}).value_or(scene_size.y),
            palette_.colour(object.require("colour")),
            palette_.colour(object.require("accent"))};
  }

  Glow read_glow(Object& object) const {
    return {{object.require("x").number(sideways).value_or(0), object.require("y").number(on_screen).value_or(0)},
            read_every(object),
            object.require("radius").number({1, largest_prop}).value_or(1),
            palette_.colour(object.require("colour")),
            read_float(object.get("strength"), share, 0.3F)};
  }

  std::vector<Layer> read_layers(const Field& list) const {
    std::vector<Layer> layers;
    for (const Field& item : list.items(0, most_layers)) {
      Object object = item.object();
      const std::optional<std::size_t> chosen = object.require("type").choice(layer_names);
      if (!chosen) continue;
      const std::string_view type = layer_names[*chosen];
      if (type == "band") {
        layers.emplace_back(read_band(object));
      } else if (type == "prop") {
        layers.emplace_back(read_prop(object));
      } else if (type == "glow") {
        layers.emplace_back(read_glow(object));
      } else {
        layers.emplace_back(read_scatter(object, static_cast<Speck>(*chosen)));
      }
      object.warn_of_unknown_keys();
    }
    return layers;
  }

  std::filesystem::path art_;
  const Palette& palette_;
  Colour shade_;
  std::map<std::string, Motif> motifs_;
};

}  // namespace

Loaded<Scene> load_scene(const std::filesystem::path& file, const std::filesystem::path& art, const Palette& palette,
                         Colour shade) {
  formats::Source source = formats::Source::open(file);
  const std::optional<formats::Json> json = formats::parse_json(source);
  Object root = Field(source, json).object();
  if (!root || !root.check_version(theme_version)) return source.result(Scene{});
  Scene scene = SceneReader(art, palette, shade).read(root);
  root.warn_of_unknown_keys();
  return source.result(std::move(scene));
}

}  // namespace qs::render
