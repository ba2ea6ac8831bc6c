#include "screens/notices.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "quarterstitch/input/prompts.hpp"

namespace qs::game {

namespace {

using input::Action;
using render::Tag;

// How many failures in a room bring each offer.
constexpr int failures_for_rewind = 3;
constexpr int failures_for_hint = 6;
constexpr int failures_for_skip = 10;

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
  if (std::exchange(room_number_, run.room_number()) != run.room_number()) left_ = failures_ = 0;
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
  if (progress == 1)
    return say({{Tag::Kind::words, "Restarted: a new visit, with nothing banked and no unravels"}}, retry_seconds);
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
  const auto offer = [&](const char* words, fmt::format_string<std::string> key, Action action) {
    say({{Tag::Kind::words, words}, key_tag(fmt::format(key, prompt_for(action, context_.controls)))}, offer_seconds);
  };
  if (failures_ == failures_for_rewind) return offer("A slip can be taken back", "Hold {}: rewind", Action::rewind);
  if (failures_ == failures_for_hint) return offer("A ghost can show the next step", "{}: hint", Action::hint);
  if (failures_ == failures_for_skip && run.room_count() > 1)
    return offer("This room can wait for another day", "{}, then Skip room", Action::pause);
  if (tags_.empty() && !context_.profile.was_shown(retry_tip)) {
    context_.profile.set_shown(retry_tip);
    offer("No harm done. If you are ever stuck, unravel at will", "{}: retry", Action::retry);
  }
}

}  // namespace qs::game
