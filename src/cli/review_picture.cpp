#include "review_picture.hpp"

#include <fmt/core.h>

#include "outcome.hpp"
#include "output.hpp"
#include "quarterstitch/render/difficulty_chart.hpp"
#include "quarterstitch/render/photo.hpp"
#include "quarterstitch/workbench/attempts.hpp"

namespace qs::cli {

namespace {

render::Offscreen curve_of(const std::vector<RoomReport>& reports, const review::Hands& hands, const Context& context) {
  render::DifficultyChart chart{fmt::format("Difficulty for a model player with {} hands", hands.name)};
  for (const RoomReport& report : reports) {
    chart.rooms.push_back({report.room->plan().name, report.chapter, report.review.rating.difficulty()});
    if (!report.own_feel) continue;
    chart.title = fmt::format("Difficulty with {}; a knot is the room's own feel", report.own_feel->other);
    chart.rooms.back().before = report.own_feel->rating.difficulty();
  }
  return draw_difficulty_chart(chart, context.data.assets());
}

render::Offscreen attempts_in(const RoomReport& report, const Context& context) {
  const world::Room& room = *report.room;
  const review::Rating& rating = report.review.rating;
  const std::string caption = rating.ways.empty() ? "no route was found"
                                                  : fmt::format("difficulty {:.1f}: {} of attempts clear",
                                                                rating.difficulty(), percent_text(rating.clear_rate()));
  return photograph_attempts(room, workbench::marks_of(room, rating.attempts), caption,
                             {.assets = context.data.assets(), .size = render::natural_size(room)});
}

}  // namespace

bool write_review_picture(const std::string& file, const std::vector<RoomReport>& reports, const review::Hands& hands,
                          const Context& context) {
  return write_picture(file,
                       reports.size() == 1 ? attempts_in(reports.front(), context) : curve_of(reports, hands, context),
                       context.err);
}

}  // namespace qs::cli
