#include "quarterstitch/paint/svg.hpp"

#include <SDL_image.h>
#include <fmt/core.h>

#include <cmath>
#include <memory>
#include <pugixml.hpp>
#include <sstream>
#include <stdexcept>

#include "quarterstitch/base/numbers.hpp"
#include "quarterstitch/base/read_file.hpp"
#include "quarterstitch/physics/gravity.hpp"

namespace qs::paint {
namespace {

constexpr double largest_extent = 4096;  // px from the origin.

/// Parted by spaces or commas.
std::vector<std::string> words_in(std::string_view text) {
  constexpr std::string_view gaps = " ,";
  std::vector<std::string> words;
  for (auto at = text.find_first_not_of(gaps); at != std::string_view::npos; at = text.find_first_not_of(gaps, at)) {
    at += words.emplace_back(text.substr(at, text.find_first_of(gaps, at) - at)).size();
  }
  return words;
}

Box read_view_box(const pugi::xml_node& root, const std::string& name) {
  std::vector<double> numbers;
  for (const std::string& word : words_in(root.attribute("viewBox").value()))
    numbers.push_back(parse_number(word).value_or(NAN));
  if (numbers.size() != 4 || std::isnan(numbers[0] + numbers[1]) || !(numbers[2] > 0 && numbers[3] > 0)) {
    throw std::runtime_error(
        fmt::format("{}: <svg> needs a viewBox of four numbers: left, top, width and height", name));
  }
  const Box box{{numbers[0], numbers[1]}, {numbers[0] + numbers[2], numbers[1] + numbers[3]}};
  if (std::max({-box.min.x, -box.min.y, box.max.x, box.max.y}) > largest_extent) {
    throw std::runtime_error(fmt::format("{}: the viewBox must lie within {} px of the origin", name, largest_extent));
  }
  return box;
}

pugi::xml_document parse_xml(std::string_view text, const std::string& name) {
  pugi::xml_document document;
  const pugi::xml_parse_result result = document.load_buffer(text.data(), text.size());
  if (result) return document;
  const auto line = std::ranges::count(text.substr(0, result.offset), '\n') + 1;
  throw std::runtime_error(fmt::format("{}:{}: bad XML: {}", name, line, result.description()));
}

std::string text_of(const pugi::xml_node& node) {
  std::ostringstream text;
  node.print(text, "", pugi::format_raw);
  return text.str();
}

bool is_inside(pugi::xml_node node, const pugi::xml_node& group) {
  while (node && node != group) node = node.parent();
  return static_cast<bool>(node);
}

constexpr const char* named_groups = "/g//g[@id]";

/// A group with no attributes only gathers others.
constexpr const char* outermost_groups = "/g//g[@*][not(ancestor::defs or ancestor::g[@*][parent::*])]";

pugi::xml_node group_named(const pugi::xml_document& document, std::string_view id) {
  for (const pugi::xpath_node& group : document.select_nodes(named_groups)) {
    if (group.node().attribute("id").value() == id) return group.node();
  }
  return {};
}

}  // namespace

Svg Svg::load(const std::filesystem::path& file) { return {value_or_throw(read_file(file)), file.string()}; }

Svg::Svg(std::string_view text, std::string name) : name_(std::move(name)) {
  const pugi::xml_document document = parse_xml(text, name_);
  pugi::xml_node root = document.child("svg");
  if (!root) throw std::runtime_error(fmt::format("{}: there is no <svg> element", name_));
  view_box_ = read_view_box(root, name_);
  root.set_name("g");
  body_ = text_of(root);
}

Svg Svg::with_body(std::string body) const {
  Svg changed = *this;
  changed.body_ = std::move(body);
  return changed;
}

std::vector<std::string> Svg::groups() const {
  const pugi::xml_document document = parse_xml(body_, name_);
  pugi::xpath_node_set found = document.select_nodes(named_groups);
  found.sort();
  std::vector<std::string> ids;
  for (const pugi::xpath_node& group : found) ids.emplace_back(group.node().attribute("id").value());
  return ids;
}

Svg Svg::only(std::string_view group) const {
  const pugi::xml_document document = parse_xml(body_, name_);
  const pugi::xml_node kept = group_named(document, group);
  for (const pugi::xpath_node& found : document.select_nodes(named_groups)) {
    pugi::xml_node other = found.node();
    if (other.attribute("id").value() == group || is_inside(other, kept) || is_inside(kept, other)) continue;
    other.append_attribute("display") = "none";
  }
  return with_body(text_of(document));
}

std::vector<Svg::Layer> Svg::layers() const {
  const pugi::xml_document document = parse_xml(body_, name_);
  pugi::xpath_node_set groups = document.select_nodes(outermost_groups);
  groups.sort();
  std::vector<Layer> layers;
  for (const pugi::xpath_node& found : groups) {
    const pugi::xml_node group = found.node();
    pugi::xml_document alone;
    pugi::xml_node root = alone.append_child("g");
    for (const pugi::xml_attribute& style : document.first_child().attributes()) root.append_copy(style);
    for (const pugi::xpath_node& definitions : document.select_nodes("//defs")) root.append_copy(definitions.node());
    root.append_copy(group);
    layers.push_back(
        {group.attribute("id").value(), words_in(group.attribute("class").value()), with_body(text_of(root))});
  }
  return layers;
}

Svg Svg::posed(std::string_view group, Vec2 shift, double degrees, double height) const {
  const pugi::xml_document document = parse_xml(body_, name_);
  pugi::xml_node outer = group_named(document, group);
  pugi::xml_node inner = outer.prepend_child("g");
  inner.append_attribute("transform") =
      fmt::format("translate({} {}) rotate({}) scale(1 {})", shift.x, shift.y, degrees, height).c_str();
  while (inner.next_sibling()) inner.append_move(inner.next_sibling());
  return with_body(text_of(document));
}

Svg Svg::stretched(double across, double down) const {
  Svg result = with_body(fmt::format(R"svg(<g transform="scale({} {})">{}</g>)svg", across, down, body_));
  result.view_box_ = box_around({view_box_.min.x * across, view_box_.min.y * down},
                                {view_box_.max.x * across, view_box_.max.y * down}, 0);
  return result;
}

Svg Svg::turned(int quarters) const {
  Svg result = with_body(fmt::format(R"svg(<g transform="rotate({})">{}</g>)svg", 90 * quarters, body_));
  const auto place = [floor = physics::directions.at(quarters)](Vec2 point) {
    return physics::join({point.x, point.y}, floor);
  };
  result.view_box_ = box_around(place(view_box_.min), place(view_box_.max), 0);
  return result;
}

Canvas Svg::canvas(double scale) const {
  const PixelRect area = pixels_covering(view_box_, scale);
  Canvas picture(area, scale);
  if (area.empty()) return picture;
  const std::string text =
      fmt::format(R"svg(<svg width="{}" height="{}"><g transform="translate({} {}) scale({:g})">{}</g></svg>)svg",
                  area.width, area.height, -area.x, -area.y, scale, body_);
  const std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)> surface(
      IMG_LoadTyped_RW(SDL_RWFromConstMem(text.data(), static_cast<int>(text.size())), SDL_TRUE, "SVG"),
      SDL_FreeSurface);
  if (!surface || SDL_ConvertPixels(std::min(area.width, surface->w), std::min(area.height, surface->h),
                                    surface->format->format, surface->pixels, surface->pitch, SDL_PIXELFORMAT_ARGB8888,
                                    &picture.at(area.x, area.y), picture.pitch()) != 0) {
    throw std::runtime_error(fmt::format("{}: cannot be drawn: {}", name_, SDL_GetError()));
  }
  return picture;
}

Mask Svg::mask(double scale) const { return silhouette(canvas(scale)); }

}  // namespace qs::paint
