#include "editor/shortcuts.hpp"

#include <algorithm>

#include "editor/editor_screens.hpp"

namespace qs::workbench {
namespace {

void take_next_material(Desk& desk, bool forwards) {
  const std::size_t count = materials().size();
  desk.drawing.take_material((desk.drawing.material() + (forwards ? 1 : count - 1)) % count);
}

game::Transition let_go_or_open_menu(Desk& desk) {
  return desk.drawing.cancel() ? game::Transition{} : game::push(menu_screen(desk));
}

void follow_shortcut(Desk& desk, char letter, bool has_shift) {
  if (letter == 'z') has_shift ? desk.redo() : desk.undo();
  if (letter == 'y') desk.redo();
  if (letter == 'a') desk.drawing.select(desk.drawing.plan().tiles.area());
  if (letter == 'c' || letter == 'x') desk.copy();
  if (letter == 'x' && desk.drawing.selection()) desk.delete_selected();
  if (letter == 'v') desk.paste();
  if (letter == 's') desk.notify("Every change is saved as you make it.", Tone::good);
}

game::Transition follow_letter(Desk& desk, char letter, bool has_shift) {
  if (const auto* const facts = std::ranges::find(all_tools, letter, &ToolFacts::key); facts != all_tools.end())
    desk.drawing.take_tool(facts->tool);
  if (letter == 'q' || letter == 'w') take_next_material(desk, letter == 'w');
  if (letter == 'p') return start_trial(desk, has_shift);
  if (letter == 'n') return game::push(notes_screen(desk));
  return letter == 'k' ? game::push(keys_screen(desk, desk.drawing.selected_part())) : game::Transition{};
}

}  // namespace

game::Transition follow_key(Desk& desk, const game::Input& input) {
  const SDL_KeyboardEvent& key = input.event.key;
  const bool has_shift = (key.keysym.mod & KMOD_SHIFT) != 0;
  if (key.repeat == 0 || input.shortcut() == 'z' || input.shortcut() == 'y')
    follow_shortcut(desk, input.shortcut(), has_shift);
  if (input.shortcut() != 0 || (key.keysym.mod & KMOD_ALT) != 0) return {};
  const SDL_Keycode symbol = key.keysym.sym;
  if (symbol == SDLK_PLUS || symbol == SDLK_EQUALS || symbol == SDLK_KP_PLUS) desk.viewport.zoom(1, desk.pointer);
  if (symbol == SDLK_MINUS || symbol == SDLK_KP_MINUS) desk.viewport.zoom(-1, desk.pointer);
  if (key.repeat != 0) return {};
  switch (key.keysym.scancode) {
    case SDL_SCANCODE_0:
    case SDL_SCANCODE_KP_0: desk.viewport.fit(desk.drawing.shown()->bounds().max); return {};
    case SDL_SCANCODE_DELETE: desk.delete_selected(); return {};
    case SDL_SCANCODE_ESCAPE: return let_go_or_open_menu(desk);
    case SDL_SCANCODE_F1: return game::push(help_screen(desk));
    case SDL_SCANCODE_F2: desk.is_leaving = true; return {};
    case SDL_SCANCODE_F5: return start_trial(desk, has_shift);
    default: return follow_letter(desk, input.letter(), has_shift);
  }
}

game::Transition follow_button(Desk& desk, SDL_GameControllerButton button) {
  switch (button) {
    case SDL_CONTROLLER_BUTTON_B: return let_go_or_open_menu(desk);
    case SDL_CONTROLLER_BUTTON_START: return game::push(menu_screen(desk));
    case SDL_CONTROLLER_BUTTON_BACK:
    case SDL_CONTROLLER_BUTTON_LEFTSTICK: return start_trial(desk, button == SDL_CONTROLLER_BUTTON_LEFTSTICK);
    case SDL_CONTROLLER_BUTTON_LEFTSHOULDER:
    case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER:
      take_next_material(desk, button == SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
      return {};
    default: return {};
  }
}

void follow_axis(Desk& desk, const SDL_ControllerAxisEvent& motion, input::Axes& axes) {
  if (motion.axis >= SDL_CONTROLLER_AXIS_MAX) return;
  const auto axis = static_cast<SDL_GameControllerAxis>(motion.axis);
  const int before = axes.direction(axis);
  axes.move(axis, 1.0 * motion.value / SDL_JOYSTICK_AXIS_MAX);
  if (axes.direction(axis) == before || axes.direction(axis) == 0) return;
  if (axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT) desk.undo();
  if (axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) desk.redo();
  if (axis == SDL_CONTROLLER_AXIS_RIGHTY) desk.viewport.zoom(-axes.direction(axis), desk.pointer);
}

}  // namespace qs::workbench
