#include "quarterstitch/base/read_file.hpp"
#include "quarterstitch/formats/route_file.hpp"
#include "quarterstitch/workbench/proof.hpp"
#include "quarterstitch/world/replay.hpp"
#include "workbench/editing.hpp"

namespace qs::workbench {
namespace {

class Proofs : public Editing {
 protected:
  /// The badge once it has these words, or after a minute without them.
  std::string badge_with(const std::string& words) const {
    for (int looks = 0; looks < 12'000 && !has(status().badge.text, words); ++looks) {
      std::this_thread::sleep_for(std::chrono::milliseconds{5});
      game->wait(10);
    }
    return status().badge.text;
  }

  void expect_badge(const std::string& words, Tone tone) const {
    EXPECT_TRUE(has(badge_with(words), words)) << status().badge.text;
    EXPECT_EQ(status().badge.tone, tone);
  }
};

TEST_F(Proofs, TheBadgeSaysWhenASaveBreaksOneAndWhenItIsMended) {
  folder.write("a.route", "0 right");
  open({save("#.@..E#")});
  expect_badge("; the proof holds", Tone::good);
  save("#E@...#");
  expect_badge("turns; a save has broken the proof", Tone::doubtful);
  folder.write("a.route", "0 lfet");
  expect_badge("; the proof's file is faulty", Tone::doubtful);
  folder.write("a.route", "0 left");
  expect_badge("; the proof holds", Tone::good);
}

TEST_F(Proofs, OneCountsWhereTheSolverFindsNoWay) {
  // The flower at the foot of the shaft has only a wall to stand on, so a retry turns gravity towards the zipper.
  folder.write("a.route", "0.3 retry\n0.4\n1 up");
  open({folder.write(
      "a.json",
      R"({"turns": 0, "tiles": ["###", "#E#", "#.#", "#.#", "#.#", "#.#", "#.#", "#@#", "#F#", "#.#", "###"]})")});
  expect_badge("by the proof", Tone::good);
  EXPECT_EQ(status().missed, std::nullopt);
}

TEST_F(Proofs, ATrialKeepsTheRouteForTheModelPlayerToFollow) {
  const world::Room hall(test::load_plan(save("#.@..E#")));
  const std::filesystem::path proof = folder.write("a.route", "0.5 right");
  EXPECT_EQ(trial_of(proof, hall, {}).clear.value().route, formats::load_route(proof).value.value());
}

TEST_F(Proofs, AHandMadeOneSurvivesF6AndF7) {
  folder.write("a.route", "# mine\n0 right");
  open({save("#@.E#")});
  expect_badge("; the proof holds", Tone::good);
  hold(SDL_SCANCODE_UP, 100);
  hold(SDL_SCANCODE_RIGHT, half_a_second);
  for (const SDL_Scancode key : {SDL_SCANCODE_F6, SDL_SCANCODE_F7, SDL_SCANCODE_F6}) game->tap(key);
  EXPECT_EQ(read_file(folder.path() / "a.route.1.bak").value, "# mine\n0 right");
}

TEST_F(Proofs, OfAClearThatHoldsOneKeyForLongReplaysToItsEnd) {
  open({save("#@" + std::string(60, '.') + "E#")});
  hold(SDL_SCANCODE_RIGHT, 8000);
  game->tap(SDL_SCANCODE_F6);
  EXPECT_EQ(replay(room(), formats::load_route(folder.path() / "a.route").value.value()).phase, world::Phase::cleared);
}

}  // namespace
}  // namespace qs::workbench
