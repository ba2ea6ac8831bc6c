#include "quarterstitch/audio/cues.hpp"

#include "quarterstitch/physics/gravity.hpp"

namespace qs::audio {
namespace {

using world::Event;

/// What is heard often comes in variants, so that it does not wear on the ear.
int variant_count(Event event) {
  if (!world::frequent_events.has(event)) return 1;
  return event == Event::button ? 4 : 3;
}

std::vector<std::string> variants(std::string_view stem, int count) {
  if (count == 1) return {std::string(stem)};
  std::vector<std::string> names;
  for (int variant = 1; variant <= count; ++variant) names.push_back(std::string(stem) + '-' + std::to_string(variant));
  return names;
}

}  // namespace

std::vector<std::string> sound_names(Event event) {
  if (event != Event::turn) return variants(world::name_of(event), variant_count(event));
  std::vector<std::string> names;
  for (const std::string_view direction : physics::direction_names) names.push_back("turn-" + std::string(direction));
  return names;
}

std::vector<std::string> sound_names(MenuSound sound) {
  const bool is_frequent = sound == MenuSound::move || sound == MenuSound::stitch;
  return variants(menu_sound_names[static_cast<std::size_t>(sound)], is_frequent ? 3 : 1);
}

std::vector<std::string> sound_names() {
  std::vector<std::string> all;
  const auto add = [&](const std::vector<std::string>& names) { all.insert(all.end(), names.begin(), names.end()); };
  for (std::size_t index = 0; index < world::event_names.size(); ++index) add(sound_names(static_cast<Event>(index)));
  for (std::size_t index = 0; index < menu_sound_names.size(); ++index) add(sound_names(static_cast<MenuSound>(index)));
  return all;
}

std::string Cues::next(Event event, physics::Vec2 gravity) {
  const std::vector<std::string> names = sound_names(event);
  if (event == Event::turn) return names[physics::direction_index(gravity)];
  return names[times_heard_[static_cast<std::size_t>(event)]++ % names.size()];
}

std::string Cues::next(MenuSound sound) {
  const std::vector<std::string> names = sound_names(sound);
  return names[times_heard_in_menus_[static_cast<std::size_t>(sound)]++ % names.size()];
}

}  // namespace qs::audio
