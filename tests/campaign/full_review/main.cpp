// Reviews every room of the campaign, and holds it to the bars in docs/campaign.md. See scripts/review-campaign.sh.
#include <fmt/core.h>

#include <cmath>
#include <cstdio>
#include <limits>
#include <numeric>
#include <set>
#include <string>
#include <vector>

#include "quarterstitch/render/difficulty_chart.hpp"
#include "quarterstitch/review/review.hpp"
#include "quarterstitch/storage/safe_write.hpp"
#include "support/ranks.hpp"
#include "support/runs.hpp"
#include "support/shipped.hpp"

namespace qs::test {
namespace {

/// Whether one clear rate is above another by more than chance would make it, 19 times in 20.
bool is_clearly_above(double one, double other) {
  const double variance = (one * (1 - one) + other * (1 - other)) / review::Settings{}.attempts;
  return one - other > 1.96 * std::sqrt(variance);
}

class CampaignReview {
 public:
  void judge(const formats::Campaign& campaign) {
    std::vector<double> numbers;
    std::vector<double> difficulties;
    for (const formats::Chapter& chapter : campaign.chapters) {
      difficulties.push_back(judge_chapter(chapter, numbers.empty()));
      numbers.push_back(static_cast<double>(difficulties.size()));
    }
    fmt::print("Wrong sides, with the expert's hands\n");
    for (const std::filesystem::path& file : campaign.wrong_sides()) judge_wrong_side(file);
    const double climb = rank_correlation(numbers, difficulties);
    fmt::print("Rank correlation of the chapters' order and mean difficulty: {:.2f}\n", climb);
    require(climb >= 0.8, "it is under 0.8");
  }

  int misses() const { return misses_; }
  const render::DifficultyChart& chart() const { return chart_; }

 private:
  void require(bool holds, std::string_view otherwise) {
    if (holds) return;
    fmt::print("    MISSED: {}\n", otherwise);
    ++misses_;
  }

  static void print_row(const world::Plan& plan, const review::Rating& rating) {
    fmt::print("  {:<26}{:5.1f}% clear\n", plan.name, 100 * rating.clear_rate());
    static_cast<void>(std::fflush(stdout));
  }

  /// Gives its mean difficulty.
  double judge_chapter(const formats::Chapter& chapter, bool is_first) {
    fmt::print("{}\n", chapter.title);
    std::vector<double> rates;
    double difficulty = 0;
    for (const std::filesystem::path& file : chapter.rooms) {
      const world::Room room(load_plan(file));
      const review::Rating rating = judge_room(room, proof_of(file));
      require(!is_first || rating.clear_rate() >= 0.85, "it is in the first chapter, and clears under 85%");
      rates.push_back(rating.clear_rate());
      difficulty += rating.difficulty() / static_cast<double>(chapter.rooms.size());
      chart_.rooms.push_back({room.plan().name, chapter.title, rating.difficulty()});
    }
    fmt::print("  mean difficulty {:.2f}\n", difficulty);
    require(!is_clearly_above(std::ranges::max(rates), rates.front()), "it does not open with its easiest room");
    require(!is_clearly_above(rates.back(), std::ranges::min(rates)), "it does not close with its hardest room");
    return difficulty;
  }

  review::Rating judge_room(const world::Room& room, const world::Route& proof) {
    const review::Review found = review::review_room(room, {.proof = proof}, {&helpers_});
    const double rate = found.rating.clear_rate();
    print_row(room.plan(), found.rating);
    require(rate >= 0.15, "it clears under 15%");
    for (const std::string_view part : parts_in(room.plan())) {
      if (parts_met_.insert(part).second)
        require(rate >= 0.75, fmt::format("it brings in '{}', and clears under 75%", part));
    }
    for (const auto& [piece, stops_mashing] : found.parts.idle)
      require(stops_mashing, fmt::format("'{}' at [{}, {}] is idle", piece.type, piece.cell.column, piece.cell.row));
    require(found.flowers.strands.empty(), "a flower can strand the player");
    if (found.parts.unjudged + found.flowers.undecided > 0)
      fmt::print("    undecided: {} parts, {} ways of banking\n", found.parts.unjudged, found.flowers.undecided);
    return found.rating;
  }

  void judge_wrong_side(const std::filesystem::path& file) {
    const world::Room room(load_plan(file));
    const review::Rating rating =
        review::rate(solver::Seeker(room), {.hands = review::expert_hands, .proof = proof_of(file)}, {&helpers_});
    print_row(room.plan(), rating);
    require(rating.clear_rate() >= 0.1 && rating.clear_rate() <= 0.4, "it is not between 10% and 40%");
  }

  jobs::Workers helpers_{std::numeric_limits<unsigned>::max(), jobs::Rank::equal};
  render::DifficultyChart chart_{"The main path, for a model player with average hands"};
  std::set<std::string_view> parts_met_;
  int misses_ = 0;
};

}  // namespace
}  // namespace qs::test

/// The one argument is the PNG file to draw the curve in.
int main(int argc, char** argv) {
  using namespace qs;
  if (argc != 2) return 2;
  test::CampaignReview review;
  review.judge(test::campaign());
  const render::Offscreen curve = draw_difficulty_chart(review.chart(), test::source_data().assets());
  const std::optional<Diagnostic> fault = storage::write_safely(argv[1], render::encode_png(curve.renderer()));
  if (fault) fmt::print("{}\n", headline(*fault));
  fmt::print("Bars missed: {}\n", review.misses());
  return review.misses() == 0 && !fault ? 0 : 1;
}
