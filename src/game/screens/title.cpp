#include <stdexcept>

#include "button_screen.hpp"
#include "quarterstitch/render/logo.hpp"

namespace qs::game {
namespace {

using physics::Vec2;

// In design units, from the middle of the output.
constexpr Vec2 logo_centre{14, -218};
constexpr Vec2 menu_centre{-330, 94};
constexpr double logo_size = 0.92;
constexpr double menu_width = 300;
constexpr Vec2 tally_centre{530, 326};

constexpr Vec2 tally_size{170, 50};
constexpr Vec2 tally_star{-54, 0};
constexpr Vec2 tally_text{18, 0};
constexpr double tally_star_size = 32;

void set_backdrop(Context& context) {
  Playthrough& playthrough = context.playthrough;
  if (playthrough.room_count() > 0 && playthrough.mode() == Mode::backdrop) return;
  const Stop room{context.data.assets() / "title.json", std::string(formats::music_names[0])};
  if (!playthrough.start(Mode::backdrop, {room})) throw std::runtime_error("cannot show " + room.file.string());
  playthrough.stage().hide_hud();
}

class TitleScreen final : public ButtonScreen {
 public:
  TitleScreen(Context& context, std::string_view focus) : ButtonScreen(context) {
    const bool has_begun = context.profile.next_room() != 0U;
    offer({in_campaign({ui::button(has_begun ? "Continue" : "Play"), [this](Time now) { return carry_on(now); }}),
           in_campaign(way_to("Map", map_screen)), in_campaign(way_to("Speedrun", speedrun_screen)),
           way_to("Wardrobe", wardrobe_screen), way_to("My rooms", my_rooms_screen),
           way_to("Settings", settings_screen), way_to("Credits", credits_screen), way_to_quit()},
          focus);
  }

  std::string_view name() const override { return "title"; }

  void draw() override {
    render::Graphics& graphics = context().graphics;
    const Vec2 middle = graphics.size() * 0.5;
    draw_room(1);
    render::draw_logo(graphics, middle + logo_centre, logo_size);
    menu().draw(graphics, ui::box_at(middle + menu_centre, {menu_width, menu().height()}));
    const double side = context().profile.keeps_progress() ? 1 : -1;  // Or the warning of that would cover it.
    if (context().profile.stars() > 0) draw_tally(middle + Vec2{side * tally_centre.x, tally_centre.y});
    ui::draw_hints(graphics, hints(menu().hints("")));
  }

 private:
  Way way_to(const std::string& label, Successor (*screen)(Context&, Return)) const {
    Context& game = context();
    const Return back = [&game, label](Time) { return title_screen(game, label); };
    return {ui::button(label), [&game, screen, back](Time) { return screen(game, back); }};
  }

  Way in_campaign(Way way) const {
    way.item.enabled = !context().campaign.chapters.empty();
    return way;
  }

  /// With every room cleared, the map is the place to choose from.
  Successor carry_on(Time now) const {
    const std::optional<std::size_t> next = context().profile.next_room();
    Successor play = next ? start_campaign(context(), *next, now) : nullptr;
    return play ? std::move(play) : way_to_rooms().leads_to(now);
  }

  void draw_tally(Vec2 centre) const {
    render::Graphics& graphics = context().graphics;
    const Profile& profile = context().profile;
    render::draw_plate(graphics, ui::box_at(centre, tally_size));
    render::draw_star(graphics, centre + tally_star, tally_star_size, true);
    render::draw_text(graphics, std::to_string(profile.stars()) + " / " + std::to_string(profile.most_stars()),
                      centre + tally_text);
  }
};

}  // namespace

Successor title_screen(Context& context, std::string_view focus) {
  set_backdrop(context);
  return std::make_unique<TitleScreen>(context, focus);
}

}  // namespace qs::game
