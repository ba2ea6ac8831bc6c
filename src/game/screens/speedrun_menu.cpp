#include <utility>

#include "button_screen.hpp"
#include "speedrun_attempt.hpp"

namespace qs::game {
namespace {

/// The list of courses, each with its best time.
class SpeedrunScreen final : public MenuPage {
 public:
  SpeedrunScreen(Context& context, Return back, std::string_view focus) : MenuPage(context, std::move(back)) {
    std::vector<Way> ways{way_to(Course{})};
    for (std::size_t chapter = 0; chapter < context.campaign.chapters.size(); ++chapter) {
      ways.push_back(way_to(Course{chapter}));
    }
    offer(ways, focus);
  }

  std::string_view name() const override { return "speedrun"; }

  void draw() override {
    ui::draw_menu_page(context().graphics, menu(), "Speedrun", ui::hint_line(menu().hints(), context().controls));
  }

 private:
  Way way_to(Course course) const {
    Context& game = context();
    const std::vector<std::filesystem::path> rooms = course.rooms(game.campaign);
    const std::string label =
        (course.chapter ? std::to_string(*course.chapter + 1) + ".  " : "") + course.title(game.campaign);
    ui::Item item = ui::button(label);
    item.enabled = game.profile.is_open(rooms.front());
    item.note = item.enabled
                    ? std::to_string(rooms.size()) + " rooms on one clock. Restarts count, and assists are off."
                    : "Reach this chapter to run it.";
    const storage::Speedrun* const best = game.profile.best_speedrun(rooms);
    item.detail = best != nullptr ? render::clock_text(best->time()) : "No time yet";

    const Return here = [&game, back = back(), label](Time) {
      return std::make_unique<SpeedrunScreen>(game, back, label);
    };
    return {std::move(item), [&game, course, here](Time now) { return start_speedrun(game, course, here, now); }};
  }
};

}  // namespace

Successor speedrun_screen(Context& context, Return back) {
  return std::make_unique<SpeedrunScreen>(context, std::move(back), "");
}

}  // namespace qs::game
