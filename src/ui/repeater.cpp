#include "quarterstitch/ui/repeater.hpp"

namespace qs::ui {
namespace {

constexpr std::chrono::milliseconds first_delay{380};
constexpr std::chrono::milliseconds interval{90};

}  // namespace

std::optional<input::Action> Repeater::react(const input::Change& change, input::Time at) {
  using input::Action;
  if (change.interrupted || !change.pressed.empty() || (held_ && change.released.has(*held_))) held_.reset();
  for (const Action direction : {Action::up, Action::down, Action::left, Action::right}) {
    if (!change.pressed.has(direction)) continue;
    held_ = direction;
    due_ = at + first_delay;
    return direction;
  }
  return std::nullopt;
}

std::optional<input::Action> Repeater::update(input::Time now) {
  if (!held_ || now < due_) return std::nullopt;
  due_ = now + interval;
  return held_;
}

}  // namespace qs::ui
