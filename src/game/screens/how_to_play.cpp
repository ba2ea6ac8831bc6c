#include <fmt/core.h>

#include <utility>

#include "quarterstitch/game/coach.hpp"
#include "quarterstitch/game/guide.hpp"
#include "quarterstitch/game/screen_menu.hpp"
#include "quarterstitch/game/screens.hpp"
#include "quarterstitch/game/story_screens.hpp"
#include "quarterstitch/game/ways_in.hpp"
#include "quarterstitch/input/prompts.hpp"
#include "quarterstitch/render/inset.hpp"
#include "quarterstitch/render/quilt.hpp"
#include "screens/coaching.hpp"
#include "screens/ribbons.hpp"

namespace qs::game {

namespace {
namespace how_to_play {

using input::Action;
using physics::Box;
using physics::Vec2;

// In design units; places are from the top left of the page's content.
constexpr Vec2 page_size{1100, 500};
constexpr Box list_place{{0, -8}, {380, 482}};
constexpr Box picture_place{{462, -8}, {1038, 316}};
constexpr Vec2 keys_place{750, 346};
constexpr Vec2 words_place{750, 403};
constexpr Vec2 rule_place{410, 446};
constexpr Vec2 help_place{750, 478};
constexpr Vec2 picture_size = picture_place.max - picture_place.min;
constexpr Vec2 room_size = Vec2{16, 9} * physics::tile_size;
constexpr double words_width = 680;

constexpr physics::Ticks lead_in = physics::to_ticks(0.7);
constexpr int showings = 3;  // Then it rests, so that a page left open draws nothing.

/// A page's room, played over and over.
struct Showing {
  Showing(render::Inset& inset, const GuidePage& page)
      : stage(inset.graphics(), Session(page.room, page.route)), keys(keys_to_show(page.route)) {
    const world::Plan& plan = page.room->plan();
    stage.set_hud_shown(plan.turns.has_value());  // The thread is shown only there.
  }

  bool is_ready() { return stage.can_be_drawn() && stage.is_ready(); }

  void tick() {
    if (waited++ < lead_in) return stage.idle();
    stage.tick({});
    if (!stage.is_over()) return;
    stage.restart();
    waited = 0;
    --left;
  }

  Stage stage;
  world::Keys keys;
  physics::Ticks waited = 0;
  int left = 0;
  bool is_painted = false;
};

/// None of them on the workbench, which has no way into the campaign.
std::vector<Choice> beginners_choices(Context& context, Run* run) {
  std::vector<Choice> choices;
  if (context.campaign.chapters.empty() || (run != nullptr && !run->rules().keeps_records)) return choices;

  const auto coach_again = [&context, run] {
    if (run != nullptr) run->give_up();
    Coach::recall(context.profile);
    return start_campaign(context, 0);
  };
  choices.push_back(
      {ui::button("Coach me again", {}, "Go to the first room, where the coach holds time for each new move."),
       coach_again});
  const auto send_away = [&context] {
    Coach::dismiss(context.profile);
    return pop();
  };
  if (run != nullptr && coaching_in(context, *run) != Coach::Room::none && Coach::has_more_to_teach(context.profile))
    choices.push_back({ui::button("No more coaching", {}, "Time will not be held again."), send_away});
  choices.push_back({ui::button("See the opening", {}, "How the quilt came apart."),
                     [&context] { return push(opening_screen(context, [] { return pop(); })); }});
  if (context.profile.was_shown(homecoming_name)) {
    choices.push_back({ui::button("See the ending", {}, "How it all came together."), [&context] {
                         return push(
                             homecoming_screen(context, context.campaign.chapters.size() - 1, [] { return pop(); }));
                       }});
  }
  return choices;
}

class HowToPlayScreen final : public Screen {
 public:
  HowToPlayScreen(Context& context, Run* run)
      : context_(context),
        pages_(guide_pages(context, run != nullptr ? &run->session().room().plan() : nullptr)),
        menu_(ScreenMenu::on_page(context)) {
    std::vector<Choice> choices = beginners_choices(context, run);
    first_page_ = choices.size();
    for (const GuidePage& page : pages_) choices.push_back({ui::button(page.room->plan().name, [this] { play(); })});
    menu_.offer(choices);
    menu_.widget().set_focus(first_page_);
    follow_focus();
  }

