#include <algorithm>
#include <array>

#include "overlay/chalk.hpp"
#include "overlay/overlay.hpp"
#include "quarterstitch/formats/text.hpp"
#include "wording.hpp"

namespace qs::workbench {
namespace {

using render::Align;
using render::TextStyle;

// In design units.
constexpr double margin = 5;
constexpr Vec2 padding{12, 5};
constexpr double stripe_width = 5;
constexpr double errors_top = 88;
constexpr double errors_width = 900;
constexpr double errors_padding = 18;
constexpr double errors_gap = 8;

constexpr std::size_t most_errors_shown = 5;

constexpr TextStyle message_style{.size = 17, .colour = chalk::white, .align = Align::left, .wrap = 820};
constexpr TextStyle hint_style{.size = 14, .colour = chalk::white, .align = Align::left};

/// In the order of `Tone`.
constexpr std::array tone_colours{chalk::grey, chalk::green, chalk::yellow, chalk::red};

Vec2 label_size(render::Graphics& graphics, const std::string& text, const TextStyle& style) {
  return text.empty() ? Vec2{} : text_size(graphics, text, style) + padding * 2;
}

/// Draws a label in a bottom corner, above `floor`, and gives the floor for the next one.
double stack(render::Graphics& graphics, const Message& message, const TextStyle& style, Align side, double floor) {
  if (message.text.empty()) return floor;
  const Vec2 size = label_size(graphics, message.text, style);
  const Vec2 corner{side == Align::left ? margin : graphics.size().x - margin - size.x, floor - margin - size.y};
  draw_slate(graphics, {corner, corner + size});
  if (side == Align::left) {
    fill(graphics, {corner, corner + Vec2{stripe_width, size.y}}, tone_colours[static_cast<std::size_t>(message.tone)]);
  }
  draw_text(graphics, message.text, corner + Vec2{padding.x, size.y / 2}, style);
  return corner.y;
}

}  // namespace

void draw_labels(render::Graphics& graphics, const Status& status, const std::string& mode, const std::string& hints) {
  const Vec2 window = graphics.size();
  const double above_badge = stack(graphics, status.badge, message_style, Align::left, window.y);
  const double both =
      label_size(graphics, status.badge.text, message_style).x + label_size(graphics, hints, hint_style).x;
  const bool side_by_side = both + 3 * margin <= window.x;
  const double above_hints = stack(graphics, {hints}, hint_style, Align::right, side_by_side ? window.y : above_badge);
  stack(graphics, {mode}, message_style, Align::right, std::min(above_hints, above_badge));
  stack(graphics, status.notice, message_style, Align::left, std::min(above_hints, above_badge));
}

void draw_errors(render::Graphics& graphics, const formats::Diagnostics& errors) {
  if (errors.empty()) return;
  const auto styled = [](double size, std::uint32_t colour) {
    return TextStyle{.size = size, .colour = colour, .align = Align::left, .wrap = errors_width};
  };
  const std::string title = formats::counted(static_cast<int>(errors.size()), "error") + ": this is the last good room";
  std::vector<std::pair<std::string, TextStyle>> lines{{title, styled(20, chalk::pink)}};
  const std::size_t shown = std::min(errors.size(), most_errors_shown);
  for (std::size_t i = 0; i < shown; ++i) lines.emplace_back(short_headline(errors[i]), styled(17, chalk::white));
  if (shown < errors.size()) lines.emplace_back(more_on_terminal(errors.size() - shown), styled(17, chalk::grey));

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
