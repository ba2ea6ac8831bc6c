#pragma once

#include <array>
#include <string_view>

#include "quarterstitch/storage/settings.hpp"

// Every setting but the bindings, with its key in the file. Reading, writing and merging all go by these tables.
namespace qs::storage {

template <class Value>
struct SettingKey {
  std::string_view key;
  Value Settings::*member;
};

struct NumberKey {
  std::string_view key;
  int Settings::*member;
  int least;
  int most;
};

inline constexpr auto number_keys = std::to_array<NumberKey>({
    {"music_volume", &Settings::music_volume, 0, full_volume},
    {"effects_volume", &Settings::effects_volume, 0, full_volume},
    {"speed", &Settings::speed, slowest_speed, full_speed},
    {"window_width", &Settings::window_width, 0, longest_window_side},
    {"window_height", &Settings::window_height, 0, longest_window_side},
});

inline constexpr auto switch_keys = std::to_array<SettingKey<bool>>({
    {"mute", &Settings::mute},
    {"fullscreen", &Settings::fullscreen},
    {"maximised", &Settings::maximised},
    {"no_unravelling", &Settings::no_unravelling},
    {"shake", &Settings::shake},
    {"flashes", &Settings::flashes},
    {"backdrop_motion", &Settings::backdrop_motion},
    {"high_contrast", &Settings::high_contrast},
    {"turn_cue", &Settings::turn_cue},
    {"race_ghost", &Settings::race_ghost},
    {"rumble", &Settings::rumble},
    {"queue_turns", &Settings::queue_turns},
});

inline constexpr auto name_keys = std::to_array<SettingKey<std::string>>({
    {"practice_feel", &Settings::practice_feel},
    {"doll", &Settings::doll},
    {"trail", &Settings::trail},
});

}  // namespace qs::storage
