#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "quarterstitch/base/text.hpp"
#include "quarterstitch/game/screen_menu.hpp"
#include "quarterstitch/game/screens.hpp"
#include "quarterstitch/game/ways_in.hpp"

namespace qs::game {

namespace {
namespace speedrun_menu {

/// The list of courses, each with its best time.
class SpeedrunScreen final : public Screen {
 public:
  SpeedrunScreen(Context& context, Pack pack)
      : context_(context), pack_(std::move(pack)), menu_(ScreenMenu::on_page(context)) {}

  std::string_view name() const override { return "speedrun"; }
  ScreenMenu* menu() override { return &menu_; }

  Transition enter(Time /*now*/) override {
    std::vector<Choice> choices{choice_of({})};
    // A record from when the game was shorter keeps its course.
    for (Course shorter{{}, 2}; !pack_ && shorter.chapter_count < context_.campaign.chapters.size();
         ++*shorter.chapter_count) {
      if (context_.profile.best_speedrun(shorter.rooms(context_.campaign))) choices.push_back(choice_of(shorter));
    }
    const std::size_t chapters = (pack_ ? *pack_ : context_.campaign).chapters.size();
    for (std::size_t chapter = 0; chapter < chapters && !(pack_ && chapters == 1); ++chapter)
      choices.push_back(choice_of({chapter}));
    menu_.offer(choices);
    return {};
  }

  void draw() override { ui::draw_menu_page(context_.graphics, menu_.widget(), "Speedrun", menu_.hints()); }

 private:
  Choice choice_of(Course course) const {
    course.pack = pack_;
    const std::vector<std::filesystem::path> rooms = course.rooms(context_.campaign);
    const std::string title = course.title(context_.campaign);
    ui::Item item = ui::button(course.chapter ? fmt::format("{}.  {}", *course.chapter + 1, title) : title);
    item.enabled = std::ranges::any_of(course.chapter ? rooms : std::vector{rooms.front()},
                                       [&](const auto& room) { return context_.profile.is_open(room); });
    item.note = item.enabled ? counted(std::ssize(rooms), "{} room on one clock. Restarts count, and assists are off.",
                                       "{} rooms on one clock. Restarts count, and assists are off.")
                             : "Reach this chapter to run it.";
    const std::optional<storage::Speedrun> best = context_.profile.best_speedrun(rooms);
    item.detail = best ? render::clock_text(best->time()) : "No time yet";
    return {std::move(item), [this, course] { return start_speedrun(context_, course, 0); }};
  }

  Context& context_;
  Pack pack_;
  ScreenMenu menu_;
};

}  // namespace speedrun_menu
}  // namespace

ScreenPtr speedrun_screen(Context& context, Pack pack) {
  return std::make_unique<speedrun_menu::SpeedrunScreen>(context, std::move(pack));
}

}  // namespace qs::game
