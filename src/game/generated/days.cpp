#include "quarterstitch/game/days.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "quarterstitch/base/text.hpp"
#include "quarterstitch/game/dialogs.hpp"
#include "quarterstitch/game/generated.hpp"
#include "quarterstitch/game/ghosts.hpp"
#include "quarterstitch/game/room_loading.hpp"
#include "quarterstitch/game/screens.hpp"
#include "quarterstitch/sharing/code.hpp"
#include "quarterstitch/sharing/made_room.hpp"
#include "quarterstitch/world/replay.hpp"

namespace qs::game {
namespace {

Transition play_day(Context& context, Day day, const generator::MadeRoom& room) {
  std::unique_ptr<Run> run = open_generated(context, day_rules, file_of(context, day), room);
  // A room that is begun before midnight counts, however late it is cleared.
  if (day == context.today())
    run->listen([&context, day](const Session&) { context.profile.record_day(generator::text_of(day)); });
  return unwind(play_screen(context, std::move(run)));
}

std::string stars_line(const storage::RoomRecord& record) {
  std::string line;
  for (const bool earned : {record.stars.cleared, record.stars.unbroken, record.stars.within_par})
    line += earned ? "★" : "☆";
  return line;
}

}  // namespace

Streaks streaks_of(const std::set<std::string>& days, Day today) {
  Streaks streaks;
  std::optional<Day> last;
  int length = 0;
  for (const std::string& text : days) {
    const std::optional<Day> day = generator::day_in(text);
    if (!day) continue;
    length = last && *day == *last + std::chrono::days{1} ? length + 1 : 1;
    last = day;
    streaks.longest = std::max(streaks.longest, length);
    if (*day + std::chrono::days{1} >= today) streaks.current = std::max(streaks.current, length);
  }
  return streaks;
}

std::string long_text_of(Day day) {
  const std::chrono::year_month_day date(day);
  return fmt::format("{} {} {} {}", weekday_names.at(std::chrono::weekday(day).iso_encoding() - 1),
                     unsigned{date.day()}, month_names.at(unsigned{date.month()} - 1), int{date.year()});
}

std::filesystem::path file_of(const Context& context, Day day) {
  return sharing::day_file(context.profile.save_folder(), day);
}

std::optional<Day> day_of(const Run& run) {
  return run.rules().origin == RunRules::Origin::calendar ? generator::day_in(run.file().stem().string())
                                                          : std::nullopt;
}

std::optional<generator::MadeRoom> room_of(const Context& context, Day day) {
  const std::filesystem::path& saves = context.profile.save_folder();
  return saves.empty() ? std::nullopt : sharing::load_day(saves, day, context.data);
}

Transition start_day(Context& context, Day day) {
  if (const std::optional<generator::MadeRoom> room = room_of(context, day)) return play_day(context, day, *room);
  const auto keep_and_play = [&context, day](const generator::MadeRoom& room) {
    const std::filesystem::path& saves = context.profile.save_folder();
    for (const Diagnostic& fault : saves.empty() ? Diagnostics{} : sharing::keep_day(saves, day, room))
      context.toast(brief_text(fault));
    return play_day(context, day, room);
  };
  return push(tailoring_screen(context, context.tailor.order(generator::order_for(day), Tailor::Haste::awaited),
                               keep_and_play));
}

Transition copy_result(Context& context, Day day, const generator::MadeRoom& room) {
  const world::Room played(room.plan);
  const std::filesystem::path file = file_of(context, day);
  const std::optional<world::Route> ghost = ghost_of(context, file, played);
  if (!ghost) {
    context.toast("Clear this room without assists, and there will be a result to copy.");
    return {};
  }
  const storage::RoomRecord& record = context.profile.record(file);
  const int streak = day == context.today() ? streaks_of(context.profile.progress().days, day).current : 0;
  const std::string result =
      fmt::format("Quarterstitch {}, {}: {} in {}{}{}.", generator::text_of(day), room.plan.name, stars_line(record),
                  render::clock_text(replay(played, *ghost).clock), record.thimble ? ", thimble kept" : "",
                  streak > 1 ? fmt::format(", {} days running", streak) : "");
  const std::string code = sharing::write_code({sharing::files_of(room).room, *ghost, true});
  if (SDL_SetClipboardText(fmt::format("{} Race my ghost: {}", result, code).c_str()) != 0) {
    context.toast(fmt::format("The clipboard refused it: {}", SDL_GetError()));
    return {};
  }
  constexpr double width = 760;  // In design units.
  return push(card_screen(context, Card{"Ready to send",
                                        "Your result is on the clipboard, with a code.\nPaste it into any chat. Your "
                                        "friend copies it, presses Ctrl+V in the game, and races your ghost.",
                                        {choice_of("Done", [] { return pop(); })},
                                        width}));
}

}  // namespace qs::game
