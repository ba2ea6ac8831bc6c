#include "quarterstitch/game/tailor.hpp"

namespace qs::game {

Commission Tailor::order(const generator::Order& order, Haste haste) {
  Commission commission;
  const auto tell = [news = commission.news_](generator::Progress progress) {
    news->stage = progress.stage;
    ++news->stages_begun;
  };
  commission.job_ = decltype(commission.job_)::start(cutter_, [this, order, haste, tell](const std::stop_token& stop) {
    return generator_(order, {haste == Haste::awaited ? &helpers_ : nullptr, stop, tell});
  });
  return commission;
}

}  // namespace qs::game
