#include <stdexcept>

#include "quarterstitch/formats/room_file.hpp"
#include "quarterstitch/game/days.hpp"
#include "quarterstitch/game/endless.hpp"
#include "quarterstitch/game/screens.hpp"
#include "quarterstitch/game/story_screens.hpp"
#include "quarterstitch/game/ways_in.hpp"
#include "quarterstitch/render/logo.hpp"
#include "quarterstitch/world/step.hpp"
#include "screens/dance.hpp"
#include "screens/run_choices.hpp"

namespace qs::game {

namespace {
namespace title {

using physics::Vec2;

// In design units, from the middle of the output.
constexpr Vec2 logo_centre{14, -218};
constexpr Vec2 menu_centre{-350, 86};
constexpr double logo_size = 0.92;
constexpr double menu_width = 430;
constexpr Vec2 tally_centre{530, 326};

constexpr Vec2 tally_size{170, 50};
constexpr Vec2 tally_star{-54, 0};
constexpr Vec2 tally_text{18, 0};
constexpr double tally_star_size = 32;

/// A room that is only looked at.
struct Backdrop {
  explicit Backdrop(const Context& context)
      : room(value_or_throw(
            formats::load_room(context.data.assets() / "title.json", context.data, formats::Purpose::play))),
        state(begin(room)),
        view(context.graphics, room) {
    view.set_hud_shown(false);
    view.set_turn_cue_shown(false);
    view.reset(state);
  }

  world::Room room;
  world::State state;
  render::RoomView view;
};

class TitleScreen final : public Screen {
 public:
  explicit TitleScreen(Context& context) : context_(context), menu_(ScreenMenu::on_card(context, nullptr)) {
    menu_.widget().set_columns(2);
  }

  std::string_view name() const override { return "title"; }
  ScreenMenu* menu() override { return &menu_; }
  void release_pictures() override { backdrop_.reset(); }
  bool can_be_drawn() override { return backdrop_->view.can_be_drawn(); }

  bool is_still() override { return dance_.is_still() && Screen::is_still(); }
  std::chrono::milliseconds longest_sleep() const override { return dance_.longest_sleep(Screen::longest_sleep()); }

  Transition update(Time now) override {
    dance_.update(now);
    return menu_.update(now);
  }

  Transition enter(Time now) override {
    dance_.start(now, context_.graphics.look());
    if (!backdrop_) backdrop_.emplace(context_);
    context_.sounds.play_music(std::string(formats::music_names[0]));
    const bool has_begun = context_.profile.next_room() != 0U;
    menu_.offer({in_campaign({ui::button(has_begun ? "Continue" : "Play"), [this] { return carry_on(); }}),
                 in_campaign({ui::button("Map"), [this] { return push(map_screen(context_)); }}),
                 {ui::button("Today's room"), [this] { return push(calendar_screen(context_)); }},
                 {ui::button("Endless"), [this] { return push(endless_screen(context_)); }},
                 in_campaign({ui::button("Speedrun"), [this] { return push(speedrun_screen(context_)); }}),
                 {ui::button("My rooms"), [this] { return push(my_rooms_screen(context_)); }},
                 {ui::button("Wardrobe"), [this] { return push(wardrobe_screen(context_)); }},
                 {ui::button("Badges"), [this] { return push(badges_screen(context_)); }},
                 {ui::button("How to play"), [this] { return push(how_to_play_screen(context_, nullptr)); }},
                 {ui::button("Settings"), [this] { return push(settings_screen(context_)); }},
                 {ui::button("Credits"), [this] { return push(credits_screen(context_)); }},
                 quitting_choice(context_, nullptr)});
    return {};
  }

  void draw() override {
    render::Graphics& graphics = context_.graphics;
    const Vec2 middle = graphics.size() * 0.5;
    backdrop_->view.set_key_names(context_.key_names());
    backdrop_->view.set_dance(dance_.is_over() ? std::nullopt : std::optional(dance_.seconds()));
    backdrop_->view.draw(backdrop_->state);
    render::draw_logo(graphics, middle + logo_centre, logo_size);
    menu_.widget().draw(graphics, ui::box_at(middle + menu_centre, {menu_width, menu_.widget().height()}));
    const double side = context_.profile.keeps_progress() ? 1 : -1;  // Or the warning of that would cover it.
    if (context_.profile.stars() > 0) draw_tally(middle + Vec2{side * tally_centre.x, tally_centre.y});
    ui::draw_hints(graphics, menu_.hints(""));
  }

 private:
  Choice in_campaign(Choice choice) const {
    choice.item.enabled = !context_.campaign.chapters.empty();
    return choice;
  }

  /// With every room cleared, the map is the place to choose from: after the ending, if that was missed.
  Transition carry_on() const {
    const std::optional<std::size_t> next = context_.profile.next_room();
    if (!next && !context_.profile.was_shown(homecoming_name))
      return push(homecoming_screen(context_, context_.campaign.chapters.size() - 1,
                                    [this] { return replace(map_screen(context_)); }));
    Transition start = next ? start_campaign(context_, *next) : Transition{};
    return start ? std::move(start) : push(map_screen(context_));
  }

  void draw_tally(Vec2 centre) const {
    render::Graphics& graphics = context_.graphics;
    const Profile& profile = context_.profile;
    render::draw_plate(graphics, ui::box_at(centre, tally_size));
    render::draw_star(graphics, centre + tally_star, tally_star_size, true);
    render::draw_text(graphics, render::out_of(profile.stars(), profile.most_stars()), centre + tally_text);
  }

  Context& context_;
  ScreenMenu menu_;
  std::optional<Backdrop> backdrop_;
  Dance dance_;
};

}  // namespace title
}  // namespace

ScreenPtr title_screen(Context& context) { return std::make_unique<title::TitleScreen>(context); }

}  // namespace qs::game
