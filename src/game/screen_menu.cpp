#include "quarterstitch/game/screen_menu.hpp"

namespace qs::game {

void ScreenMenu::offer(const std::vector<Choice>& choices) {
  std::vector<ui::Item> items;
  deeds_.clear();
  for (const Choice& choice : choices) {
    items.push_back(choice.item);
    deeds_.push_back(choice.deed);
  }
  widget_.set_items(std::move(items));
}

Transition ScreenMenu::handle(const Input& input) {
  Transition next = input.change.empty() ? Transition{} : follow(widget_.react(input.change, input.at));
  if (!next && input.pointer) {
    const bool leaves = has_back_label_ && ui::asks_to_go_back(*input.pointer, context_.graphics);
    next = follow(leaves ? ui::Response::back : widget_.point(*input.pointer));
  }
  if (next) widget_.react({.interrupted = true}, input.at);  // It will not see a held key let go.
  return next;
}

Transition ScreenMenu::follow(ui::Response response) {
  using audio::MenuSound;
  if (response == ui::Response::none) return {};
  if (response == ui::Response::back) {
    if (!back_) return {};
    context_.sounds.play(MenuSound::back);
    return back_();
  }
  const bool is_chosen = response == ui::Response::chosen;
  context_.sounds.play(is_chosen ? MenuSound::confirm : MenuSound::move);
  const Deed deed = is_chosen ? deeds_.at(widget_.focus()) : nullptr;  // A copy, since it may replace the menu.
  return deed ? deed() : Transition{};
}

std::string ScreenMenu::hints(std::string back, const ui::Hints& more) const {
  ui::Hints all = widget_.hints(std::move(back));
  all.insert(all.end(), more.begin(), more.end());
  return ui::hint_line(all, context_.controls);
}

}  // namespace qs::game
