#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <span>

#include "quarterstitch/base/text.hpp"
#include "quarterstitch/game/days.hpp"
#include "quarterstitch/game/generated.hpp"
#include "quarterstitch/game/ghosts.hpp"
#include "quarterstitch/game/screens.hpp"
#include "quarterstitch/render/rosette.hpp"
#include "screens/dance.hpp"
#include "screens/run_choices.hpp"

namespace qs::game {

namespace {
namespace cleared {

using input::Action;
using physics::Vec2;

// In design units; heights are from the top of the card's content.
constexpr double width = 600;
constexpr double name_y = 6;
constexpr double stars_y = 78;
constexpr double captions_y = 140;
constexpr double rule_y = 168;
constexpr double time_y = 208;
constexpr double verdict_y = 264;
constexpr double menu_y = 304;
constexpr double menu_width = 340;  // Of one column.
constexpr double star_size = 88;
constexpr double star_spacing = 196;
constexpr Vec2 to_new_mark{52, -34};

constexpr Vec2 doll_place{-width / 2 - 180, 250};
constexpr Vec2 doll_size{210, 210};
constexpr Vec2 thimble_place{-width / 2 - 180, 24};
constexpr Vec2 thimble_plate{200, 128};
constexpr Vec2 to_thimble{0, -16};
constexpr Vec2 to_thimble_caption{0, 38};
constexpr double thimble_size = 56;
constexpr Vec2 badge_place{width / 2 + 180, 24};
constexpr Vec2 badge_size{232, 184};
constexpr double badge_pitch = 192;
constexpr Vec2 to_rosette{0, -42};
constexpr Vec2 to_badge_title{0, 15};
constexpr Vec2 to_feat{0, 54};
constexpr std::size_t most_badges_shown = 3;

constexpr render::TextStyle name_style{.size = 22, .colour = render::faint_ink, .wrap = width};
constexpr render::TextStyle new_style{.size = 17, .colour = render::accent_ink};
constexpr render::TextStyle time_style{.size = 44};
constexpr render::TextStyle aside_style{.size = 19, .colour = render::faint_ink};
constexpr render::TextStyle verdict_style{.size = 19, .colour = render::accent_ink, .wrap = width};

std::array<bool, storage::stars_per_room> each_of(storage::Stars stars) {
  return {stars.cleared, stars.unbroken, stars.within_par};
}

std::string assist_used(const storage::Settings& settings) {
  if (settings.speed < storage::full_speed)
    return fmt::format("Played at {}% speed: one star, and no record.", settings.speed);
  if (settings.no_unravelling) return "Played with unravelling off: one star, and no record.";
  return settings.practice_feel.empty() ? "A hint, rewind or an assist was used: one star, and no record."
                                        : "Played with a practice feel: one star, and no record.";
}

class ClearedScreen final : public Screen {
 public:
  ClearedScreen(Context& context, Run& run)
      : context_(context), run_(run), menu_(ScreenMenu::on_card(context, [this] { return to_pause(); })) {
    std::vector<Choice> choices;
    if (run.room_count() > 1) {
      choices.push_back({ui::button(run.is_last_room() ? "Finish" : "Next room"),
                         [&] { return go_on(context, run, run.advance()); }});
    }
    choices.push_back({ui::button("Play again"), [&run] { return restart_room(run); }});
    if (can_race_expert(context, run)) {
      choices.push_back(
          {ui::button(friends_ghost(run) ? "Race your friend" : "Race the expert", [&run] { run.race_expert(true); }),
           [&run] { return restart_room(run); }});
    }
    if (const std::optional<Day> day = day_of(run)) {
      choices.push_back(
          {ui::button("Copy result"), [&context, &run, day] { return copy_result(context, *day, *run.made()); }});
      choices.push_back(keeping_choice(context, run));
    }
    if (run.races_expert()) expert_ = expert_of(run);
    if (run.rules().origin != RunRules::Origin::none) choices.push_back(leaving_choice(context, run));
    if (choices.size() > 3) menu_.widget().set_columns(2);
    menu_width_ = choices.size() > 3 ? width : menu_width;
    menu_.offer(choices);

    const std::optional<ClearResult>& result = run.last_clear();
    if (result && (result->earned | result->before) != result->before) context.sounds.play(audio::MenuSound::star);
  }

