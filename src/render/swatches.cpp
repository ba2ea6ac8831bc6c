#include "swatches.hpp"

#include <chrono>
#include <utility>
#include <vector>

namespace qs::render {

PixelRect Swatches::places_in(PixelRect area) const {
  if (area.empty()) return {};
  return {area.x / side_, area.y / side_, (area.right() - 1) / side_ - area.x / side_ + 1,
          (area.bottom() - 1) / side_ - area.y / side_ + 1};
}

void Swatches::spoil(const std::vector<Box>& boxes) {
  for (const Box& box : boxes) {
    const PixelRect touched = pixels_covering(box, tile_ / physics::tile_size);
    for (auto& [place, square] : squares_) {
      if (!intersection(area_of(place), touched).empty()) square = {std::move(square.sprite), {}, true, true};
    }
  }
}

void Swatches::spoil_all() {
  for (auto& [place, square] : squares_) square = {std::move(square.sprite), {}, true, square.is_edited};
}

void Swatches::paint(const Scenery& scenery, PixelRect view, PixelRect room, Vec2 focus) {
  using Clock = std::chrono::steady_clock;
  constexpr std::chrono::milliseconds time_for_edits{5};
  const Clock::time_point deadline = Clock::now() + time_for_edits;

  const PixelRect near = places_in(intersection(view.grown(side_), room));
  std::erase_if(squares_,
                [&](const auto& entry) { return !near.grown(2).contains(entry.first.first, entry.first.second); });
  std::vector<std::pair<double, Square*>> edited;  // By their distance from the focus.
  for_each_pixel(near, [&](int column, int row) {
    Square& square = squares_[{column, row}];
    const PixelRect area = intersection(area_of({column, row}), room);
    const bool is_seen = !intersection(area, view).empty();
    if (square.is_stale && !square.picture) {
      square.picture = jobs::Job<Canvas>::of([scenery, area] { return scenery.paint(area); });
      if (!square.is_edited || !is_seen)
        square.picture.queue(graphics_.patient_workers(), is_seen ? jobs::Turn::next : jobs::Turn::last);
    }
    if (!square.picture || !is_seen) return;
    if (square.is_edited)
      edited.emplace_back(length(Vec2{area.x + side_ / 2.0, area.y + side_ / 2.0} - focus), &square);
    if (!graphics_.is_watched()) square.picture.get();
  });
  std::ranges::sort(edited);
  // The other threads begin from the far end.
  for (const auto& [distance, square] : edited) square->picture.queue(graphics_.prompt_workers(), jobs::Turn::next);
  for (const auto& [distance, square] : edited) {
    if (Clock::now() < deadline) square->picture.make();
  }
  for (auto& [place, square] : squares_) {
    if (square.picture && square.picture.is_done())
      square = {Sprite::opaque(graphics_.renderer(), square.picture.get()), {}, false};
  }
}

void Swatches::draw(SDL_Point corner, double stretch) const {
  for (const auto& [place, square] : squares_)
    stretch == 1 ? square.sprite.draw(corner) : square.sprite.draw_roughly(corner, stretch);
}

bool Swatches::all_in(PixelRect area, bool (*test)(const Square&)) const {
  bool all = true;
  for_each_pixel(places_in(area), [&](int column, int row) {
    const auto found = squares_.find({column, row});
    all = all && found != squares_.end() && test(found->second);
  });
  return all;
}

bool Swatches::covers(PixelRect area) const {
  return all_in(area, [](const Square& square) { return !square.sprite.empty(); });
}

bool Swatches::is_fresh(PixelRect area) const {
  return all_in(area, [](const Square& square) { return !square.is_stale; });
}

}  // namespace qs::render
