#pragma once

#include <vector>

#include "quarterstitch/game/screen.hpp"
#include "quarterstitch/render/graphics.hpp"

namespace qs::game {

/// Screens, each over the one that it goes back to.
class ScreenStack {
 public:
  /// It is not entered until the first transition.
  explicit ScreenStack(ScreenPtr bottom) { screens_.push_back(std::move(bottom)); }
  ~ScreenStack() { pop_to(0); }

  /// Makes a transition, and any that follow from entering. Says whether there was one.
  bool apply(Transition transition, Time now);

  bool handle(const Input& input) { return apply(top().handle(input), input.at); }
  bool update(Time now) { return apply(top().update(now), now); }

  /// The top one, and under an overlay what it lies on.
  void draw(render::Graphics& graphics) const;

  Screen& top() const { return *screens_.back(); }
  bool is_at_bottom() const { return screens_.size() == 1; }

  /// What is being played, or null.
  Run* run() const;

 private:
  /// From the top, since a screen may refer to those under it.
  void pop_to(std::size_t size);

  std::vector<ScreenPtr> screens_;
};

}  // namespace qs::game
