#include <array>

#include "quarterstitch/game/room_screen.hpp"
#include "quarterstitch/render/panel.hpp"

namespace qs::game {
namespace {

using input::Action;
using physics::Vec2;

enum class Item : std::uint8_t { resume, restart, quit };
constexpr std::array<std::string_view, 3> labels{"Resume", "Restart room", "Quit"};

// In design units; heights are from the middle of the panel.
constexpr Vec2 panel_reach{290, 200};
constexpr double title_y = -138;
constexpr double subtitle_y = -92;
constexpr double first_item_y = -30;
constexpr double item_spacing = 50;
constexpr double hints_y = 142;
constexpr double marker_x = 130;

constexpr render::TextStyle title_style{.size = 40};
constexpr render::TextStyle note_style{.size = 17, .colour = render::faint_ink};
constexpr render::TextStyle item_style{.size = 24};
constexpr render::TextStyle chosen_style{.size = 28, .colour = render::accent_ink};

class PauseScreen final : public RoomScreen {
 public:
  using RoomScreen::RoomScreen;

  std::string_view name() const override { return "pause"; }

  Successor react(const input::Change& change, Time at) override {
    if (change.pressed.has(Action::pause) || change.pressed.has(Action::back)) return choose(Item::resume, at);
    if (change.pressed.has(Action::retry)) return choose(Item::restart, at);
    if (change.pressed.has(Action::confirm)) return choose(static_cast<Item>(chosen_), at);
    if (change.pressed.has(Action::down)) move_to(chosen_ + 1);
    if (change.pressed.has(Action::up)) move_to(chosen_ + labels.size() - 1);
    return nullptr;
  }

  void draw() override {
    render::Graphics& graphics = context().graphics;
    const Vec2 middle = graphics.size() * 0.5;
    const auto write = [&](std::string_view text, Vec2 offset, const render::TextStyle& style) {
      render::draw_text(graphics, text, middle + offset, style);
    };

    draw_veiled_room();
    render::draw_panel(graphics, {middle - panel_reach, middle + panel_reach});
    write("Paused", {0, title_y}, title_style);
    write("Room " + std::to_string(playthrough().room_number()) + " of " + std::to_string(playthrough().room_count()),
          {0, subtitle_y}, note_style);
    for (std::size_t item = 0; item < labels.size(); ++item) {
      write(labels[item], {0, item_y(item)}, item == chosen_ ? chosen_style : item_style);
    }
    write("»", {-marker_x, item_y(chosen_)}, chosen_style);
    write("«", {marker_x, item_y(chosen_)}, chosen_style);
    write(hints({{Action::confirm, "choose"}, {Action::pause, "resume"}, {Action::retry, "restart"}}), {0, hints_y},
          note_style);
  }

 private:
  static double item_y(std::size_t item) { return first_item_y + item_spacing * static_cast<double>(item); }

  void move_to(std::size_t item) {
    chosen_ = item % labels.size();
    context().sounds.play(audio::MenuSound::move);
  }

  Successor choose(Item item, Time at) const {
    context().sounds.play(item == Item::resume ? audio::MenuSound::back : audio::MenuSound::confirm);
    if (item == Item::resume) return play_screen(context(), at);
    return item == Item::restart ? restart_room(at) : quit();
  }

  std::size_t chosen_ = 0;
};

}  // namespace

Successor pause_screen(Context& context) { return std::make_unique<PauseScreen>(context); }

}  // namespace qs::game
