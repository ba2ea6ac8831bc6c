#include "quarterstitch/game/app.hpp"

#include <algorithm>
#include <utility>

#include "quarterstitch/base/text.hpp"
#include "quarterstitch/game/screens.hpp"
#include "quarterstitch/input/binding_names.hpp"
#include "quarterstitch/ui/pieces.hpp"

namespace qs::game {
namespace {

/// SDL looks for newly plugged pads only when it wakes.
constexpr std::chrono::milliseconds pad_search_interval{250};

double share_of(int volume) { return static_cast<double>(volume) / storage::full_volume; }

std::string fault_text(const std::filesystem::path& room, const Diagnostics& diagnostics) {
  const std::string text = printable(room.filename().string()) + " cannot be played";
  const auto error = std::ranges::find(diagnostics, Severity::error, &Diagnostic::severity);
  if (error == diagnostics.end()) return text + ".";
  const std::string place = " (line " + std::to_string(error->line) + ", column " + std::to_string(error->column) + ")";
  return text + ": " + error->message + (error->line > 0 ? place : "");
}

}  // namespace

App::App(Window& window, Setup setup)
    : window_(window),
      setup_(std::move(setup)),
      profile_(setup_.save_folder, setup_.campaign.rooms(), setup_.data),
      desktop_(window, profile_),
      graphics_(window.renderer(), setup_.data.assets()),
      thumbnails_(graphics_),
      playthrough_(graphics_, setup_.data,
                   [this](Mode mode, const auto& room, const auto& faults) { report_fault(mode, room, faults); }),
      sounds_(setup_.data.assets(), setup_.warnings),
      context_{.graphics = graphics_,
               .thumbnails = thumbnails_,
               .sounds = sounds_,
               .controls = controls_,
               .playthrough = playthrough_,
               .profile = profile_,
               .campaign = setup_.campaign,
               .data = setup_.data,
               .on_clear = [this](const Session& session) { record_clear(session); },
               .toast = [this](std::string message) { toasts_.add(std::move(message)); },
               .apply_settings = [this] { apply_settings(); }} {
  apply_settings();
  for (std::string& fault : input::faults_in(profile_.settings().bindings)) toasts_.add(std::move(fault));
  if (playthrough_.start(Mode::workbench, std::move(setup_.rooms))) {
    screen_ = play_screen(context_, Time::zero());
    if (setup_.extend) extension_ = setup_.extend(context_);
  } else {
    screen_ = title_screen(context_);
  }
}

void App::handle(const SDL_Event& event, Time at) {
  graphics_.handle(event);
  desktop_.handle(event, at);
  switch (event.type) {
    case SDL_QUIT:
      give_up(context_);
      context_.quitting = true;
      break;
    case SDL_WINDOWEVENT: follow_window(event.window, at); break;
    case SDL_DROPFILE: open_dropped(event.drop, at); return;
    case SDL_AUDIODEVICEREMOVED:
      if (event.adevice.iscapture == 0) sounds_.lose_device();
      break;
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET:
    case SDL_KEYMAPCHANGED:  // These two change the prompts.
    case SDL_CONTROLLERDEVICEREMOVED: stale_ = true; break;
    default: break;
  }
  const bool taken = screen_->takes_all_input();
  offer_to_screen(event, at);
  if (extension_ && !taken) show(extension_->handle(event, at, *screen_));
}

void App::offer_to_screen(const SDL_Event& event, Time at) {
  const bool taken = screen_->takes_all_input();
  const input::Change change = controls_.handle(event, screen_->controls_mode());
  stale_ = stale_ || taken;
  if (show(screen_->on_event(event, at)) || taken) return;

  if (!change.empty()) {
    stale_ = true;
    if (change.pressed.has(input::Action::fullscreen)) toggle_fullscreen();
    if (show(screen_->react(change, at))) return;
  }
  if (event.type == SDL_MOUSEMOTION && std::exchange(mouse_arriving_, false)) return;
  if (const auto pointer = ui::pointer_of(event, graphics_)) {
    stale_ = true;
    show(screen_->point(*pointer, at));
  }
}

void App::update(Time now) {
  if (!screen_->is_still()) stale_ = true;  // This update may bring it to rest.
  show(screen_->update(now));
  if (extension_) show(extension_->update(now, *screen_));
  desktop_.update(now, screen_->is_live(), extension_ != nullptr);
  playthrough_.keep_preparing();
  sounds_.follow_device(now);
  sounds_.play_music(playthrough_.music());
  if (const bool keeps = profile_.keeps_progress(); std::exchange(keeps_progress_, keeps) != keeps) stale_ = true;
  for (std::string& message : profile_.take_messages()) toasts_.add(std::move(message));
  if (!minimised_ && toasts_.update(now)) stale_ = true;
}

void App::draw() {
  graphics_.begin_frame();
  screen_->draw();
  if (extension_) extension_->draw(*screen_);
  if (!keeps_progress_ && !extension_ && !screen_->is_live())
    ui::draw_warning(graphics_, "Progress is not being saved");
  if (!toasts_.showing().empty()) ui::draw_toast(graphics_, toasts_.showing());
  SDL_RenderFlush(window_.renderer());
  stale_ = false;
}

bool App::can_draw() {
  constexpr int most_put_off = 6;  // On a busy machine the other threads may get no turn.
  frames_put_off_ = screen_->can_be_drawn() || frames_put_off_ == most_put_off ? 0 : frames_put_off_ + 1;
  return frames_put_off_ == 0;
}

bool App::wants_frame() const {
  return !minimised_ && (stale_ || !screen_->is_still() || (extension_ && extension_->wants_frame()));
}

std::chrono::milliseconds App::longest_sleep() const {
  return extension_ ? Extension::wake_interval : pad_search_interval;
}

bool App::show(Successor successor) {
  if (!successor) return false;
  screen_ = std::move(successor);
  if (playthrough_.mode() != Mode::workbench) extension_.reset();
  stale_ = true;
  return true;
}

void App::follow_window(const SDL_WindowEvent& event, Time at) {
  stale_ = true;
  switch (event.event) {
    case SDL_WINDOWEVENT_MINIMIZED:
      minimised_ = true;
      show(screen_->react({.pressed = {}, .released = {}, .interrupted = true}, at));
      break;
    case SDL_WINDOWEVENT_ENTER: mouse_arriving_ = true; break;
    case SDL_WINDOWEVENT_RESTORED:
    case SDL_WINDOWEVENT_MAXIMIZED:
    case SDL_WINDOWEVENT_SHOWN:
    case SDL_WINDOWEVENT_FOCUS_GAINED: minimised_ = false; break;
    default: break;
  }
}

void App::open_dropped(const SDL_DropEvent& drop, Time at) { show(start_file(context_, take_sdl_path(drop.file), at)); }

void App::toggle_fullscreen() {
  storage::Settings settings = profile_.settings();
  settings.fullscreen = !window_.is_fullscreen();
  profile_.set_settings(std::move(settings));
  apply_settings();
}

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

void App::record_clear(const Session& session) {
  context_.last_clear.reset();
  if (playthrough_.keeps_records()) {
    context_.last_clear = profile_.record_clear(playthrough_.file(), session.room().plan(), session.current(),
                                                session.recording(), session.is_assisted());
  }
  setup_.on_clear(session);
  if (extension_) extension_->on_clear(session);
}

void App::report_fault(Mode mode, const std::filesystem::path& room, const Diagnostics& diagnostics) {
  print(setup_.warnings, diagnostics);
  toasts_.add(fault_text(room, diagnostics));
  // Or it would keep the next room locked, and Continue would lead to it for ever.
  if (mode == Mode::campaign && profile_.is_open(room)) profile_.skip(room);
}

}  // namespace qs::game
