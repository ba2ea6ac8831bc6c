#include "screens/ribbons.hpp"

#include <fmt/core.h>

#include <array>
#include <utility>

#include "quarterstitch/input/prompts.hpp"

namespace qs::game {

namespace {

using render::Tag;
using world::Key;

/// A route may hold a key for one tick, which nobody would see.
constexpr physics::Ticks shortest_glow = physics::to_ticks(0.12);

constexpr std::array<std::string_view, world::all_keys.size()> captions{"Left", "Right", "Up",   "Down",
                                                                        "Jump", "Turn",  "Retry"};

/// Whether a key is held on the tick before `clock`, or was pressed only just before it.
bool is_lit(const world::Route& route, Key key, physics::Ticks clock) {
  bool held = false;
  physics::Ticks pressed_at = -shortest_glow;
  for (const world::KeyChange& change : route) {
    if (change.tick >= clock) break;
    if (change.keys.has(key) && !held) pressed_at = change.tick;
    held = change.keys.has(key);
  }
  return held || clock - pressed_at < shortest_glow;
}

}  // namespace

world::Keys keys_to_show(const world::Route& route) {
  world::Keys keys{Key::left, Key::right, Key::jump, Key::turn};
  for (const world::KeyChange& change : route) keys = keys | change.keys;
  return keys;
}

std::vector<Tag> key_tags(const Context& context, std::string title, world::Keys shown, const Session& session) {
  std::vector<Tag> tags{{Tag::Kind::words, std::move(title), render::accent_ink}};
  for (const Key key : world::all_keys) {
    if (!shown.has(key)) continue;
    std::string text(captions[static_cast<std::size_t>(key)]);
    if (one_shot_keys.has(key))
      text = fmt::format("{}: {}", text, prompt_for(input::action_for(key), context.controls));
    const bool lit = !session.is_cleared() && is_lit(session.script().value(), key, session.current().clock);
    tags.push_back({lit ? Tag::Kind::held_key : Tag::Kind::key, text, lit ? render::text_ink : render::faint_ink});
  }
  return tags;
}

std::vector<Tag> dead_end_tags(const Context& context, review::Remedy remedy) {
  const std::string key = prompt_for(input::Action::retry, context.controls);
  return {
      {Tag::Kind::words, "There seems to be no way on"},
      {Tag::Kind::key,
       remedy == review::Remedy::retry ? fmt::format("{}: retry", key) : fmt::format("Hold {}: restart the room", key),
       render::accent_ink}};
}

}  // namespace qs::game
