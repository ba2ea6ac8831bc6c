#include "screens/coaching.hpp"

#include <fmt/core.h>

#include <utility>

#include "quarterstitch/base/text.hpp"
#include "quarterstitch/input/prompts.hpp"

namespace qs::game {

Coach::Room coaching_in(const Context& context, const Run& run) {
  if (!run.rules().is_campaign) return Coach::Room::none;
  const int rooms = static_cast<int>(context.campaign.chapters.front().rooms.size());
  if (run.room_number() > rooms) return Coach::Room::none;
  if (context.profile.record(run.file()).stars.cleared && !Coach::is_recalled(context.profile))
    return Coach::Room::none;
  if (run.room_number() == 1) return Coach::Room::first;
  return run.room_number() == rooms ? Coach::Room::last : Coach::Room::middle;
}

render::Prompt prompt_of(const Context& context, Lesson lesson, const world::State& state) {
  using input::Action;
  const auto key = [&](Action action) { return prompt_for(action, context.controls); };
  const std::string way_out = has_control(Action::hint, context.controls)
                                  ? fmt::format("{}: no more coaching", key(Action::hint))
                                  : fmt::format("{}, then How to play: no more coaching", key(Action::pause));
  const auto prompt = [&](std::vector<std::string> keys, std::string move, std::string reason) {
    return render::Prompt{std::move(keys), std::move(move), std::move(reason), way_out,
                          is_a_turn(lesson) ? std::optional(physics::turned(state.runner.gravity)) : std::nullopt};
  };
  switch (lesson) {
    case Lesson::run: return prompt({key(Action::right)}, "Run", "Find every button, and the zipper opens.");
    case Lesson::jump: return prompt({key(Action::jump)}, "Jump", "Hold it to go higher.");
    case Lesson::turn:
      return prompt({key(Action::turn)}, "Turn gravity", "You will fall the way that the orange arrow points.");
    case Lesson::wall: return prompt({key(Action::up), key(Action::down)}, "Run on the wall", "It is your floor now.");
    case Lesson::upright:
      return prompt({key(Action::turn)}, "Turn again",
                    counted(turns_to_upright(state), "{} more, and you are the right way up.",
                            "Turns go one way round: {} more bring you upright."));
    case Lesson::air_turn: break;
  }
  return prompt({key(Action::turn)}, "Turn in the air", "You keep your speed, so the drop bends into a dive.");
}

}  // namespace qs::game
