#pragma once

#include <vector>

#include "quarterstitch/game/context.hpp"
#include "quarterstitch/game/screen.hpp"
#include "quarterstitch/game/screen_menu.hpp"
#include "quarterstitch/render/quilt.hpp"
#include "quarterstitch/ui/pieces.hpp"
#include "quarterstitch/ui/repeater.hpp"
#include "screens/room_card.hpp"

namespace qs::game {

/// What the screens that lay room cards on a quilt have in common.
class GalleryScreen : public Screen {
 public:
  explicit GalleryScreen(Context& context) : context_(context) {}

  Transition handle(const Input& input) override;
  Transition update(Time now) final;
  bool is_still() final { return repeater_.is_still(); }
  bool can_be_drawn() override { return quilt().can_be_drawn(); }

 protected:
  /// A button beside the cards.
  struct Shortcut {
    std::string label;
    physics::Box box;                     ///< In the 1280 x 720 layout.
    std::optional<input::Action> action;  ///< What else presses it.
    Deed deed;
  };

  Context& context() const { return context_; }

  /// Where a point of the 1280 x 720 layout is: the layout stays in the middle of an output of any shape.
  physics::Vec2 placed(physics::Vec2 point) const;

  /// The quilt, and on its border the title, the hints and the way back. `corner` may be empty.
  void draw_quilt(std::string_view title, std::string_view corner, ui::Hints hints);

  /// Only what lies on the border.
  void draw_border(std::string_view title, std::string_view corner, ui::Hints hints);

  /// Call after all else is drawn.
  void draw_shortcuts();

  void sound_move() const { context_.sounds.play(audio::MenuSound::move); }

 private:
  /// Of the quilt.
  virtual std::string theme() const = 0;

  virtual void move(input::Action direction) = 0;
  virtual void scroll(int notches) = 0;

  /// Gives the focus to the card at a point, and says whether there is one.
  virtual bool hover(physics::Vec2 at) = 0;
  virtual void click_beside_cards(physics::Vec2 at) = 0;

  /// It stays if the focused room cannot be played.
  virtual Transition start() = 0;

  virtual std::vector<Shortcut> shortcuts() = 0;

  render::Quilt& quilt();
  Transition point(const input::Pointer& pointer);
  Transition sounded(Transition next) const;
  Transition leave() const;

  Context& context_;

  ui::Repeater repeater_;
  physics::Vec2 mouse_;
  std::optional<render::Quilt> quilt_;
};

}  // namespace qs::game
