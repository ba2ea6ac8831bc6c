#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "quarterstitch/base/text.hpp"
#include "quarterstitch/game/dialogs.hpp"
#include "quarterstitch/game/room_loading.hpp"

namespace qs::game {
namespace {

class CardScreen final : public Screen {
 public:
  CardScreen(Context& context, std::function<Card()> make)
      : context_(context), make_(std::move(make)), menu_(ScreenMenu::on_page(context)) {}

  std::string_view name() const override { return "card"; }
  bool is_overlay() const override { return true; }
  ScreenMenu* menu() override { return &menu_; }

  Transition enter(Time /*now*/) override {
    remake();
    return {};
  }

  Transition handle(const Input& input) override {
    Transition next = menu_.handle(input);
    const bool ends_click = input.pointer && input.pointer->kind == input::Pointer::Kind::release;
    const bool may_have_chosen =
        input.has(input::Action::confirm) || input.has(input::Action::left) || input.has(input::Action::right);
    if (!next && (ends_click || may_have_chosen)) remake();
    return next;
  }

  void draw() override {
    ui::draw_message_card(context_.graphics, menu_.widget(), card_.title, card_.text, menu_.hints(), card_.width);
  }

 private:
  void remake() {
    card_ = make_();
    menu_.widget().set_columns(card_.columns);
    menu_.offer(card_.choices);
  }

  Context& context_;
  std::function<Card()> make_;
  Card card_;
  ScreenMenu menu_;
};

}  // namespace

ScreenPtr card_screen(Context& context, std::function<Card()> make) {
  return std::make_unique<CardScreen>(context, std::move(make));
}

ScreenPtr card_screen(Context& context, Card card) {
  return card_screen(context, [card = std::move(card)] { return card; });
}

Choice choice_of(std::string label, Deed deed, std::string note, bool enabled) {
  Choice choice{ui::button(std::move(label), {}, std::move(note)), std::move(deed)};
  choice.item.enabled = enabled;
  return choice;
}

ScreenPtr errors_screen(Context& context, std::string title, const Diagnostics& diagnostics,
                        std::vector<Choice> remedies) {
  constexpr std::size_t most_told = 3;
  constexpr double width = 860;
  print(context.terminal, diagnostics);
  const Diagnostics errors = errors_of(diagnostics);
  std::vector<std::string> lines;
  for (std::size_t index = 0; index < std::min(errors.size(), most_told); ++index)
    lines.push_back(brief_text(errors[index]));
  if (errors.size() > most_told) lines.push_back(fmt::format("and {} more", errors.size() - most_told));
  remedies.push_back(choice_of("Close", [] { return pop(); }));
  return card_screen(context, Card{std::move(title), joined(lines, "\n"), std::move(remedies), width});
}

}  // namespace qs::game
