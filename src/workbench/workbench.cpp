#include "quarterstitch/workbench/workbench.hpp"

#include <utility>

#include "held_screens.hpp"
#include "overlay/overlay.hpp"

namespace qs::workbench {
namespace {

using game::Screen;
using game::Successor;

bool is_stepping(const Screen& screen) { return dynamic_cast<const SteppingScreen*>(&screen) != nullptr; }

}  // namespace

Workbench::Workbench(game::Context& context, Setup setup) : context_(context), bench_(context, std::move(setup)) {}

Successor Workbench::handle(const SDL_Event& event, Time at, Screen& screen) {
  switch (event.type) {
    case SDL_KEYDOWN: return press(event.key, at, screen);
    case SDL_WINDOWEVENT: return follow_window(event.window, screen);
    case SDL_MOUSEMOTION:
      mouse_ = {event.motion.x, event.motion.y};
      stale_ = stale_ || inspecting_;
      return nullptr;
    case SDL_MOUSEBUTTONDOWN:
      if (event.button.button != SDL_BUTTON_RIGHT) return nullptr;
      mouse_ = {event.button.x, event.button.y};
      stale_ = true;
      bench_.update(at);
      return bench_.put_runner(*cell_under_mouse()) ? uncover_room(at, screen) : nullptr;
    default: return nullptr;
  }
}

Successor Workbench::press(const SDL_KeyboardEvent& key, Time at, Screen& screen) {
  if (key.repeat != 0 && key.keysym.scancode != SDL_SCANCODE_F4) return nullptr;
  if ((key.keysym.mod & KMOD_ALT) != 0) return nullptr;  // Alt+F4 is the desktop's.
  stale_ = true;
  if (Successor successor = update(at, screen)) return successor;  // The key before may have changed the room.
  switch (key.keysym.scancode) {
    case SDL_SCANCODE_F1: hinting_ = !hinting_; break;
    case SDL_SCANCODE_F3:
      inspecting_ = !inspecting_;
      return !inspecting_ && is_stepping(screen) ? game::play_screen(context_, at) : nullptr;
    case SDL_SCANCODE_F4: return step(screen);
    case SDL_SCANCODE_F5: return toggle_watching(at, screen);
    case SDL_SCANCODE_F6: bench_.save_proof(); break;
    case SDL_SCANCODE_F7: bench_.save_solvers_proof(); break;
    case SDL_SCANCODE_PAGEUP: return skip_rooms(-1, at, screen);
    case SDL_SCANCODE_PAGEDOWN: return skip_rooms(1, at, screen);
    default: break;
  }
  return nullptr;
}

Successor Workbench::step(Screen& screen) {
  inspecting_ = true;
  auto* const stepping = dynamic_cast<SteppingScreen*>(&screen);
  if (stepping == nullptr) return std::make_unique<SteppingScreen>(context_);
  stepping->step();
  return nullptr;
}

Successor Workbench::toggle_watching(Time at, const Screen& screen) {
  if (bench_.is_watching()) {
    bench_.stop_watching();
    return uncover_room(at, screen);
  }
  return bench_.start_watching() && !is_stepping(screen) ? game::play_screen(context_, at) : nullptr;
}

Successor Workbench::skip_rooms(int by, Time at, const Screen& screen) {
  game::Playthrough& playthrough = context_.playthrough;
  const int count = playthrough.room_count();
  if (count == 1) return nullptr;
  playthrough.go_to((playthrough.room_number() - 1 + by + count) % count + 1);
  return uncover_room(at, screen);
}

Successor Workbench::follow_window(const SDL_WindowEvent& event, const Screen& screen) {
  if (event.event == SDL_WINDOWEVENT_LEAVE) mouse_.reset();
  const bool gone = event.event == SDL_WINDOWEVENT_FOCUS_LOST || event.event == SDL_WINDOWEVENT_MINIMIZED;
  return gone && !is_stepping(screen) ? std::make_unique<AwayScreen>(context_) : nullptr;
}

Successor Workbench::uncover_room(Time now, const Screen& screen) const {
  return screen.shows_bare_room() ? nullptr : game::play_screen(context_, now);
}

Successor Workbench::update(Time now, const Screen& screen) {
  const bool was_cleared = stage().session().is_cleared();
  if (bench_.update(now)) stale_ = true;
  // A card about a clear has no place over a room that has begun again.
  return was_cleared && !stage().session().is_cleared() ? uncover_room(now, screen) : nullptr;
}

std::optional<world::Cell> Workbench::cell_under_mouse() const {
  if (!mouse_) return std::nullopt;
  const render::Graphics& graphics = context_.graphics;
  int window_width = 1;  // On a HiDPI display, this is not in pixels.
  SDL_GetWindowSize(SDL_RenderGetWindow(graphics.renderer()), &window_width, nullptr);
  const physics::Vec2 point{mouse_->x + 0.5, mouse_->y + 0.5};
  return cell_at(stage().origin() + point * (graphics.size().x / window_width));
}

std::string Workbench::key_hints() const {
  std::string hints = "F3 inspect  ·  F4 step  ·  F5 watch route  ·  ";
  hints += bench_.has_own_clear() ? "F6 save your clear  ·  F7 save route" : "F6 save proof";
  if (context_.playthrough.room_count() > 1) hints += "  ·  PgUp PgDn rooms";
  return hints + "  ·  Right click place  ·  F1 hide";
}

void Workbench::draw(const Screen& screen) {
  stale_ = false;
  render::Graphics& graphics = context_.graphics;
  const auto* const held = dynamic_cast<const HeldScreen*>(&screen);
  std::string mode = held != nullptr ? held->label() : "";
  if (mode.empty() && bench_.is_watching()) mode = "The solver's route   ·   F5: stop";

  if (screen.shows_bare_room()) {
    if (inspecting_) draw_inspector(graphics, stage(), cell_under_mouse());
    if (status().missed) draw_missed(graphics, stage(), *status().missed);
  }
  const bool away = dynamic_cast<const AwayScreen*>(&screen) != nullptr;
  draw_labels(graphics, status(), mode, hinting_ && !away ? key_hints() : "");
  draw_errors(graphics, status().errors);
}

}  // namespace qs::workbench
