#include "editor/critic.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

#include "editor/findings.hpp"
#include "quarterstitch/base/text.hpp"
#include "quarterstitch/formats/route_file.hpp"
#include "quarterstitch/game/room_loading.hpp"
#include "quarterstitch/world/fingerprint.hpp"

namespace qs::workbench {
namespace {

/// Where the reader's sentence says what to type, one that does not.
std::string sentence_for(const formats::Flaw& flaw) {
  switch (flaw.problem.kind) {
    case world::Problem::Kind::missing: return fmt::format("the room has no {} yet", kind_of(flaw.problem.tile).name);
    case world::Problem::Kind::no_weight: return "a pad needs a weight to press it";
    case world::Problem::Kind::idle_gate: return "a gate is always open in a room with no pad";
    default: return flaw.message;
  }
}

std::vector<Note> mistakes_in(const formats::LoadedRoom& loaded) {
  std::vector<Note> notes;
  const auto tone_for = [](Severity severity) { return severity == Severity::error ? Tone::bad : Tone::doubtful; };
  for (const Diagnostic& diagnostic : loaded.diagnostics) {
    if (std::ranges::count(loaded.flaws, diagnostic.message, &formats::Flaw::message) == 0)
      notes.push_back({{game::brief_text(diagnostic), tone_for(diagnostic.severity)}});
  }
  constexpr std::size_t most_flaws = 99;
  for (const formats::Flaw& flaw : std::span(loaded.flaws).first(std::min(loaded.flaws.size(), most_flaws))) {
    notes.push_back({{sentence_for(flaw), tone_for(flaw.severity)}, flaw.cell});
  }
  std::ranges::stable_sort(notes, std::greater(), [](const Note& note) { return note.message.tone; });
  return notes;
}

/// A search may use up the memory, and the editor has no need to end with it.
template <class Make>
auto unless_out_of_memory(Make make) -> decltype(make()) {
  try {
    return make();
  } catch (const std::bad_alloc&) {
    return {};
  }
}

}  // namespace

void Critic::consider(std::string bytes) {
  reading_ = jobs::Job<formats::LoadedRoom>::start(reader_, [file = file_, data = data_, bytes = std::move(bytes)] {
    return game::read_to_show({file, bytes}, data);
  });
}

void Critic::take(const formats::LoadedRoom& loaded) {
  mistakes_ = mistakes_in(loaded);
  if (room_ && loaded.value && fingerprint(room_->plan()) == fingerprint(*loaded.value) &&
      room_->plan().par == loaded.value->par)
    return;
  room_ = loaded.value ? game::room_to_show(loaded) : nullptr;
  judge_.forget();
  rating_ = {};
  reviewing_ = {};
  findings_.clear();
  difficulty_.reset();
  is_rated_ = false;
  if (room_) judge_.start(room_, formats::proof_path(file_));
}

void Critic::retry_proof() { judge_.try_proof(formats::proof_path(file_)); }

void Critic::start_rating() {
  is_rated_ = true;
  rating_ = jobs::Job<review::Rating>::start(
      reviewer_, [room = room_, known = judge_.authors_route()](const std::stop_token& stop) {
        return unless_out_of_memory(
            [&] { return rate(solver::Seeker(*room, stop), review::Settings{.proof = known}, {.stop = stop}); });
      });
}

bool Critic::poll(bool waits) {
  const bool is_read = reading_ && (waits || reading_.is_done());
  if (is_read) take(std::exchange(reading_, {}).get());
  const bool is_judged = judge_.poll();
  if (judge_.is_beaten() && !is_rated_) start_rating();
  const bool has_rating = rating_ && rating_.is_done();
  if (has_rating && !rating_.wait().ways.empty()) {
    difficulty_ = rating_.wait().difficulty();
    reviewing_ = jobs::Job<std::vector<Note>>::start(
        reviewer_, [room = room_, rating = rating_.wait()](const std::stop_token& stop) {
          return unless_out_of_memory([&] {
            return findings_of(room->plan(), review_rated(solver::Seeker(*room, stop), rating, {}, {.stop = stop}));
          });
        });
  }
  if (has_rating) rating_ = {};
  const bool has_review = reviewing_ && reviewing_.is_done();
  if (has_review) findings_ = std::exchange(reviewing_, {}).get();
  return is_read || is_judged || has_rating || has_review;
}

Message Critic::verdict() const {
  if (!room_ && mistakes_.empty()) return {"reading…"};
  if (!room_) return {fmt::format("a draft: {}", mistakes_.front().message.text), Tone::bad};
  Message verdict = judge_.badge();
  if (difficulty_) verdict.text = fmt::format("{}; difficulty {:.1f}", verdict.text, *difficulty_);
  if (rating_ || reviewing_) verdict.text = fmt::format("{}; reviewing…", verdict.text);
  return verdict;
}

std::vector<Note> Critic::notes() const {
  std::vector<Note> all = mistakes_;
  if (const std::optional<world::Cell> missed = judge_.missed())
    all.push_back({{"the solver never got this", Tone::bad}, missed});
  std::ranges::copy(findings_, std::back_inserter(all));
  return all;
}

}  // namespace qs::workbench
