#include "scenery_view.hpp"

#include <algorithm>

#include "quarterstitch/render/scenery/scenery.hpp"

namespace qs::render {
namespace {

constexpr double rough_scale = 0.3;
constexpr double sharp_margin = 240;  // px: over a quarter of a second of the fastest fall
constexpr double rough_margin = 640;

/// The most pixels that a room may have and still be kept whole: 56 MiB.
constexpr double most_kept_pixels = 16 * design_size.x * design_size.y;

constexpr Colour plain_air = rgb(0xeee9dd);
constexpr Colour plain_edge = rgb(0x14111a);
constexpr Colour plain_thread = rgb(0xffffff);
constexpr float cloth_dimming = 0.6F;

/// Bare pale air, and dark cloth of the theme's own hue with a black edge.
Theme in_high_contrast(const Theme& theme) {
  Theme plain;
  plain.name = theme.name;
  plain.shade = plain.felt = plain.lace = plain_edge;
  plain.thread = plain_thread;
  plain.patchwork = {{.colour = mix(theme.felt, plain_edge, cloth_dimming), .weave = Weave::smooth}};
  plain.scene.sky.fabric = {.colour = plain_air, .weave = Weave::smooth};
  plain.scene.sky.low_colour = plain_air;
  return plain;
}

}  // namespace

PendingKit kit_for(Graphics& graphics, const std::string& name, double scale) {
  const bool plain = graphics.look().high_contrast;
  if (scale == graphics.scale() && !plain) return graphics.sprites().kit(name);
  return PendingKit::of([assets = graphics.assets(), name, scale, plain] {
    const Theme theme = load_theme(assets, name);
    return std::make_shared<const SceneryKit>(plain ? in_high_contrast(theme) : theme, scale);
  });
}

PixelRect SceneryView::roughly(PixelRect area) const {
  const Box box{{1.0 * area.x, 1.0 * area.y}, {1.0 * area.right(), 1.0 * area.bottom()}};
  return pixels_covering(box, rough_scale / graphics_.scale());
}

bool SceneryView::can_keep_whole_room() const {
  // A small window earns no larger room, since the rough copy does not shrink with it.
  const PixelRect room = pixels_covering(room_.bounds(), std::max(1.0, graphics_.scale()));
  return 1.0 * room.width * room.height <= most_kept_pixels;
}

void SceneryView::prepare(PixelRect view, std::optional<PixelRect> next_view) {
  const bool restyled = high_contrast_ != graphics_.look().high_contrast;
  if (restyled || losses_ != graphics_.losses()) rough_.reset();
  if (restyled || generation_ != graphics_.generation()) sharp_.reset();
  high_contrast_ = graphics_.look().high_contrast;
  losses_ = graphics_.losses();
  generation_ = graphics_.generation();

  SDL_Renderer* const renderer = graphics_.renderer();

  if (!sharp_) {
    const double scale = graphics_.scale();
    sharp_.emplace(Chunks::Setup{renderer, kit_for(graphics_, room_.plan().theme, scale), scale, sharp_margin,
                                 graphics_.patient_workers()},
                   room_, view);
  }
  sharp_->prepare(view, next_view);

  if (!graphics_.is_watched()) return;
  if (!rough_) {
    rough_.emplace(Chunks::Setup{renderer, kit_for(graphics_, room_.plan().theme, rough_scale), rough_scale,
                                 rough_margin, graphics_.prompt_workers()},
                   room_, roughly(view));
  }
  rough_->prepare(roughly(view), roughly(next_view.value_or(view)));
}

bool SceneryView::can_be_drawn(PixelRect view) {
  if (generation_ != graphics_.generation()) return true;  // The view is of another scale, and `prepare` starts afresh.
  sharp_->upload_painted();
  const PixelRect gap = sharp_->unpainted(view);
  return !rough_ || gap.empty() || rough_->unpainted(roughly(gap)).empty();
}

void SceneryView::draw(PixelRect view, SDL_Point shake) {
  const SDL_Point corner{shake.x - view.x, shake.y - view.y};
  if (!rough_) {
    sharp_->finish(view);
  } else if (const PixelRect gap = sharp_->unpainted(view); !gap.empty()) {
    rough_->finish(roughly(gap));
    rough_->draw(roughly(gap), corner, graphics_.scale() / rough_scale);
    graphics_.ask_for_frame();
  }
  sharp_->draw(view, corner);

  // Not before the view is done, which the rest of the room would only hold up.
  if (!is_ready(view) || !can_keep_whole_room()) return;
  sharp_->keep_whole_room();
  if (rough_) rough_->keep_whole_room();
}

}  // namespace qs::render
