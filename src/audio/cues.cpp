#include "quarterstitch/audio/cues.hpp"

#include "quarterstitch/physics/gravity.hpp"

namespace qs::audio {
namespace {

using world::Event;

/// What is heard often comes in variants, so that it does not wear on the ear.
int variant_count(Event event) {
  switch (event) {
    case Event::jump:
    case Event::land:
    case Event::patch_fray:
    case Event::patch_gone:
    case Event::thud:
    case Event::splash: return 3;
    case Event::button: return 4;
    default: return 1;
  }
}

}  // namespace

std::vector<std::string> sound_names(Event event) {
  const std::string stem(world::name_of(event));
  std::vector<std::string> names;
  if (event == Event::turn) {
    for (const std::string_view direction : physics::direction_names) {
      names.push_back(stem + '-' + std::string(direction));
    }
  } else if (const int count = variant_count(event); count > 1) {
    for (int variant = 1; variant <= count; ++variant) names.push_back(stem + '-' + std::to_string(variant));
  } else {
    names.push_back(stem);
  }
  return names;
}

std::vector<std::string> sound_names() {
  std::vector<std::string> all;
  for (std::size_t index = 0; index < world::event_names.size(); ++index) {
    const std::vector<std::string> names = sound_names(static_cast<Event>(index));
    all.insert(all.end(), names.begin(), names.end());
  }
  return all;
}

std::string Cues::next(Event event, physics::Vec2 gravity) {
  const std::vector<std::string> names = sound_names(event);
  if (event == Event::turn) return names[physics::direction_index(gravity)];
  return names[times_heard_[static_cast<std::size_t>(event)]++ % names.size()];
}

}  // namespace qs::audio