  std::string_view name() const override { return "how to play"; }
  ScreenMenu* menu() override { return &menu_; }
  bool is_still() override { return showing_->left == 0 && Screen::is_still(); }
  /// A page's first picture sews its parts, so it has a frame to itself.
  bool can_be_drawn() override {
    if (showing_->is_painted) return true;
    if (showing_->is_ready()) paint();
    return false;
  }

  Transition handle(const Input& input) override {
    Transition next = menu_.handle(input);
    follow_focus();
    return next;
  }

  Transition update(Time now) override {
    Transition next = menu_.update(now);
    follow_focus();
    timestep_.advance_to(now);
    const bool is_ready = showing_->is_painted;
    while (timestep_.take_tick()) {
      if (is_ready && showing_->left > 0) showing_->tick();
    }
    return next;
  }

  void draw() override {
    render::Graphics& graphics = context_.graphics;
    const Vec2 corner = ui::draw_page(graphics, "How to play", menu_.hints(), page_size.x, page_size.y).min;
    menu_.widget().draw(graphics, {corner + list_place.min, corner + list_place.max});
    draw_picture({corner + picture_place.min, corner + picture_place.max});

    const world::Plan& plan = showing_->stage.session().room().plan();
    render::Clearance open{.output = graphics.size()};
    const std::vector<render::Tag> tags = key_tags(context_, plan.name, showing_->keys, showing_->stage.session());
    render::draw_ribbon_near(graphics, std::span(tags).subspan(1), corner + keys_place, open);
    const std::string_view note = menu_.widget().note();
    render::draw_text(graphics, note.empty() ? with_key_names(plan.idea, context_.key_names()) : std::string(note),
                      corner + words_place, {.size = 19, .wrap = words_width});
    render::draw_rule(graphics, corner + rule_place, words_width);
    render::draw_text(graphics, help(), corner + help_place,
                      {.size = 16, .colour = render::faint_ink, .wrap = words_width});
  }

 private:
  void play() { showing_->left = context_.graphics.look().backdrop_motion ? showings : 1; }

  void follow_focus() {
    const std::size_t page = std::max(menu_.widget().focus(), first_page_) - first_page_;
    if (std::exchange(page_, page) == page && showing_) return;
    showing_.emplace(inset_, pages_.at(page));
    play();
  }

  void paint() {
    inset_.paint(picture_size,
                 [&] { showing_->stage.draw(context_.key_names(), showing_->left > 0 ? timestep_.blend() : 1); });
    showing_->is_painted = true;
  }

  void draw_picture(const Box& box) {
    render::Graphics& graphics = context_.graphics;
    if (showing_->is_painted || showing_->is_ready()) paint();
    if (showing_->is_painted) inset_.picture().draw(graphics, box);
    render::draw_picture_hem(graphics, box);
  }

  std::string help() const {
    const auto key = [&](Action action) { return prompt_for(action, context_.controls); };
    const auto if_bound = [&](Action action, fmt::format_string<std::string> words) {
      return has_control(action, context_.controls) ? fmt::format(words, key(action)) : "";
    };
    return fmt::format("{0}: retry   ·   Hold {0}: restart{1}\nFor the first star only:   Hold {2}: rewind{3}",
                       key(Action::retry), if_bound(Action::look, "   ·   Hold {}: stop time, and see the whole room"),
                       key(Action::rewind), if_bound(Action::hint, "   ·   {}: hint"));
  }

  Context& context_;
  std::vector<GuidePage> pages_;
  ScreenMenu menu_;
  std::size_t first_page_ = 0;  ///< Its place in the menu.
  std::size_t page_ = 0;
  render::Inset inset_{context_.graphics, room_size, picture_size};
  std::optional<Showing> showing_;
  Timestep timestep_{Time::zero()};
};

}  // namespace how_to_play
}  // namespace

ScreenPtr how_to_play_screen(Context& context, Run* run) {
  return std::make_unique<how_to_play::HowToPlayScreen>(context, run);
}

}  // namespace qs::game
