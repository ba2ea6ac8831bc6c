#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <iosfwd>
#include <memory>
#include <string>
#include <vector>

#include "quarterstitch/audio/sound_player.hpp"
#include "quarterstitch/formats/campaign.hpp"
#include "quarterstitch/formats/data_folder.hpp"
#include "quarterstitch/game/profile.hpp"
#include "quarterstitch/game/session.hpp"
#include "quarterstitch/game/tailor.hpp"
#include "quarterstitch/input/controls.hpp"
#include "quarterstitch/jobs/workers.hpp"
#include "quarterstitch/render/graphics.hpp"
#include "quarterstitch/render/thumbnails.hpp"
#include "quarterstitch/render/wording.hpp"

namespace qs::game {

/// Is told of each clear, on the tick that it happens.
using ClearListener = std::function<void(const Session&)>;

class Screen;
struct Context;

/// Makes the editor's screen for a room's file. It gives null, after a toast, if that cannot be drawn in.
using EditorOpener = std::function<std::unique_ptr<Screen>(Context&, const std::filesystem::path&)>;

/// What every screen works with. It outlives them all.
struct Context {
  render::Graphics& graphics;
  render::Thumbnails& thumbnails;  ///< Not a screen's own, or leaving it would wait for the one being painted.
  jobs::Workers& adviser;          ///< For hints and dead ends, and for the same reason.
  Tailor& tailor;                  ///< Likewise.
  audio::SoundPlayer& sounds;
  const input::Controls& controls;
  Profile& profile;
  const formats::Campaign& campaign;  ///< The game's own, whatever is being played.
  const formats::DataFolder& data;
  std::ostream& terminal;
  ClearListener on_clear;
  EditorOpener open_editor;
  std::function<std::chrono::sys_days()> today;  ///< Where the player is.

  /// Shows a message for a few seconds, over whichever screen is showing.
  std::function<void(std::string)> toast;

  /// Puts the profile's settings into effect: volumes, look, fullscreen and bindings.
  std::function<void()> apply_settings;

  bool quitting = false;

  /// Saves one setting, and puts it into effect.
  template <class Value>
  void set(Value storage::Settings::*setting, Value value) const {
    storage::Settings settings = profile.settings();
    settings.*setting = std::move(value);
    profile.set_settings(std::move(settings));
    apply_settings();
  }

  /// A toast for each badge just won, where there is no card to show it on.
  void announce(const std::vector<std::size_t>& badges) const;

  /// What signs show for the keys, on the device in use.
  render::KeyNames key_names() const;
};

}  // namespace qs::game
