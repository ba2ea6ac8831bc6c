#include "quarterstitch/workbench/appraiser.hpp"

#include <algorithm>
#include <new>
#include <utility>

#include "quarterstitch/workbench/attempts.hpp"

namespace qs::workbench {

namespace {

constexpr double longest_picture_side = 4096;  // pixels

render::Canvas picture_of(const world::Room& room, const review::Rating& rating, double scale) {
  const physics::Vec2 size = room.bounds().max;
  scale = std::min(scale, longest_picture_side / std::max(size.x, size.y));
  return render::paint_attempts(marks_of(room, rating.attempts),
                                {0, 0, static_cast<int>(size.x * scale), static_cast<int>(size.y * scale)}, scale);
}

}  // namespace

void Appraiser::start(std::shared_ptr<const world::Room> room, std::optional<world::Route> known, double scale) {
  forget();
  has_started_ = true;
  playing_ = jobs::Job<Appraisal>::start(thread_, [room = std::move(room), known = std::move(known),
                                                   scale](const std::stop_token& stop) {
    try {
      const review::Rating rating = rate(solver::Seeker(*room, stop), review::Settings{.proof = known}, {.stop = stop});
      if (stop.stop_requested() || rating.ways.empty()) return Appraisal{};
      return Appraisal{Difficulty{rating.difficulty(), rating.clear_rate()}, picture_of(*room, rating, scale)};
    } catch (const std::bad_alloc&) {
      return Appraisal{};
    }
  });
}

void Appraiser::forget() {
  playing_ = {};
  has_started_ = false;
  difficulty_.reset();
  picture_.reset();
}

bool Appraiser::poll() {
  if (!playing_ || !playing_.is_done()) return false;
  Appraisal appraisal = std::move(std::exchange(playing_, {}).wait());
  difficulty_ = appraisal.difficulty;
  if (difficulty_) picture_.emplace(std::move(appraisal.picture));
  return true;
}

}  // namespace qs::workbench
