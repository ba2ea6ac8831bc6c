#pragma once

#include <optional>

#include "chunks.hpp"
#include "quarterstitch/render/graphics.hpp"

namespace qs::render {

/// A theme at a scale, in the look that the graphics has.
PendingKit kit_for(Graphics& graphics, const std::string& theme, double scale);

/// Puts a room's scenery on the output. While someone is watching it does not wait for a chunk: a rough copy of the
/// scenery, far quicker to paint, stands in until the chunk is done. Views are in the output's pixels, from the room's
/// top left.
class SceneryView {
 public:
  SceneryView(Graphics& graphics, const world::Room& room) : graphics_(graphics), room_(room) {}

  /// As `Chunks::prepare`. It also follows the graphics' scale and look.
  void prepare(PixelRect view, std::optional<PixelRect> next_view);

  /// Call `prepare` first. `shake` is at most `Chunks::bleed` px.
  void draw(PixelRect view, SDL_Point shake);

  /// Whether `draw` would not have to wait for the rough copy. It also makes textures of what is painted.
  bool can_be_drawn(PixelRect view);

  /// As `Chunks::finish`.
  void finish(PixelRect view, const std::stop_token& stop) { sharp_->finish(view, stop); }

  bool is_ready(PixelRect view) const { return sharp_->unpainted(view).empty(); }
  bool is_loaded(PixelRect view) const { return sharp_->is_complete(view); }

 private:
  PixelRect roughly(PixelRect area) const;
  bool can_keep_whole_room() const;

  Graphics& graphics_;
  const world::Room& room_;
  std::optional<Chunks> sharp_;
  std::optional<Chunks> rough_;

  // The graphics', when the chunks were made.
  int generation_ = 0;
  int losses_ = 0;
  bool high_contrast_ = false;
};

}  // namespace qs::render
