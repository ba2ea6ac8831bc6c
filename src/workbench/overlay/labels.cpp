#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "overlay/chalk.hpp"
#include "overlay/overlay.hpp"
#include "quarterstitch/base/text.hpp"
#include "wording.hpp"

namespace qs::workbench {
namespace {

using render::Align;
using render::TextStyle;

// In design units.
constexpr double margin = 5;
constexpr Vec2 padding{12, 5};
constexpr double stripe_width = 5;
constexpr double menu_hints_height = 56;
constexpr double errors_top = 88;
constexpr double errors_width = 900;
constexpr double errors_padding = 18;
constexpr double errors_gap = 8;

constexpr std::size_t most_errors_shown = 5;

constexpr TextStyle message_style{.size = 17, .colour = chalk::white, .align = Align::left, .wrap = 1020};
constexpr TextStyle hint_style{.size = 14, .colour = chalk::white, .align = Align::left};

/// In the order of `Tone`.
constexpr std::array tone_colours{chalk::grey, chalk::green, chalk::yellow, chalk::red};

/// A pile of labels in one of the bottom corners.
struct Corner {
  render::Graphics& graphics;
  Align side;
  double bottom;
  std::vector<Box> labels;

  /// Draws a label on top of the pile, or higher where it would meet the other corner's.
  void add(const Message& message, const TextStyle& style, const Corner& other) {
    if (message.text.empty()) return;
    const Vec2 size = text_size(graphics, message.text, style) + padding * 2;
    const double floor = labels.empty() ? bottom : labels.back().min.y;
    Vec2 at{side == Align::left ? margin : graphics.size().x - margin - size.x, floor - margin - size.y};
    for (const Box& taken : other.labels) {
      if (overlaps(taken, {at, at + size})) at.y = taken.min.y - margin - size.y;
    }
    labels.push_back({at, at + size});
    draw_slate(graphics, labels.back());
    if (side == Align::left) {
      fill(graphics, {at, at + Vec2{stripe_width, size.y}}, tone_colours[static_cast<std::size_t>(message.tone)]);
    }
    draw_text(graphics, message.text, at + Vec2{padding.x, size.y / 2}, style);
  }
};

}  // namespace

void draw_labels(render::Graphics& graphics, const Status& status, const std::string& mode, const std::string& hints,
                 bool is_over_menu) {
  Message badge = status.badge;
  if (status.difficulty) badge.text = fmt::format("{}; difficulty {:.1f}", badge.text, status.difficulty->level);
  if (!status.errors.empty()) badge = {fmt::format("last good room: {}", badge.text)};
  const double bottom = graphics.size().y - (is_over_menu ? menu_hints_height : 0);
  Corner left{graphics, Align::left, bottom};
  Corner right{graphics, Align::right, bottom};
  left.add(badge, message_style, right);
  right.add({hints}, hint_style, left);
  right.add({mode}, message_style, left);
  left.add(status.notice, message_style, right);
}

void draw_errors(render::Graphics& graphics, const Diagnostics& errors) {
  if (errors.empty()) return;
  const auto styled = [](double size, std::uint32_t colour) {
    return TextStyle{.size = size, .colour = colour, .align = Align::left, .wrap = errors_width};
  };
  const std::string title =
      counted(std::ssize(errors), "{} error: this is the last good room", "{} errors: this is the last good room");
  std::vector<std::pair<std::string, TextStyle>> lines{{title, styled(20, chalk::pink)}};
  const std::size_t shown = std::min(errors.size(), most_errors_shown);
  for (std::size_t i = 0; i < shown; ++i) lines.emplace_back(short_headline(errors[i]), styled(17, chalk::white));
  if (shown < errors.size())
    lines.emplace_back(fmt::format("and {} more on the terminal", errors.size() - shown), styled(17, chalk::grey));

  Vec2 size{0, -errors_gap};
  for (const auto& [text, style] : lines) {
    const Vec2 extent = text_size(graphics, text, style);
    size = {std::max(size.x, extent.x), size.y + extent.y + errors_gap};
  }
  Vec2 at{(graphics.size().x - size.x) / 2, errors_top + errors_padding};
  const Box panel = grown({at, at + size}, errors_padding);
  draw_slate(graphics, panel);
  fill(graphics, {panel.min, {panel.min.x + stripe_width, panel.max.y}}, chalk::red);
  for (const auto& [text, style] : lines) {
    const double height = text_size(graphics, text, style).y;
    draw_text(graphics, text, at + Vec2{0, height / 2}, style);
    at.y += height + errors_gap;
  }
}

}  // namespace qs::workbench
