#include "quarterstitch/render/paint/svg.hpp"

#include <SDL_image.h>

#include <locale>
#include <memory>
#include <sstream>
#include <stdexcept>

#include "quarterstitch/formats/source.hpp"

namespace qs::render {
namespace {

constexpr std::string_view group_opening = "<g id=\"";
constexpr double largest_extent = 4096;  // px from the origin.

template <class... Parts>
std::string joined(const Parts&... parts) {
  std::ostringstream text;
  text.imbue(std::locale::classic());
  (text << ... << parts);
  return text.str();
}

std::string replaced(std::string text, std::string_view old, const std::string& replacement) {
  if (old.empty()) return text;
  for (auto at = text.find(old); at != std::string::npos; at = text.find(old, at + replacement.size())) {
    text.replace(at, old.size(), replacement);
  }
  return text;
}

Box read_view_box(std::string_view root, const std::string& name) {
  constexpr std::string_view key = "viewBox=";
  const std::size_t at = root.find(key);
  std::istringstream numbers(
      at == std::string_view::npos ? "" : replaced(std::string(root.substr(at + key.size())), ",", " "));
  numbers.imbue(std::locale::classic());
  numbers.ignore();  // The opening quote.
  Vec2 corner;
  Vec2 size;
  if (!(numbers >> corner.x >> corner.y >> size.x >> size.y) || size.x <= 0 || size.y <= 0) {
    throw std::runtime_error(name + ": <svg> needs a viewBox of four numbers: left, top, width and height");
  }
  const Box box{corner, corner + size};
  if (std::max({-box.min.x, -box.min.y, box.max.x, box.max.y}) > largest_extent) {
    throw std::runtime_error(joined(name, ": the viewBox must lie within ", largest_extent, " px of the origin"));
  }
  return box;
}

}  // namespace

Svg Svg::load(const std::filesystem::path& file) {
  const formats::Loaded<std::string> text = formats::read_file(file);
  if (!text.value) throw std::runtime_error(formats::headline(text.diagnostics.front()));
  return {*text.value, file.string()};
}

Svg::Svg(std::string_view text, std::string name) : name_(std::move(name)) {
  constexpr std::string_view opening = "<svg";
  const std::size_t start = text.find(opening);
  const std::size_t end = text.rfind("</svg>");
  if (start == std::string_view::npos || end == std::string_view::npos || end < start) {
    throw std::runtime_error(name_ + ": there is no <svg> element, or it is not closed");
  }
  const std::string_view root = text.substr(start + opening.size(), end - start - opening.size());
  view_box_ = read_view_box(root.substr(0, root.find('>')), name_);
  // As a group, the root keeps its styles but leaves size and place to us.
  body_ = joined("<g class=\"root\"", root, "</g>");
}

std::vector<std::string> Svg::groups() const {
  std::vector<std::string> ids;
  for (auto at = body_.find(group_opening); at != std::string::npos; at = body_.find(group_opening, at)) {
    at += group_opening.size();
    ids.push_back(body_.substr(at, body_.find('"', at) - at));
  }
  return ids;
}

Svg Svg::only(std::string_view group) const {
  Svg part = *this;
  for (const std::string& id : groups()) {
    if (id == group) continue;
    part.body_ = replaced(part.body_, joined(group_opening, id, '"'), "<g display=\"none\"");
  }
  return part;
}

Svg Svg::recoloured(std::string_view spelling, Colour colour) const {
  Svg dyed = *this;
  dyed.body_ =
      replaced(body_, spelling,
               joined("rgb(", +to_byte(colour.red), ',', +to_byte(colour.green), ',', +to_byte(colour.blue), ')'));
  return dyed;
}

Svg Svg::stretched(double across, double down) const {
  Svg result = *this;
  result.body_ = joined("<g transform=\"scale(", across, ' ', down, ")\">", body_, "</g>");
  result.view_box_ = box_around({view_box_.min.x * across, view_box_.min.y * down},
                                {view_box_.max.x * across, view_box_.max.y * down}, 0);
  return result;
}

Canvas Svg::canvas(double scale) const {
  const PixelRect area = pixels_covering(view_box_, scale);
  Canvas picture(area, scale);
  if (area.empty()) return picture;
  const std::string text =
      joined("<svg width=\"", area.width, "\" height=\"", area.height, "\"><g transform=\"translate(", -area.x, ' ',
             -area.y, ") scale(", scale, ")\">", body_, "</g></svg>");
  const std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)> surface(
      IMG_LoadTyped_RW(SDL_RWFromConstMem(text.data(), static_cast<int>(text.size())), SDL_TRUE, "SVG"),
      SDL_FreeSurface);
  if (!surface || SDL_ConvertPixels(std::min(area.width, surface->w), std::min(area.height, surface->h),
                                    surface->format->format, surface->pixels, surface->pitch, SDL_PIXELFORMAT_ARGB8888,
                                    &picture.at(area.x, area.y), picture.pitch()) != 0) {
    throw std::runtime_error(joined(name_, ": cannot be drawn: ", SDL_GetError()));
  }
  return picture;
}

Mask Svg::mask(double scale) const { return silhouette(canvas(scale)); }

}  // namespace qs::render
