#include "sprites/pattern.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "quarterstitch/formats/source.hpp"
#include "quarterstitch/formats/text.hpp"
#include "quarterstitch/physics/gravity.hpp"

namespace qs::render {
namespace {

constexpr std::array stuffs{
    Stuff{"felt", Weave::felt, 0.9F, 1.4, 0.26F, 0.35F},  Stuff{"plush", Weave::felt, 0.5F, 3, 0.2F, 0.35F},
    Stuff{"linen", Weave::linen, 0.55F, 3, 0.14F, 0},     Stuff{"twill", Weave::twill, 0.9F, 1.8, 0.28F, 0.35F},
    Stuff{"ribbon", Weave::felt, 0.9F, 0, 0, 0},          Stuff{"shiny", Weave::smooth, 0, 1.6, 0.4F, 0.4F},
    Stuff{"thread", Weave::smooth, 0, 0.6, 0.14F, 0.55F}, Stuff{"ink", Weave::smooth, 0, 0, 0, 0},
};

constexpr std::string_view group_start = "<g ";
constexpr std::string_view group_end = "</g>";
constexpr auto none = std::string_view::npos;

/// What lies between two marks, or nothing.
std::string_view between(std::string_view text, std::string_view start, std::string_view end) {
  const std::size_t found = text.find(start);
  if (found == none) return {};
  text.remove_prefix(found + start.size());
  return text.substr(0, text.find(end));
}

/// Where the group that starts at `start` closes.
std::size_t find_group_end(std::string_view text, std::size_t start) {
  int depth = 0;
  for (std::size_t at = start; at != none; at = text.find('<', at + 1)) {
    const std::string_view rest = text.substr(at);
    if (rest.starts_with(group_start) || rest.starts_with("<g>")) ++depth;
    if (rest.starts_with(group_end) && --depth == 0) return at;
  }
  return none;
}

/// From a group without its closing tag.
Pattern::Panel read_panel(std::string_view group, const std::string& file) {
  const std::string_view tag = group.substr(0, group.find('>') + 1);
  const std::string_view classes = between(tag, " class=\"", "\"");
  const std::string_view name = classes.substr(0, classes.find(' '));
  const auto stuff = std::find_if(stuffs.begin(), stuffs.end(), [&](const Stuff& each) { return each.name == name; });
  if (stuff == stuffs.end()) {
    throw std::runtime_error(file + ": a group's class must name its stuff, not " + formats::in_quotes(name));
  }
  Pattern::Panel panel{.id = std::string(between(tag, " id=\"", "\"")),
                       .stuff = *stuff,
                       .opening_tag = std::string(tag),
                       .content = std::string(group.substr(tag.size()))};
  if (classes.ends_with(" under")) panel.depth = Depth::under;
  if (classes.ends_with(" over")) panel.depth = Depth::over;
  return panel;
}

std::string numbers(double first, double second) {
  return formats::number_text(first) + " " + formats::number_text(second);
}

std::string transformed(const std::string& content, Vec2 shift, double degrees, Vec2 stretch) {
  return "<g transform=\"translate(" + numbers(shift.x, shift.y) + ") rotate(" + formats::number_text(degrees) +
         ") scale(" + numbers(stretch.x, stretch.y) + ")\">" + content + "</g>";
}

}  // namespace

Pattern::Pattern(const std::filesystem::path& file) : name_(file.string()) {
  const formats::Loaded<std::string> read = formats::read_file(file);
  if (!read.value) throw std::runtime_error(name_ + ": " + read.diagnostics.front().message);
  const std::string_view text = *read.value;
  view_box_ = Svg(text, name_).view_box();
  definitions_ = "<defs>" + std::string(between(text, "<defs>", "</defs>")) + "</defs>";
  for (std::size_t start = text.find(group_start); start != none;) {
    const std::size_t end = find_group_end(text, start);
    if (end == none) throw std::runtime_error(name_ + ": a group is never closed");
    panels_.push_back(read_panel(text.substr(start, end - start), name_));
    start = text.find(group_start, end);
  }
  if (panels_.empty()) throw std::runtime_error(name_ + ": the drawing has no groups");
}

Canvas Pattern::trace(const Panel& panel, const Cut& cut, double scale) const {
  std::string content = panel.content;
  for (const Joint& joint : cut.pose) {
    if (joint.piece == panel.id) content = transformed(content, joint.shift, joint.degrees, {1, joint.height});
  }
  const Vec2 stretch{cut.mirrored ? -cut.size : cut.size, cut.size};
  const Vec2 floor = physics::directions.at(static_cast<std::size_t>(cut.degrees / 90));
  const auto placed = [&](Vec2 point) { return physics::join({point.x * stretch.x, point.y * stretch.y}, floor); };
  const Box box = box_around(placed(view_box_.min), placed(view_box_.max), 0);
  const Vec2 size = box.max - box.min;
  const std::string text = "<svg viewBox=\"" + numbers(box.min.x, box.min.y) + " " + numbers(size.x, size.y) + "\">" +
                           definitions_ + transformed(panel.opening_tag + content + "</g>", {}, cut.degrees, stretch) +
                           "</svg>";
  return Svg(text, name_).canvas(scale);
}

}  // namespace qs::render
