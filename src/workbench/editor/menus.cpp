#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "editor/editor_screens.hpp"
#include "quarterstitch/base/numbers.hpp"
#include "quarterstitch/base/text.hpp"
#include "quarterstitch/document/reshape.hpp"
#include "quarterstitch/game/dialogs.hpp"
#include "quarterstitch/game/generated.hpp"
#include "quarterstitch/game/posting.hpp"
#include "quarterstitch/input/prompts.hpp"

namespace qs::workbench {
namespace {

namespace menus {

using document::Axis;
using game::choice_of;
using game::from_above;

constexpr double wide = 860;  // In design units.
constexpr double widest = 1060;

/// A deed that closes its card.
template <class Act>
game::Deed closing(Act act) {
  return [act] {
    act();
    return game::pop();
  };
}

game::Choice size_choice(Desk& desk, Axis axis) {
  const bool is_width = axis == Axis::columns;
  const auto lines = [&desk, axis] { return lines_in(desk.drawing.plan().tiles.area(), axis); };
  const auto resize = [&desk, lines, is_width](const std::string& text) -> std::string {
    const std::optional<double> wanted = parse_number(text);
    if (!wanted || *wanted < 2 || *wanted > world::max_room_side || *wanted != std::floor(*wanted))
      return fmt::format("It must be a whole number from 2 to {}.", world::max_room_side);
    desk.move_side(is_width ? physics::right : physics::up, static_cast<int>(*wanted) - lines());
    return "";
  };
  const game::Question question{.title = is_width ? "Width" : "Height",
                                .note = is_width ? "In tiles. One screen is 32 wide. The right side moves."
                                                 : "In tiles. One screen is 18 high. The top moves.",
                                .text = std::to_string(lines()),
                                .refusal = resize};
  game::Choice choice = choice_of(
      question.title, [&desk, question] { return game::push(game::text_entry_screen(desk.context, question)); },
      question.note);
  choice.item.detail = question.text;
  return choice;
}

std::vector<game::Choice> line_choices(Desk& desk, Axis axis) {
  const bool is_column = axis == Axis::columns;
  const int at = is_column ? desk.last_cell.column : desk.last_cell.row;
  const int lines = lines_in(desk.drawing.plan().tiles.area(), axis);
  const auto changing = [&desk, axis, at](bool inserts) {
    return closing([&desk, axis, at, inserts] {
      desk.reshape([&](document::Document& room) {
        const int now = lines_in(room.tiles().value().area(), axis);  // A save from outside may have changed it.
        if (inserts && at <= now && now < world::max_room_side) insert_lines(room, axis, at);
        if (!inserts && at < now && now > 1) delete_lines(room, axis, at);
      });
    });
  };
  const std::string note = "At the cell that you last pressed. Parts are carried along.";
  return {size_choice(desk, axis),
          choice_of(is_column ? fmt::format("Insert column {}", at) : fmt::format("Insert row {}", at), changing(true),
                    note, lines < world::max_room_side),
          choice_of(is_column ? fmt::format("Delete column {}", at) : fmt::format("Delete row {}", at), changing(false),
                    note, lines > 1)};
}

game::Card shape_card(Desk& desk) {
  game::Card card{"Shape", "", line_choices(desk, Axis::columns), wide, 2};
  card.choices.push_back(choice_of("Mirror", closing([&desk] {
                                     desk.reshape(document::mirror);
                                     desk.notify("A mirrored room is another puzzle, since turns go one way round.",
                                                 Tone::doubtful);
                                   }),
                                   "Left for right. That makes another puzzle, since turns go one way round."));
  std::ranges::copy(line_choices(desk, Axis::rows), std::back_inserter(card.choices));
  card.choices.push_back(choice_of("Rotate", closing([&desk] { desk.rotate(); }),
                                   "A quarter turn clockwise, with gravity and the proof."));
  return card;
}

game::ScreenPtr surprise_screen(Desk& desk) {
  return game::surprise_screen(desk.context, [&desk](const generator::MadeRoom& room) {
    desk.start_from(room);
    return game::pop();
  });
}

game::Card menu_card(Desk& desk) {
  const bool has_selection = desk.drawing.selection().has_value();
  const std::optional<std::size_t> part = desk.drawing.selected_part();
  const auto opening = [&desk](game::ScreenPtr (*screen)(Desk&)) {
    return [&desk, screen] { return game::replace(screen(desk)); };
  };
  std::vector<game::Choice> choices;
  if (desk.file.can_keep_both())
    choices.push_back(choice_of("Keep both", closing([&desk] { desk.keep_both(); }),
                                "Draws again what the last save from outside left out."));
  if (!desk.file.mistakes().empty())
    choices.push_back(choice_of("Save this version", closing([&desk] { desk.restore(); }),
                                "In place of the text that has a mistake, which is kept as a copy."));
  choices.insert(
      choices.end(),
      {choice_of(
           "Play", [&desk] { return from_above(1, start_trial(desk, false)); },
           "From the start. A clear becomes the room's proof."),
       choice_of(
           "Play from here",
           [&desk] {
             desk.pointer = centre_of(desk.last_cell);
             return from_above(1, start_trial(desk, true));
           },
           "From the cell that you last pressed."),
       choice_of(
           "The room", [&desk] { return game::replace(keys_screen(desk, std::nullopt)); },
           "Its name, theme, gravity, par and turns."),
       choice_of("Shape", opening(shape_screen), "Resize, mirror or rotate."),
       choice_of("Surprise me", opening(surprise_screen),
                 "Start afresh from a generated room. Undo brings this one back."),
       choice_of("Notes", opening(notes_screen), "Its mistakes, and what the review has found."),
       choice_of(
           "Share", [&desk] { return from_above(1, share(desk)); }, "Copy a code to paste into a chat."),
       choice_of("Copy", closing([&desk] { desk.copy(); }), "The selected cells, as plain rows.", has_selection),
       choice_of("Paste", closing([&desk] { desk.paste(); }), "Cells from here, or rows from a text editor."),
       choice_of("Delete", closing([&desk] { desk.delete_selected(); }), "The selected cells, or part.",
                 has_selection || part),
       choice_of("Keys and buttons", opening(help_screen), "All that the editor answers to."),
       choice_of("Leave", closing([&desk] { desk.is_leaving = true; }), "Every change is saved as you make it.")});
  return {desk.drawing.plan().name, "", std::move(choices), wide, 2};
}

game::Card notes_card(Desk& desk) {
  game::Card card{"Notes", desk.critic.verdict().text, {}, widest};
  for (const Note& note : desk.critic.notes()) {
    card.choices.push_back(choice_of(fmt::format("{}.  {}", card.choices.size() + 1, note.message.text),
                                     closing([&desk, note] {
                                       desk.notify(note.message.text, note.message.tone);
                                       if (note.cell) desk.point_at(*note.cell);
                                     }),
                                     note.message.text));
    if (note.cell) card.choices.back().item.detail = cell_text(*note.cell);
  }
  card.choices.push_back(choice_of("Close", [] { return game::pop(); }));
  return card;
}

std::string pad_help(const input::Controls& controls) {
  const auto name = [&](SDL_GameControllerButton button) {
    return input::name_of({input::Control::Kind::pad_button, button}, controls.pad_type());
  };
  return fmt::format(
      "The stick or the d-pad moves the cursor. Hold {} to draw, and {} to rub out.\n"
      "{} goes to the tools and the palette, and back. {} and {} take the next tile or part.\n"
      "The left trigger undoes, and the right one redoes. The right stick zooms.\n"
      "{} plays from the start, and a click of the left stick from the cursor.\n{} lets go, and {} opens the menu.",
      name(SDL_CONTROLLER_BUTTON_A), name(SDL_CONTROLLER_BUTTON_X), name(SDL_CONTROLLER_BUTTON_Y),
      name(SDL_CONTROLLER_BUTTON_LEFTSHOULDER), name(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER),
      name(SDL_CONTROLLER_BUTTON_BACK), name(SDL_CONTROLLER_BUTTON_B), name(SDL_CONTROLLER_BUTTON_START));
}

constexpr const char* keyboard_help =
    "The left button draws, and the right one rubs out. The wheel zooms.\n"
    "Drag with the middle button, or with Shift, to pan. Drag a knob on the room's edge to resize it.\n\n"
    "B brush  ·  L line  ·  R rectangle  ·  F fill  ·  E eraser  ·  I picker  ·  S select  ·  Q and W tiles\n"
    "Ctrl+Z undo  ·  Ctrl+Y redo  ·  Ctrl+A, C, X and V as usual  ·  Delete  ·  +, - and 0 zoom\n"
    "P or F5 plays, and with Shift from the pointer  ·  K keys  ·  N notes  ·  Esc lets go, or opens the menu\n\n"
    "With no mouse: the arrows move, Space draws, Backspace rubs out, and Tab goes to the tools.";

}  // namespace menus

}  // namespace

game::ScreenPtr menu_screen(Desk& desk) {
  return game::card_screen(desk.context, [&desk] { return menus::menu_card(desk); });
}
game::ScreenPtr shape_screen(Desk& desk) {
  return game::card_screen(desk.context, [&desk] { return menus::shape_card(desk); });
}
game::ScreenPtr notes_screen(Desk& desk) {
  return game::card_screen(desk.context, [&desk] { return menus::notes_card(desk); });
}

game::ScreenPtr help_screen(Desk& desk) {
  const input::Controls& controls = desk.context.controls;
  return game::card_screen(desk.context, game::Card{"Keys and buttons",
                                                    controls.device() == input::Device::pad ? menus::pad_help(controls)
                                                                                            : menus::keyboard_help,
                                                    {game::choice_of("Close", [] { return game::pop(); })},
                                                    menus::widest});
}

game::Transition share(Desk& desk) {
  desk.save_now();
  return game::copy_code(desk.context, desk.file.path());
}

}  // namespace qs::workbench
