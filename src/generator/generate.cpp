#include "quarterstitch/generator/generate.hpp"

#include <array>
#include <stdexcept>

#include "draws.hpp"
#include "flaws.hpp"
#include "flower.hpp"
#include "labels.hpp"
#include "lining.hpp"
#include "recipes.hpp"
#include "thimble.hpp"
#include "tour.hpp"
#include "tuning.hpp"

namespace qs::generator {

namespace {

constexpr int most_ratings = 3;
constexpr double least_clear_rate = 0.15;

// With each sketch that is dropped for it.
constexpr int beds_step = 2;
constexpr double leniency_step = 0.011;

/// Makes sketches, and learns from those that fail, until one is a room.
class Maker {
 public:
  Maker(Idea idea, int difficulty, std::uint32_t seed, const Workshop& workshop)
      : idea_(idea),
        difficulty_(difficulty),
        level_(levels[difficulty - easiest]),
        random_(seed),
        workshop_(workshop) {}

  std::optional<MadeRoom> make() {
    for (; !workshop_.stop.stop_requested(); ++dropped_) {
      const auto family = static_cast<Family>(random_.between(0, family_names.size() - 1));
      std::optional<Sketch> sketch = furnish(lay_out(family, random_), idea_, difficulty_, random_);
      if (!sketch || !find_proofs(*sketch) || !finish(*sketch) || !proofs_hold(*sketch)) continue;
      MadeRoom room{std::move(sketch->plan), sketch->proof, sketch->thimble_proof, idea_, family};
      label(room, random_);
      if (!workshop_.stop.stop_requested()) return room;
    }
    return std::nullopt;
  }

 private:
  void begin(Stage stage) const {
    if (workshop_.on_progress) workshop_.on_progress({dropped_, stage});
  }

  bool find_proofs(Sketch& sketch) {
    begin(Stage::touring);
    lay_beds(sketch, level_.beds, random_, workshop_.stop);
    std::optional<world::Route> proof = find_tour(world::Room(sketch.plan), crew_);
    if (!proof) {
      level_.beds = std::max(0, level_.beds - beds_step / 2);
      return false;
    }
    sketch.proof = std::move(*proof);
    if (idea_ == Idea::spools && !ration_turns(sketch)) return false;
    if (level_.has_flower) plant_flower(sketch);
    begin(Stage::hiding);
    return hide_thimble(sketch, random_, crew_);
  }

  bool finish(Sketch& sketch) {
    begin(Stage::lining);
    Fit fit = level_.may_be_sparse ? line_sparsely(sketch, idea_, level_, random_, crew_) : Fit::too_bare;
    if (fit == Fit::right) return withstands_cheats(sketch);
    if (fit == Fit::too_bare) fit = line_densely(sketch, level_, random_, crew_);
    if (fit == Fit::right) return withstands_review(sketch);
    level_.beds = std::max(0, level_.beds + (fit == Fit::too_easy ? beds_step : -beds_step));
    // Some ideas are seldom as easy, or as hard, as others.
    for (Band* band : {&level_.aim, &level_.allowed})
      *band = {std::max(least_clear_rate, band->least - leniency_step), band->most + leniency_step};
    return false;
  }

  bool withstands_cheats(const Sketch& sketch) const {
    begin(Stage::cheating);
    return !has_a_flaw(sketch, idea_, crew_);
  }

  bool withstands_review(Sketch& sketch) const {
    Verdict verdict = Verdict::mended;
    for (int ratings = 0; ratings < most_ratings && verdict == Verdict::mended && withstands_cheats(sketch);
         ++ratings) {
      begin(Stage::rating);
      verdict = rate_in_full(sketch, level_, crew_);
    }
    return verdict == Verdict::sound;
  }

  Idea idea_;
  int difficulty_;
  Level level_;
  Random random_;
  const Workshop& workshop_;
  review::Crew crew_{workshop_.helpers, workshop_.stop};
  int dropped_ = 0;
};

}  // namespace

std::optional<MadeRoom> generate(const Order& order, const Workshop& workshop) {
  if (order.difficulty < easiest || order.difficulty > hardest) throw std::invalid_argument("no such difficulty");
  const std::uint32_t seed = scrambled(order.seed, order.difficulty);
  const Idea idea = order.idea.value_or(static_cast<Idea>(seed % idea_names.size()));
  return Maker(idea, order.difficulty, scrambled(seed, static_cast<std::uint32_t>(idea)), workshop).make();
}

}  // namespace qs::generator
