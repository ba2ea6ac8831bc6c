#pragma once

#include <functional>
#include <string>
#include <vector>

#include "quarterstitch/game/context.hpp"
#include "quarterstitch/game/screen.hpp"
#include "quarterstitch/ui/menu.hpp"

namespace qs::game {

using Deed = std::function<Transition()>;

/// A menu item, and what choosing it does.
struct Choice {
  ui::Item item;
  Deed deed = nullptr;  ///< Left out, the screen stays.
};

/// A screen's menu: it takes the input, makes the sounds, and says where each choice leads.
class ScreenMenu {
 public:
  /// For one over a room. `back` is what going back does, if anything.
  static ScreenMenu on_card(Context& context, Deed back) { return {context, std::move(back), false}; }

  /// For one on a whole page, which has a "Back" label. Going back pops it.
  static ScreenMenu on_page(Context& context) {
    return {context, [] { return pop(); }, true};
  }

  /// The focus stays where it is. A choice's own deed may call it.
  void offer(const std::vector<Choice>& choices);

  Transition handle(const Input& input);
  Transition update(Time now) { return follow(widget_.update(now)); }

  ui::Menu& widget() { return widget_; }

  /// What the keys do just now, on one line. With no `back`, that hint is left out.
  std::string hints(std::string back = "back", const ui::Hints& more = {}) const;

 private:
  ScreenMenu(Context& context, Deed back, bool has_back_label)
      : context_(context), back_(std::move(back)), has_back_label_(has_back_label) {}

  Transition follow(ui::Response response);

  Context& context_;
  Deed back_;
  bool has_back_label_;
  ui::Menu widget_;
  std::vector<Deed> deeds_;
};

}  // namespace qs::game
