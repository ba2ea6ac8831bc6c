#include "screens/notices.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "quarterstitch/input/prompts.hpp"

namespace qs::game {

namespace {

using input::Action;
using render::Tag;

struct Offer {
  int failures;  ///< In one room, that bring it.
  const char* words;
  const char* by_key;
  const char* by_menu;
  Action action;
};

constexpr std::array offers{
    Offer{3, "A slip can be taken back, for the first star only", "Hold {}: rewind", nullptr, Action::rewind},
    Offer{6, "A ghost can show the next step, for the first star only", "{}: hint", "{}, then Hint", Action::hint},
    Offer{10, "This room can wait for another day", "{}, then Skip room", nullptr, Action::pause}};

constexpr physics::Ticks long_wait = physics::to_ticks(4);
constexpr double offer_seconds = 6;
constexpr double retry_seconds = 1.5;
constexpr const char* retry_tip = "retry tip";

/// A player may be waiting for one of these, as it waits for the player.
bool has_a_rhythm(const world::Plan& plan) {
  return !plan.moths.empty() ||
         std::ranges::any_of(plan.zones, [](const world::Zone& zone) { return zone.gust != physics::Vec2{}; });
}

Tag key_tag(std::string text) { return {Tag::Kind::key, std::move(text), render::accent_ink}; }

}  // namespace

void Notices::say(std::vector<Tag> tags, double seconds) {
  tags_ = std::move(tags);
  left_ = physics::to_ticks(seconds);
}

void Notices::on_tick(const Run& run, world::Events events) {
  if (std::exchange(room_number_, run.room_number()) != run.room_number()) {
    left_ = failures_ = 0;
    offers_made_ = 0;
    has_told_cost_ = false;
  }
  if (left_ == 0 || --left_ == 0 || run.session().is_cleared()) tags_.clear();
  if (!run.session().is_players()) return;

  waited_ = run.session().is_waiting() ? waited_ + 1 : 0;
  if (waited_ >= long_wait && left_ <= 1 && has_a_rhythm(run.session().room().plan()))
    say({{Tag::Kind::words, "Nothing moves until you do"}}, 2 * physics::tick_seconds);
  if (events.has(world::Event::unravel)) has_failed_ = true;
  follow_retry(run.session());
  if (has_failed_ && run.session().current().phase == world::Phase::playing && restart_progress_ == 0) {
    has_failed_ = false;
    ++failures_;
    if (run.rules().allows_help && run.rules().keeps_records) offer_help(run);
  }
}

void Notices::follow_retry(const Session& session) {
  const double progress = session.restart_progress();
  const double before = std::exchange(restart_progress_, progress);
  if (progress == before) return;
  if (progress == 1) return say({{Tag::Kind::words, "Restarted: the room is as new"}}, retry_seconds);
  if (before == 1) return;

  std::vector<Tag> tags;
  if (has_failed_ || (before > 0 && tags_.size() > 1 && tags_.front().kind == Tag::Kind::words))
    tags.push_back(
        {Tag::Kind::words, session.current().bank.flower ? "Retry: back to the flower" : "Retry: back to the start"});
  tags.push_back(key_tag(fmt::format("Hold {}: restart the room", prompt_for(Action::retry, context_.controls))));
  if (progress > 0) tags.push_back({.kind = Tag::Kind::progress, .share = progress});
  say(std::move(tags), retry_seconds);
}

void Notices::offer_help(const Run& run) {
  const auto offer = [&](const char* words, const char* key, Action action) {
    say({{Tag::Kind::words, words}, key_tag(fmt::format(fmt::runtime(key), prompt_for(action, context_.controls)))},
        offer_seconds);
  };
  if (offers_made_ < offers.size() && failures_ >= offers.at(offers_made_).failures) {
    const Offer& due = offers.at(offers_made_);
    // After a restart there is nothing to rewind, so that offer waits, until the next one is due.
    if (due.action == Action::rewind && run.session().history().length() == 0) {
      offers_made_ += failures_ + 1 >= offers[1].failures ? 1 : 0;
      return;
    }
    if (due.action == Action::pause && run.room_count() == 1) return;
    ++offers_made_;
    if (due.by_menu != nullptr && !has_control(due.action, context_.controls))
      return offer(due.words, due.by_menu, Action::pause);
    return offer(due.words, due.by_key, due.action);
  }
  const storage::Settings& settings = context_.profile.settings();
  const bool is_always_helped =
      settings.speed < storage::full_speed || settings.no_unravelling || !settings.practice_feel.empty();
  if (run.session().is_assisted() && !is_always_helped && !std::exchange(has_told_cost_, true))
    return offer("You have had help here. To try for every star", "Hold {}: restart the room", Action::retry);
  if (tags_.empty() && !context_.profile.was_shown(retry_tip)) {
    context_.profile.set_shown(retry_tip);
    offer("No harm done. If you are ever stuck, unravel at will", "{}: retry", Action::retry);
  }
}

}  // namespace qs::game
