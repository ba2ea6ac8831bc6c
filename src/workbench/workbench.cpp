#include "quarterstitch/workbench/workbench.hpp"

#include <fmt/core.h>

#include <utility>

#include "overlay/overlay.hpp"
#include "quarterstitch/base/text.hpp"
#include "quarterstitch/game/screens.hpp"
#include "quarterstitch/game/ways_in.hpp"
#include "quarterstitch/render/marks.hpp"
#include "quarterstitch/ui/pieces.hpp"

namespace qs::workbench {

namespace {

constexpr double under_the_dial = 88;  // In design units.

}  // namespace

Workbench::Workbench(game::Context& context, std::unique_ptr<game::Run> run)
    : context_(context), run_(*run), screens_(game::play_screen(context, std::move(run))), live_(context, run_) {
  run_.listen([this](const game::Session& session) { live_.on_clear(session); });
}

std::string_view Workbench::name() const {
  if (hold_ == Hold::none) return screens_.top().name();
  return hold_ == Hold::away ? "away" : "stepping";
}

game::Transition Workbench::enter(Time now) {
  show_room(Hold::none, now);
  return {};
}

void Workbench::show_room(Hold hold, Time now, input::Change carried) {
  hold_ = hold;
  tapped_ = {};
  stale_ = true;
  game::Transition to_play = game::unwind();
  to_play.carried = carried;
  screens_.apply(std::move(to_play), now);
}

void Workbench::uncover_room(Time now) {
  if (!screens_.is_at_bottom()) show_room(Hold::none, now);
}

game::Transition Workbench::handle(const game::Input& input) {
  const bool is_taken = takes_all_input();
  const SDL_Event& event = input.event;
  if (!is_taken && event.type == SDL_KEYDOWN && event.key.keysym.scancode == SDL_SCANCODE_F2 && event.key.repeat == 0 &&
      (event.key.keysym.mod & KMOD_ALT) == 0)
    return game::push(context_.open_editor(context_, run_.file()));
  pass_on(input);
  if (!is_taken) take_own(input.event, input.at);
  return {};
}

void Workbench::pass_on(const game::Input& input) {
  switch (hold_) {
    case Hold::none: stale_ = screens_.handle(input) || stale_; break;
    case Hold::away:
      if (const auto waking = game::waking_part(input.change)) show_room(Hold::none, input.at, *waking);
      break;
    case Hold::stepping:
      tapped_ = input.change.interrupted ? input::Actions{} : tapped_ | input.change.pressed;
      if (input.has(input::Action::pause)) show_room(Hold::none, input.at);
  }
}

void Workbench::take_own(const SDL_Event& event, Time at) {
  if (event.type == SDL_KEYDOWN) press(event.key, at);
  if (event.type == SDL_WINDOWEVENT) follow_window(event.window, at);
  if (event.type == SDL_MOUSEMOTION) {
    mouse_ = {event.motion.x, event.motion.y};
    stale_ = stale_ || inspecting_;
  }
  if (event.type == SDL_MOUSEBUTTONDOWN && event.button.button == SDL_BUTTON_RIGHT) {
    mouse_ = {event.button.x, event.button.y};
    stale_ = true;
    follow_files(at);
    if (live_.put_runner(*cell_under_mouse())) uncover_room(at);
  }
}

void Workbench::press(const SDL_KeyboardEvent& key, Time at) {
  if (key.repeat != 0 && key.keysym.scancode != SDL_SCANCODE_F4) return;
  if ((key.keysym.mod & KMOD_ALT) != 0) return;  // Alt+F4 is the desktop's.
  stale_ = true;
  follow_files(at);  // The key before may have changed the room.
  switch (key.keysym.scancode) {
    case SDL_SCANCODE_F1: hinting_ = !hinting_; break;
    case SDL_SCANCODE_F3:
      inspecting_ = !inspecting_;
      if (!inspecting_ && hold_ == Hold::stepping) show_room(Hold::none, at);
      break;
    case SDL_SCANCODE_F4: return step(at);
    case SDL_SCANCODE_F5: return toggle_watching(at);
    case SDL_SCANCODE_F6: return live_.save_proof();
    case SDL_SCANCODE_F7: return live_.save_solvers_proof();
    case SDL_SCANCODE_F8: showing_attempts_ = !showing_attempts_; break;
    case SDL_SCANCODE_PAGEUP: return skip_rooms(-1, at);
    case SDL_SCANCODE_PAGEDOWN: return skip_rooms(1, at);
    default: break;
  }
}

/// One tick, with the keys that are held and those tapped since the last.
void Workbench::step(Time at) {
  inspecting_ = true;
  if (hold_ != Hold::stepping) return show_room(Hold::stepping, at);
  run_.stage().start();
  run_.tick(input::keys_of(context_.controls.held() | std::exchange(tapped_, {})));
}

void Workbench::toggle_watching(Time at) {
  if (live_.is_watching()) {
    live_.stop_watching();
    uncover_room(at);
  } else if (live_.start_watching() && hold_ != Hold::stepping) {
    show_room(Hold::none, at);
  }
}

void Workbench::skip_rooms(int by, Time at) {
  const int count = run_.room_count();
  if (count == 1) return;
  run_.go_to((run_.room_number() - 1 + by + count) % count + 1);
  uncover_room(at);
}

void Workbench::follow_window(const SDL_WindowEvent& event, Time at) {
  if (event.event == SDL_WINDOWEVENT_LEAVE) mouse_.reset();
  const bool is_gone = event.event == SDL_WINDOWEVENT_FOCUS_LOST || event.event == SDL_WINDOWEVENT_MINIMIZED;
  if (is_gone && hold_ != Hold::stepping) show_room(Hold::away, at);
}

game::Transition Workbench::update(Time now) {
  if (hold_ == Hold::none && screens_.update(now)) stale_ = true;
  follow_files(now);
  return {};
}

void Workbench::follow_files(Time now) {
  const bool was_cleared = run_.session().is_cleared();
  if (live_.update(now)) stale_ = true;
  // A card about a clear has no place over a room that has begun again.
  if (was_cleared && !run_.session().is_cleared()) uncover_room(now);
}

std::optional<world::Cell> Workbench::cell_under_mouse() const {
  if (!mouse_) return std::nullopt;
  return cell_at(run_.stage().origin() + ui::place_of(*mouse_, context_.graphics));
}

std::string Workbench::mode_label() const {
  if (hold_ == Hold::away) return "Paused: move to play on";
  if (hold_ == Hold::stepping)
    return fmt::format("F4: one tick   ·   {}", ui::hint_line({{input::Action::pause, "run"}}, context_.controls));
  if (live_.is_watching()) return "The solver's route   ·   F5: stop";
  if (!showing_attempts_) return "";
  if (const std::optional<Difficulty>& difficulty = status().difficulty)
    return fmt::format("{:.0f}% of attempts clear: blue did, orange failed   ·   F8: hide",
                       100 * difficulty->clear_rate);
  return live_.is_appraising() ? "The model player is trying the room…" : "The model player has no route to try";
}

std::string Workbench::key_hints() const {
  std::vector<std::string> hints{"F2 edit", "F3 inspect", "F4 step", "F5 watch"};
  hints.emplace_back(live_.has_own_clear() ? "F6 save your clear" : "F6 save proof");
  if (live_.has_own_clear()) hints.emplace_back("F7 save route");
  hints.emplace_back("F8 attempts");
  if (run_.room_count() > 1) hints.emplace_back("PgUp PgDn rooms");
  hints.insert(hints.end(), {"Right click place", "F1 hide"});
  return joined(hints, "  ·  ");
}

void Workbench::draw() {
  stale_ = false;
  render::Graphics& graphics = context_.graphics;
  if (hold_ == Hold::none) {
    screens_.top().draw();
  } else {
    run_.draw();
  }
  if (screens_.is_at_bottom()) {
    if (showing_attempts_ && live_.attempts() != nullptr) live_.attempts()->draw(graphics, run_.stage().origin());
    if (inspecting_) draw_inspector(graphics, run_.stage(), cell_under_mouse());
    if (status().missed) draw_missed(graphics, run_.stage(), *status().missed);
    render::draw_flaws(graphics, status().flaws, run_.stage().origin());
    if (hinting_ && !status().flaws.empty()) render::draw_flaw_list(graphics, status().flaws, under_the_dial);
  }
  const bool has_its_own_labels = !screens_.is_at_bottom() && screens_.top().controls_mode() == input::Mode::play;
  if (!has_its_own_labels)
    draw_labels(graphics, status(), mode_label(), hinting_ && hold_ != Hold::away ? key_hints() : "",
                !screens_.is_at_bottom());
  draw_errors(graphics, status().errors);
}

}  // namespace qs::workbench
