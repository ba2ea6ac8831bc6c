#include "quarterstitch/game/app.hpp"

#include <algorithm>
#include <utility>

#include "quarterstitch/game/posting.hpp"
#include "quarterstitch/game/screens.hpp"
#include "quarterstitch/game/ways_in.hpp"
#include "quarterstitch/input/binding_names.hpp"
#include "quarterstitch/sharing/code.hpp"
#include "quarterstitch/ui/pieces.hpp"

namespace qs::game {
namespace {

double share_of(int volume) { return static_cast<double>(volume) / storage::full_volume; }

}  // namespace

App::App(Window& window, Setup setup)
    : window_(window),
      setup_(std::move(setup)),
      profile_(setup_.save_folder, setup_.campaign, setup_.data),
      desktop_(window, profile_),
      graphics_(window.renderer(), setup_.data.assets()),
      thumbnails_(graphics_),
      sounds_(setup_.data.assets(), setup_.warnings),
      context_{.graphics = graphics_,
               .thumbnails = thumbnails_,
               .adviser = adviser_,
               .tailor = tailor_,
               .sounds = sounds_,
               .controls = controls_,
               .profile = profile_,
               .campaign = setup_.campaign,
               .data = setup_.data,
               .terminal = setup_.warnings,
               .on_clear = setup_.on_clear,
               .open_editor = setup_.open_editor,
               .today = setup_.today,
               .toast = [this](std::string message) { toasts_.add(std::move(message)); },
               .apply_settings = [this] { apply_settings(); }},
      screens_(title_screen(context_)) {
  apply_settings();
  for (std::string& fault : input::faults_in(profile_.settings().bindings)) toasts_.add(std::move(fault));
  screens_.apply(unwind(setup_.first_screen ? setup_.first_screen(context_) : nullptr), Time::zero());
}

void App::handle(const SDL_Event& event, Time at) {
  graphics_.handle(event);
  desktop_.handle(event, at);
  switch (event.type) {
    case SDL_QUIT:
      if (Run* const run = screens_.run()) run->give_up();
      context_.quitting = true;
      break;
    case SDL_WINDOWEVENT: follow_window(event.window); break;
    case SDL_DROPFILE:
      stale_ = screens_.apply(take_drop(context_, take_sdl_path(event.drop.file)), at) || stale_;
      return;
    case SDL_DROPTEXT:
      stale_ = screens_.apply(bring_in_code(context_, take_sdl_text(event.drop.file)), at) || stale_;
      return;
    case SDL_AUDIODEVICEREMOVED:
      if (event.adevice.iscapture == 0) sounds_.lose_device();
      break;
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET:
    case SDL_KEYMAPCHANGED:  // These two change the prompts.
    case SDL_CONTROLLERDEVICEREMOVED: stale_ = true; break;
    default: break;
  }
  const bool is_taken = screen().takes_all_input();
  const Input input = input_of(event, at);
  if (input.has(input::Action::fullscreen)) toggle_fullscreen();
  const bool is_played = screen().is_live() && !input.change.empty();  // A player may have bound both keys.
  if (input.shortcut() == 'v' && event.key.repeat == 0 && !is_taken && !is_played) {
    const std::string text = clipboard_text();
    if (!screen().takes_pastes() || sharing::has_code(text)) {
      stale_ = screens_.apply(bring_in_code(context_, text), at) || stale_;
      return;
    }
  }
  stale_ = screens_.handle(input) || stale_ || is_taken || input.pointer || !input.change.empty();
}

Input App::input_of(const SDL_Event& event, Time at) {
  Input input{event, controls_.handle(event, screen().controls_mode()), ui::pointer_of(event, graphics_), at};
  if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_MINIMIZED) input.change.interrupted = true;
  if (event.type == SDL_MOUSEMOTION && std::exchange(mouse_arriving_, false)) input.pointer.reset();
  if (screen().takes_all_input()) input.change = {};
  return input;
}

void App::update(Time now) {
  if (!screen().is_still()) stale_ = true;  // This update may bring it to rest.
  if (screens_.update(now)) stale_ = true;
  const Run* const run = screens_.run();
  desktop_.update(now, screen().is_live(), run != nullptr && run->rules().needs_pointer);
  sounds_.follow_device(now);
  sounds_.follow_music(now);
  if (run != nullptr) run->keep_preparing();
  if (const std::optional<std::string> tune = screen().tune()) {
    sounds_.play_music(*tune);
  } else if (run != nullptr) {
    sounds_.play_music(run->music());
  }
  if (const bool keeps = profile_.keeps_progress(); std::exchange(keeps_progress_, keeps) != keeps) stale_ = true;
  for (std::string& message : profile_.take_messages()) toasts_.add(std::move(message));
  if (!minimised_ && toasts_.update(now)) stale_ = true;
}

void App::draw() {
  graphics_.begin_frame();
  screens_.draw(graphics_);
  const bool is_for_keeps = screens_.run() == nullptr || screens_.run()->rules().keeps_records;
  if (!keeps_progress_ && is_for_keeps && !screen().is_live())
    ui::draw_warning(graphics_, "Progress is not being saved");
  if (!toasts_.showing().empty()) ui::draw_toast(graphics_, toasts_.showing());
  SDL_RenderFlush(window_.renderer());
  stale_ = false;
}

bool App::can_draw() {
  constexpr int most_put_off = 6;  // On a busy machine the other threads may get no turn.
  frames_put_off_ = screen().can_be_drawn() || frames_put_off_ == most_put_off ? 0 : frames_put_off_ + 1;
  return frames_put_off_ == 0;
}

bool App::wants_frame() const { return !minimised_ && (stale_ || !screen().is_still()); }

std::chrono::milliseconds App::longest_sleep() const { return screen().longest_sleep(); }

void App::follow_window(const SDL_WindowEvent& event) {
  stale_ = true;
  switch (event.event) {
    case SDL_WINDOWEVENT_MINIMIZED: minimised_ = true; break;
    case SDL_WINDOWEVENT_ENTER: mouse_arriving_ = true; break;
    case SDL_WINDOWEVENT_RESTORED:
    case SDL_WINDOWEVENT_MAXIMIZED:
    case SDL_WINDOWEVENT_SHOWN:
    case SDL_WINDOWEVENT_FOCUS_GAINED: minimised_ = false; break;
    default: break;
  }
}

void App::toggle_fullscreen() { context_.set(&storage::Settings::fullscreen, !window_.is_fullscreen()); }

void App::apply_settings() {
  const storage::Settings& settings = profile_.settings();
  sounds_.set_music_volume(share_of(settings.music_volume));
  sounds_.set_effects_volume(share_of(settings.effects_volume));
  sounds_.set_muted(settings.mute);
  graphics_.set_look(profile_.look());
  controls_.set_bindings(input::bindings_from(settings.bindings));
  desktop_.set_fullscreen(settings.fullscreen);
  stale_ = true;
}

}  // namespace qs::game
