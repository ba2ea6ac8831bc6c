#include "quarterstitch/workbench/background_solver.hpp"

#include <SDL_thread.h>

#include <utility>

namespace qs::workbench {
namespace {

solver::Result solve_quietly(const world::Room& room, const std::atomic<bool>& cancelled) {
  SDL_SetThreadPriority(SDL_THREAD_PRIORITY_LOW);
  solver::Options options;
  options.on_progress = [&](const solver::Progress&) { return !cancelled; };
  try {
    return solver::solve(room, options);
  } catch (const std::bad_alloc&) {  // The game has no need to end with the search.
    return {.verdict = solver::Verdict::out_of_memory, .missed = solver::Missed{room.zipper()}};
  }
}

}  // namespace

void BackgroundSolver::start(std::shared_ptr<const world::Room> room) {
  cancel();
  Search& search = searches_.emplace_back();
  search.result = std::async(std::launch::async,
                             [room = std::move(room), &search] { return solve_quietly(*room, search.cancelled); });
}

void BackgroundSolver::cancel() {
  for (Search& search : searches_) search.cancelled = true;
  result_.reset();
}

bool BackgroundSolver::poll() {
  const bool had_result = result_.has_value();
  searches_.remove_if([&](Search& search) {
    if (search.result.wait_for(std::chrono::seconds{0}) != std::future_status::ready) return false;
    if (!search.cancelled) result_ = search.result.get();
    return true;
  });
  return result_.has_value() && !had_result;
}

}  // namespace qs::workbench
