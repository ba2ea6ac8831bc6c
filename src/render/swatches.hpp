#pragma once

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include "quarterstitch/jobs/job.hpp"
#include "quarterstitch/render/graphics.hpp"
#include "quarterstitch/render/scenery/scenery.hpp"
#include "sprites/sprite.hpp"

namespace qs::render {

/// A changing scenery at one scale, as small squares that can be painted again one by one. Only those in and near the
/// view exist. Areas are in pixels from the room's top left.
class Swatches {
 public:
  /// `tile` is in pixels.
  Swatches(Graphics& graphics, int tile)
      : graphics_(graphics), tile_(tile), side_(tile * std::max(1, usual_side / tile)) {}

  int tile() const { return tile_; }

  /// Squares that touch the boxes, which are in px, are painted before the rest.
  void spoil(const std::vector<Box>& boxes);

  /// Each keeps its picture until it has a new one.
  void spoil_all();

  /// Starts on what is stale in and near the view, and spends a few milliseconds on what an edit has spoiled, from the
  /// `focus` outwards.
  void paint(const Scenery& scenery, PixelRect view, PixelRect room, Vec2 focus);

  /// With the room's top left at `corner`, and `stretch` times their size.
  void draw(SDL_Point corner, double stretch = 1) const;

  /// Whether every square of an area has some picture, or has an up-to-date one.
  bool covers(PixelRect area) const;
  bool is_fresh(PixelRect area) const;

 private:
  static constexpr int usual_side = 128;

  struct Square {
    Sprite sprite;
    jobs::Job<Canvas> picture;  ///< While it is being painted.
    bool is_stale = true;
    bool is_edited = false;
  };

  PixelRect places_in(PixelRect area) const;
  PixelRect area_of(std::pair<int, int> place) const {
    return {place.first * side_, place.second * side_, side_, side_};
  }
  bool all_in(PixelRect area, bool (*test)(const Square&)) const;

  Graphics& graphics_;
  int tile_;
  int side_;
  std::map<std::pair<int, int>, Square> squares_;  ///< By column and row.
};

}  // namespace qs::render
