#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "quarterstitch/base/text.hpp"
#include "quarterstitch/game/dialogs.hpp"
#include "quarterstitch/game/window.hpp"
#include "quarterstitch/input/prompts.hpp"
#include "quarterstitch/render/widgets.hpp"
#include "quarterstitch/ui/neighbours.hpp"
#include "quarterstitch/ui/pieces.hpp"
#include "quarterstitch/ui/repeater.hpp"
#include "quarterstitch/ui/text_field.hpp"

namespace qs::game {
namespace {

namespace text_entry {

using input::Action;
using physics::Box;
using physics::Vec2;

constexpr std::array<std::string_view, 4> lower_rows{"1234567890-.", "qwertyuiop{}", "asdfghjkl',:", "zxcvbnm!?()&"};
constexpr std::array<std::string_view, 4> upper_rows{"1234567890+.", "QWERTYUIOP<>", "ASDFGHJKL\",;", "ZXCVBNM#*/_="};

// In design units; places are from the top left of the card's content.
constexpr Vec2 content_size{792, 408};
constexpr Box field_box{{0, 0}, {792, 56}};
constexpr Vec2 note_place{396, 88};
constexpr Vec2 first_key{0, 126};
constexpr Vec2 key_pitch{66, 56};
constexpr Vec2 key_gap{6, 6};
constexpr double field_margin = 20;
constexpr std::size_t letters_in_view = 48;
constexpr std::uint32_t selection_tape = 0xbfe3dc;
constexpr std::uint32_t refusal_ink = 0xb23a32;
constexpr render::TextStyle field_style{.size = 24, .align = render::Align::left, .wrap = 752};

/// Has the system send text, and not only keys, while it lives.
struct Typing {
  Typing() { SDL_StartTextInput(); }
  ~Typing() { SDL_StopTextInput(); }
  Typing(const Typing&) = delete;
  Typing& operator=(const Typing&) = delete;
};

class TextEntryScreen final : public Screen {
 public:
  TextEntryScreen(Context& context, Question question)
      : context_(context), question_(std::move(question)), field_(question_.text), focus_(keys().size() - 1) {}

  std::string_view name() const override { return "text entry"; }
  bool is_overlay() const override { return true; }
  bool takes_pastes() const override { return true; }
  bool is_still() override { return !has_news_ && repeater_.is_still(); }

  Transition enter(Time /*now*/) override {
    typing_.reset();  // A text entry that this one replaced has stopped it.
    typing_.emplace();
    return {};
  }

  Transition handle(const Input& input) override {
    if (input.event.type == SDL_TEXTINPUT) type(input.event.text.text);
    if (input.event.type == SDL_KEYDOWN) return press(input);
    if (input.pointer) return point(*input.pointer);
    if (!input.is_from_pad() && !input.change.interrupted) return {};
    move_focus(repeater_.react(input.change, input.at));
    if (input.has(Action::back)) return pop();
    if (input.has(Action::pause)) return finish();
    if (input.has(Action::turn)) field_.erase(false);
    return input.has(Action::confirm) ? keys()[focus_].deed() : Transition{};
  }

  Transition update(Time now) override {
    move_focus(repeater_.update(now));
    return {};
  }

  void draw() override {
    has_news_ = false;
    render::Graphics& graphics = context_.graphics;
    const Vec2 corner = ui::draw_titled_panel(graphics, question_.title, content_size.x, content_size.y).min;
    render::draw_plate(graphics, {corner + field_box.min, corner + field_box.max});
    const std::string shown = field_.shown(letters_in_view);
    const Vec2 start = corner + Vec2{field_margin, centre_of(field_box).y};
    if (field_.is_selected()) {
      const double width = std::min(render::text_size(graphics, shown, field_style).x, field_style.wrap);
      render::draw_tape(graphics, {start - Vec2{10, 17}, start + Vec2{width + 10, 17}}, selection_tape);
    }
    render::draw_line(graphics, shown, start, field_style);
    render::draw_text(
        graphics, refusal_.empty() ? question_.note : refusal_, corner + note_place,
        {.size = 17, .colour = refusal_.empty() ? render::faint_ink : refusal_ink, .wrap = content_size.x});
    const std::vector<Key> all = keys();
    for (std::size_t index = 0; index < all.size(); ++index)
      ui::draw_button(graphics, all[index].box, all[index].label, index == focus_);
    ui::draw_hint_band(graphics, hints());
  }

 private:
  struct Key {
    std::string label;
    Box box;
    Deed deed;
  };

