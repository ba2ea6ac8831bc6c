#include "quarterstitch/game/screen.hpp"

#include "quarterstitch/game/screen_menu.hpp"

namespace qs::game {

Transition Screen::handle(const Input& input) { return menu() != nullptr ? menu()->handle(input) : Transition{}; }

Transition Screen::update(Time now) { return menu() != nullptr ? menu()->update(now) : Transition{}; }

bool Screen::is_still() { return menu() == nullptr || menu()->widget().is_still(); }

}  // namespace qs::game
