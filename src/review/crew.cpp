#include "quarterstitch/review/crew.hpp"

#include <thread>

#include "quarterstitch/jobs/for_each.hpp"

namespace qs::review {

void Crew::for_each(std::string_view stage, std::size_t count, const std::function<void(std::size_t)>& work) const {
  jobs::Workers nobody(0, jobs::Rank::equal);
  const std::thread::id caller = std::this_thread::get_id();
  for_each_index(helpers != nullptr ? *helpers : nobody, count, [&](std::size_t index) {
    if (on_progress && std::this_thread::get_id() == caller) on_progress({stage, index + 1, count});
    if (!stop.stop_requested()) work(index);
  });
}

}  // namespace qs::review