  std::string_view name() const override { return "cleared"; }
  ScreenMenu* menu() override { return &menu_; }

  bool is_still() override { return dance_.is_still() && Screen::is_still(); }
  std::chrono::milliseconds longest_sleep() const override { return dance_.longest_sleep(Screen::longest_sleep()); }

  Transition enter(Time now) override {
    dance_.start(now, context_.graphics.look());
    return {};
  }

  Transition update(Time now) override {
    dance_.update(now);
    return menu_.update(now);
  }

  Transition handle(const Input& input) override {
    if (input.has(Action::pause)) return to_pause();
    return input.has(Action::retry) ? restart_room(run_) : menu_.handle(input);
  }

  void draw() override {
    render::Graphics& graphics = context_.graphics;
    run_.draw_veiled();
    const physics::Box card = ui::draw_titled_panel(graphics, "Zipped up!", width, menu_y + menu_.widget().height());
    const Vec2 top{centre_of(card).x, card.min.y};
    render::draw_line(graphics, session().room().plan().name, top + Vec2{0, name_y}, name_style);
    draw_stars(top);
    if (session().room().thimble()) draw_thimble(top + thimble_place);
    render::draw_rule(graphics, card.min + Vec2{0, rule_y}, width);
    draw_times(top + Vec2{0, time_y});
    render::draw_text(graphics, verdict(), top + Vec2{0, verdict_y}, verdict_style);
    menu_.widget().draw(graphics, {top + Vec2{-menu_width_ / 2, menu_y}, {top.x + menu_width_ / 2, card.max.y}});
    render::draw_dancing_doll(graphics, graphics.look().doll, ui::box_at(top + doll_place, doll_size),
                              dance_.seconds());
    if (run_.last_clear()) draw_badges(run_.last_clear()->badges, top + badge_place);
    ui::draw_hints(graphics, menu_.hints("menu", {{Action::retry, "play again"}}));
  }

 private:
  Transition to_pause() const { return replace(pause_screen(context_, run_)); }

  const Session& session() const { return run_.session(); }

  void draw_stars(Vec2 top) const {
    render::Graphics& graphics = context_.graphics;
    const std::optional<ClearResult>& result = run_.last_clear();
    const auto earned = each_of(stars_for(session().room().plan(), session().current(), session().is_assisted()));
    const auto before = each_of(result ? result->before : storage::Stars{});
    constexpr std::array captions{"Cleared", "No unravelling", "Within par"};
    for (std::size_t star = 0; star < captions.size(); ++star) {
      const Vec2 column = top + Vec2{(static_cast<double>(star) - 1) * star_spacing, 0};
      const Vec2 centre = column + Vec2{0, stars_y};
      render::draw_star(graphics, centre, star_size, earned[star] || before[star]);
      render::draw_text(graphics, captions[star], column + Vec2{0, captions_y},
                        {.colour = earned[star] ? render::text_ink : render::faint_ink});
      if (!result || earned[star] == before[star]) continue;
      render::draw_text(graphics, earned[star] ? "new!" : "kept", centre + to_new_mark, new_style);
    }
  }

  void draw_thimble(Vec2 centre) const {
    render::Graphics& graphics = context_.graphics;
    const std::optional<ClearResult>& result = run_.last_clear();
    const bool is_kept = session().current().has_thimble() || (result && context_.profile.record(run_.file()).thimble);
    render::draw_plate(graphics, ui::box_at(centre, thimble_plate));
    render::draw_thimble_mark(graphics, centre + to_thimble, thimble_size, is_kept);
    render::draw_text(graphics, is_kept ? "Thimble kept" : "Thimble left behind", centre + to_thimble_caption,
                      {.size = 18, .colour = is_kept ? render::text_ink : render::faint_ink});
    if (result && result->new_thimble) render::draw_text(graphics, "new!", centre + to_new_mark, new_style);
  }

