#include <algorithm>
#include <chrono>

#include "quarterstitch/base/text.hpp"
#include "quarterstitch/game/screens.hpp"
#include "quarterstitch/render/outfit.hpp"
#include "quarterstitch/render/wording.hpp"
#include "quarterstitch/ui/pieces.hpp"
#include "quarterstitch/ui/repeater.hpp"
#include "screens/dance.hpp"

namespace qs::game {
namespace {
namespace wardrobe {

using formats::Piece;
using input::Action;
using physics::Box;
using physics::Vec2;

// In design units.
constexpr Vec2 page_size{1100, 490};
constexpr double card_gap = 18;
constexpr double foot_height = 58;  // Of the page: the line, over what is still to be earned, and the stars.
constexpr double foot_leading = 27;
constexpr double caption_height = 72;  // Of a card: the title, over the price.
constexpr double picture_margin = 16;
constexpr double star_size = 24;

/// A card's place. Dolls are on the first shelf, and trails on the second.
struct Spot {
  int shelf = 0;
  int column = 0;

  friend bool operator==(Spot, Spot) = default;
};

constexpr int shelves = 2;

class WardrobeScreen final : public Screen {
 public:
  explicit WardrobeScreen(Context& context) : context_(context), focus_(worn_on(0)) {}

  std::string_view name() const override { return "wardrobe"; }
  bool is_still() override { return repeater_.is_still() && dance_.is_still(); }
  std::chrono::milliseconds longest_sleep() const override { return dance_.longest_sleep(Screen::longest_sleep()); }

  Transition enter(Time now) override {
    now_ = now;
    strike_up();
    return {};
  }

  Transition handle(const Input& input) override {
    now_ = input.at;
    if (const std::optional<Action> direction = repeater_.react(input.change, input.at)) {
      move(*direction);
    } else if (input.has(Action::back) || (input.pointer && ui::asks_to_go_back(*input.pointer, context_.graphics))) {
      context_.sounds.play(audio::MenuSound::back);
      return pop();
    } else if (input.has(Action::confirm)) {
      wear();
    } else if (input.pointer) {
      point(*input.pointer);
    }
    return {};
  }

  Transition update(Time now) override {
    now_ = now;
    dance_.update(now);
    if (const std::optional<Action> direction = repeater_.update(now)) move(*direction);
    return {};
  }

  void draw() override {
    ui::Hints hints{{Action::back, "back"}};
    if (stars_short(focus_) <= 0) hints.insert(hints.begin(), {Action::confirm, "wear"});
    const Box page =
        ui::draw_page(context_.graphics, "Wardrobe", ui::hint_line(hints, context_.controls), page_size.x, page_size.y);
    for (const Spot spot : spots()) draw_card(spot);

    const double foot = page.max.y - foot_height / 2 + 4;
    draw_note({page.min.x + card_gap, foot});
    const std::string stars = render::out_of(profile().stars(), profile().most_stars());
    const Vec2 star{page.max.x - card_gap - star_size / 2, foot};
    render::draw_star(context_.graphics, star, star_size, true);
    render::draw_text(context_.graphics, stars, star - Vec2{star_size, 0}, {.align = render::Align::right});
  }

 private:
  Profile& profile() const { return context_.profile; }

  const std::vector<Piece>& pieces_on(int shelf) const {
    return shelf == 0 ? profile().wardrobe().dolls : profile().wardrobe().trails;
  }

  int count_on(int shelf) const { return static_cast<int>(pieces_on(shelf).size()); }
  const Piece& piece_at(Spot spot) const { return pieces_on(spot.shelf)[spot.column]; }
  int stars_short(Spot spot) const { return piece_at(spot).stars - profile().stars(); }

  std::vector<Spot> spots() const {
    std::vector<Spot> all;
    for (int shelf = 0; shelf < shelves; ++shelf) {
      for (int column = 0; column < count_on(shelf); ++column) all.push_back({shelf, column});
    }
    return all;
  }

  Spot worn_on(int shelf) const {
    const render::Look look = profile().look();
    const std::vector<Piece>& pieces = pieces_on(shelf);
    const auto worn = std::ranges::find(pieces, shelf == 0 ? look.doll : look.trail, &Piece::name);
    return {shelf, worn == pieces.end() ? 0 : static_cast<int>(worn - pieces.begin())};
  }

  Box box_of(Spot spot) const {
    const Box page = ui::page_content(context_.graphics, page_size.x, page_size.y);
    const Vec2 pitch{page_size.x / std::max(count_on(0), count_on(1)), (page_size.y - foot_height) / shelves};
    return ui::box_at(page.min + Vec2{(spot.column + 0.5) * pitch.x, (spot.shelf + 0.5) * pitch.y},
                      pitch - Vec2{card_gap, card_gap});
  }

