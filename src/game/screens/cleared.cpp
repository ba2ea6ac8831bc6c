#include <array>

#include "button_screen.hpp"
#include "quarterstitch/game/speedrun.hpp"

namespace qs::game {
namespace {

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
constexpr double menu_width = 340;
constexpr double star_size = 88;
constexpr double star_spacing = 196;
constexpr Vec2 to_new_mark{52, -34};

constexpr render::TextStyle name_style{.size = 22, .colour = render::faint_ink, .wrap = width};
constexpr render::TextStyle new_style{.size = 17, .colour = render::accent_ink};
constexpr render::TextStyle time_style{.size = 44};
constexpr render::TextStyle aside_style{.size = 19, .colour = render::faint_ink};
constexpr render::TextStyle verdict_style{.size = 19, .colour = render::accent_ink, .wrap = width};

std::array<bool, storage::stars_per_room> each_of(storage::Stars stars) {
  return {stars.cleared, stars.unbroken, stars.within_par};
}

std::string assist_used(const storage::Settings& settings) {
  if (settings.speed < storage::full_speed) return "Played at " + std::to_string(settings.speed) + "% speed";
  if (settings.no_unravelling) return "Played with unravelling off";
  return settings.practice_feel.empty() ? "Rewind or an assist was used" : "Played with a practice feel";
}

class ClearedScreen final : public ButtonScreen {
 public:
  explicit ClearedScreen(Context& context) : ButtonScreen(context) {
    std::vector<Way> ways;
    if (playthrough().room_count() > 1) {
      const char* const label = playthrough().is_last_room() ? "Finish" : "Next room";
      ways.push_back({ui::button(label), [&context](Time now) { return go_on(context, now); }});
    }
    ways.push_back({ui::button("Play again"), [this](Time now) { return restart_room(now); }});
    if (playthrough().mode() != Mode::workbench) ways.push_back(way_to_rooms());
    offer(ways);

    const std::optional<ClearResult>& result = context.last_clear;
    if (!result) return;
    if ((result->earned | result->before) != result->before) context.sounds.play(audio::MenuSound::star);
  }

  std::string_view name() const override { return "cleared"; }

  Successor react(const input::Change& change, Time at) override {
    if (change.pressed.has(Action::pause)) return go_back(at);
    if (change.pressed.has(Action::retry)) return restart_room(at);
    return ButtonScreen::react(change, at);
  }

  void draw() override {
    render::Graphics& graphics = context().graphics;
    draw_veiled_room();
    const physics::Box card = ui::draw_titled_panel(graphics, "Zipped up!", width, menu_y + menu().height());
    const Vec2 top{centre_of(card).x, card.min.y};
    render::draw_line(graphics, session().room().plan().name, top + Vec2{0, name_y}, name_style);
    draw_stars(top);
    render::draw_rule(graphics, card.min + Vec2{0, rule_y}, width);
    draw_times(top + Vec2{0, time_y});
    render::draw_text(graphics, verdict(), top + Vec2{0, verdict_y}, verdict_style);
    menu().draw(graphics, {top + Vec2{-menu_width / 2, menu_y}, {top.x + menu_width / 2, card.max.y}});
    ui::Hints keys = menu().hints("menu");
    keys.push_back({Action::retry, "play again"});
    ui::draw_hints(graphics, hints(keys));
  }

 private:
  Successor go_back(Time /*now*/) override { return pause_screen(context()); }
  const Session& session() const { return stage().session(); }

  void draw_stars(Vec2 top) const {
    render::Graphics& graphics = context().graphics;
    const std::optional<ClearResult>& result = context().last_clear;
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

  void draw_times(Vec2 centre) const {
    render::Graphics& graphics = context().graphics;
    const world::State& end = session().current();
    const std::optional<double> par = session().room().plan().par;
    const std::string against_par = par ? "Par " + render::clock_text(physics::to_ticks(*par)) : "No par";
    const std::string counts = "Turns " + std::to_string(end.turns) + "\nUnravels " + std::to_string(end.unravels);
    const std::string gap = par ? '\n' + gap_text(end.clock - physics::to_ticks(*par)) : "";
    render::draw_text(graphics, counts, centre - Vec2{star_spacing, 0}, aside_style);
    render::draw_text(graphics, render::clock_text(end.clock), centre, time_style);
    render::draw_text(graphics, against_par + gap, centre + Vec2{star_spacing, 0}, aside_style);
  }

  std::string verdict() const {
    const std::optional<ClearResult>& result = context().last_clear;
    if (!result) return "Rooms on the workbench keep no records.";
    std::string text = record_text(*result);
    for (std::size_t piece = 0; piece < result->unlocked.size(); ++piece) {
      text += (piece == 0 ? "\nNew in the wardrobe: " : ", ") + result->unlocked[piece];
    }
    return text;
  }

  std::string record_text(const ClearResult& result) const {
    if (session().is_assisted()) return assist_used(context().profile.settings()) + ": one star, and no record.";
    if (!result.previous_best) return "A first record, and a ghost to race.";
    const std::string best = render::clock_text(*result.previous_best);
    return result.new_best ? "New best! The last was " + best + "." : "Your best is " + best + ".";
  }
};

}  // namespace

Successor cleared_screen(Context& context) { return std::make_unique<ClearedScreen>(context); }

}  // namespace qs::game