  void draw_badges(const std::vector<std::size_t>& won, Vec2 centre) const {
    render::Graphics& graphics = context_.graphics;
    for (const std::size_t number : std::span(won).first(std::min(won.size(), most_badges_shown))) {
      const formats::Badge& badge = context_.profile.badges().at(number);
      render::draw_plate(graphics, ui::box_at(centre, badge_size));
      render::draw_rosette(graphics, centre + to_rosette, badge.emblem, number, true);
      render::draw_line(graphics, badge.title, centre + to_badge_title, {.size = 18, .wrap = badge_size.x - 16});
      render::draw_text(graphics, badge.feat, centre + to_feat,
                        {.size = 14, .colour = render::faint_ink, .wrap = badge_size.x - 24});
      render::draw_text(graphics, "new!", centre + to_rosette + to_new_mark + Vec2{14, 0}, new_style);
      centre.y += badge_pitch;
    }
  }

  void draw_times(Vec2 centre) const {
    render::Graphics& graphics = context_.graphics;
    const world::State& end = session().current();
    const std::optional<physics::Ticks> par = par_time(session().room().plan());
    const std::string against_par =
        par ? fmt::format("Par {}\n{}", render::clock_text(*par), render::gap_text(end.clock - *par)) : "No par";
    const std::string counts = fmt::format("Turns {}\nUnravels {}", end.turns, end.unravels);
    render::draw_text(graphics, counts, centre - Vec2{star_spacing, 0}, aside_style);
    render::draw_text(graphics, render::clock_text(end.clock), centre, time_style);
    render::draw_text(graphics, against_par, centre + Vec2{star_spacing, 0}, aside_style);
  }

  std::string verdict() const {
    const std::optional<ClearResult>& result = run_.last_clear();
    if (!result) return "Rooms on the workbench keep no records.";
    if (!result->wrong_sides.empty())
      return fmt::format("{}\n{}", record_text(*result),
                         counted(std::ssize(result->wrong_sides), "A wrong side has opened on the map!",
                                 "{} wrong sides have opened on the map!"));
    if (result->unlocked.empty()) return record_text(*result);
    return fmt::format("{}\nNew in the wardrobe: {}", record_text(*result), joined(result->unlocked, ", "));
  }

  std::string race_text(const Expert& expert) const {
    const physics::Ticks lead = expert.time - session().current().clock;
    if (expert.is_friend && lead == 0) return "A dead heat with your friend!";
    if (expert.is_friend)
      return lead > 0 ? fmt::format("You beat your friend by {}!", render::clock_text(lead))
                      : fmt::format("Your friend was {} ahead.", render::clock_text(-lead));
    if (lead == 0) return "A dead heat with the expert!";
    return lead > 0 ? fmt::format("You beat the expert by {}!", render::clock_text(lead))
                    : fmt::format("The expert was {} ahead.", render::clock_text(-lead));
  }

  std::string record_text(const ClearResult& result) const {
    if (session().is_assisted()) return assist_used(context_.profile.settings());
    if (expert_) return result.new_best ? fmt::format("New best! {}", race_text(*expert_)) : race_text(*expert_);
    if (!result.previous_best) return "A first record, and a ghost to race.";
    const std::string best = render::clock_text(*result.previous_best);
    return result.new_best ? fmt::format("New best! The last was {}.", best) : fmt::format("Your best is {}.", best);
  }

  Context& context_;
  Run& run_;
  ScreenMenu menu_;
  double menu_width_ = 0;
  Dance dance_;
  std::optional<Expert> expert_;  ///< If that was the ghost.
};

}  // namespace cleared
}  // namespace

ScreenPtr cleared_screen(Context& context, Run& run) { return std::make_unique<cleared::ClearedScreen>(context, run); }

}  // namespace qs::game