  void focus_on(Spot spot) {
    if (spot == focus_) return;
    context_.sounds.play(audio::MenuSound::move);
    focus_ = spot;
    strike_up();
  }

  /// Only an open doll dances.
  void strike_up() {
    dance_ = {};
    if (focus_.shelf == 0 && stars_short(focus_) <= 0) dance_.start(now_, context_.graphics.look());
  }

  void move(Action direction) {
    const int step = int{direction == Action::right} - int{direction == Action::left};
    const int shelf = step == 0 ? (focus_.shelf + 1) % shelves : focus_.shelf;
    const int count = count_on(shelf);
    focus_on({shelf, (std::min(focus_.column, count - 1) + step + count) % count});
  }

  void wear() {
    if (stars_short(focus_) > 0) return context_.sounds.play(audio::MenuSound::back);
    context_.set(focus_.shelf == 0 ? &storage::Settings::doll : &storage::Settings::trail, piece_at(focus_).name);
    context_.sounds.play(audio::MenuSound::confirm);
    strike_up();
  }

  void point(const input::Pointer& pointer) {
    using Kind = input::Pointer::Kind;
    if (pointer.kind != Kind::move && pointer.kind != Kind::press) return;
    for (const Spot spot : spots()) {
      if (!contains(box_of(spot), pointer.at)) continue;
      focus_on(spot);
      if (pointer.kind == Kind::press) wear();
    }
  }

  void draw_note(Vec2 left) const {
    constexpr double width = 900;
    const Piece& piece = piece_at(focus_);
    const int needed = stars_short(focus_);
    const Vec2 half_leading{0, needed > 0 ? foot_leading / 2 : 0};
    render::draw_line(context_.graphics, piece.line.empty() ? piece.title : piece.line, left - half_leading,
                      {.size = 21, .align = render::Align::left, .wrap = width});
    if (needed <= 0) return;
    render::draw_line(context_.graphics,
                      counted(needed, "Earn {} more star to open {}.", "Earn {} more stars to open {}.", piece.title),
                      left + half_leading,
                      {.size = 17, .colour = render::accent_ink, .align = render::Align::left, .wrap = width});
  }

  void draw_card(Spot spot) const {
    using render::Plate;
    using render::Showing;
    render::Graphics& graphics = context_.graphics;
    const Piece& piece = piece_at(spot);
    const Box box = box_of(spot);
    const bool is_open = stars_short(spot) <= 0;
    const bool is_worn = spot == worn_on(spot.shelf);
    render::draw_plate(graphics, box, is_open ? Plate::linen : Plate::faded);
    if (spot == focus_) render::draw_focus_mark(graphics, box);

    const Box picture{box.min + Vec2{picture_margin, picture_margin}, box.max - Vec2{picture_margin, caption_height}};
    if (spot == focus_ && spot.shelf == 0 && is_open) {
      render::draw_dancing_doll(graphics, piece.name, picture, dance_.seconds());
    } else {
      const auto draw_picture = spot.shelf == 0 ? render::draw_doll_portrait : render::draw_trail_sample;
      draw_picture(graphics, piece.name, picture, is_open ? Showing::plain : Showing::faded);
    }

    const double width = picture.max.x - picture.min.x;
    const Vec2 title{centre_of(box).x, picture.max.y + caption_height * 0.2};
    const Vec2 price{title.x, picture.max.y + caption_height * 0.61};
    render::draw_line(graphics, piece.title, title, {.size = 21, .colour = ui::ink_for(false, is_open), .wrap = width});
    if (is_worn) {
      render::draw_tape(graphics, ui::box_at(price, {width * 0.75, star_size}), render::accent_ink);
      render::draw_line(graphics, "Wearing", price, {.size = 16, .colour = render::light_ink, .wrap = width});
    } else if (piece.stars > 0) {
      draw_price(piece.stars, price, is_open);
    }
  }

  void draw_price(int stars, Vec2 centre, bool is_met) const {
    const render::TextStyle style{.size = 18, .colour = ui::ink_for(false, is_met)};
    const std::string text = std::to_string(stars);
    const double width = render::text_size(context_.graphics, text, style).x;
    render::draw_star(context_.graphics, centre - Vec2{width / 2 + 2, 0}, star_size, is_met);
    render::draw_text(context_.graphics, text, centre + Vec2{star_size / 2 + 2, 0}, style);
  }

  Context& context_;

  Spot focus_;
  ui::Repeater repeater_;
  Time now_{};
  Dance dance_;
};

}  // namespace wardrobe
}  // namespace

ScreenPtr wardrobe_screen(Context& context) { return std::make_unique<wardrobe::WardrobeScreen>(context); }

}  // namespace qs::game