  std::string hints() const {
    if (context_.controls.device() == input::Device::pad)
      return ui::hint_line(
          {{Action::confirm, "press"}, {Action::turn, "rub out"}, {Action::pause, "done"}, {Action::back, "cancel"}},
          context_.controls);
    return question_.has_lines ? "Enter: done   ·   Shift+Enter: new line   ·   Esc: cancel"
                               : "Enter: done   ·   Esc: cancel";
  }

  std::vector<Key> keys() {
    const Vec2 corner =
        ui::page_content(context_.graphics, content_size.x, content_size.y).min + first_key + key_gap * 0.5;
    std::vector<Key> all;
    Vec2 place;  // In keys.
    const auto add = [&](std::string label, double width, Deed deed) {
      const Vec2 at = corner + Vec2{place.x * key_pitch.x, place.y * key_pitch.y};
      all.push_back({std::move(label), {at, at + Vec2{width * key_pitch.x, key_pitch.y} - key_gap}, std::move(deed)});
      place.x += width;
    };

    const auto typing = [&](std::string text) { return staying([this, text] { type(text); }); };
    for (const std::string_view row : is_upper_ ? upper_rows : lower_rows) {
      for (const char letter : row) add({letter}, 1, typing({letter}));
      place = {0, place.y + 1};
    }
    add("Shift", 2, staying([this] { is_upper_ = !is_upper_; }));
    add("Space", question_.has_lines ? 2 : 4, typing(" "));
    if (question_.has_lines) add("Line", 2, typing("\n"));
    add("Rub out", 2, staying([this] { field_.erase(false); }));
    add("Cancel", 2, [] { return pop(); });
    add("Done", 2, [this] { return finish(); });
    return all;
  }

  void type(std::string text) {
    if (!question_.has_lines) std::ranges::replace(text, '\n', ' ');
    field_.type(text);
    has_news_ = true;
  }

  void move_focus(std::optional<Action> direction) {
    if (!direction) return;
    std::vector<Box> boxes;
    for (const Key& key : keys()) boxes.push_back(key.box);
    focus_ = ui::neighbour_among(boxes, focus_, ui::way_of(*direction));
  }

  Transition point(const input::Pointer& pointer) {
    using Kind = input::Pointer::Kind;
    if (pointer.kind == Kind::back) return pop();
    const std::vector<Key> all = keys();
    const auto key = std::ranges::find_if(all, [&](const Key& each) { return contains(each.box, pointer.at); });
    if (pointer.kind == Kind::wheel || key == all.end()) return {};
    focus_ = static_cast<std::size_t>(key - all.begin());
    return pointer.kind == Kind::press ? key->deed() : Transition{};
  }

  Transition press(const Input& input) {
    has_news_ = true;
    if (input.shortcut() == 'v') type(clipboard_text());
    if (input.shortcut() == 'a') field_.select_all();
    const SDL_Keysym& key = input.event.key.keysym;
    switch (key.scancode) {
      case SDL_SCANCODE_ESCAPE: return pop();
      case SDL_SCANCODE_RETURN:
      case SDL_SCANCODE_KP_ENTER:
        if (input.event.key.repeat != 0 || (key.mod & KMOD_ALT) != 0) break;
        if (!question_.has_lines || (key.mod & KMOD_SHIFT) == 0) return finish();
        type("\n");
        break;
      case SDL_SCANCODE_BACKSPACE:
      case SDL_SCANCODE_DELETE: field_.erase(key.scancode == SDL_SCANCODE_DELETE); break;
      case SDL_SCANCODE_LEFT:
      case SDL_SCANCODE_RIGHT: field_.move(key.scancode == SDL_SCANCODE_RIGHT); break;
      case SDL_SCANCODE_HOME:
      case SDL_SCANCODE_END: field_.move_to_end(key.scancode == SDL_SCANCODE_END); break;
      default: break;
    }
    return {};
  }

  Transition finish() {
    const std::string answer(trimmed(field_.text()));
    refusal_ = question_.refusal(answer);
    context_.sounds.play(refusal_.empty() ? audio::MenuSound::confirm : audio::MenuSound::back);
    return refusal_.empty() ? question_.then(answer) : Transition{};
  }

  Context& context_;
  Question question_;
  ui::TextField field_;
  bool is_upper_ = false;
  std::size_t focus_;
  std::string refusal_;
  bool has_news_ = false;  ///< Typing means no action, so nothing else would ask for a frame.
  ui::Repeater repeater_;
  std::optional<Typing> typing_;
};

}  // namespace text_entry

}  // namespace

ScreenPtr text_entry_screen(Context& context, Question question) {
  return std::make_unique<text_entry::TextEntryScreen>(context, std::move(question));
}

}  // namespace qs::game
