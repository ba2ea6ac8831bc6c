#include "quarterstitch/document/text.hpp"

#include <algorithm>
#include <iterator>

namespace qs::document {

Text::Step Text::perform(const Step& step) {
  Step back;
  for (auto splice = step.rbegin(); splice != step.rend(); ++splice) {
    back.push_back({splice->at, splice->text.size(), text_.substr(splice->at, splice->length)});
    text_.replace(splice->at, splice->length, splice->text);
  }
  return back;
}

void Text::apply(std::vector<Splice> splices) {
  if (splices.empty()) return;
  std::ranges::stable_sort(splices, {}, &Splice::at);
  done_.push_back(perform(splices));
  undone_.clear();
}

bool Text::move_step(std::vector<Step>& from, std::vector<Step>& to) {
  if (from.empty()) return false;
  to.push_back(perform(from.back()));
  from.pop_back();
  return true;
}

bool Text::drop_since(std::size_t steps) {
  const bool has_any = done_.size() > steps;
  for (; done_.size() > steps; done_.pop_back()) perform(done_.back());
  return has_any;
}

void Text::merge_since(std::size_t steps) {
  if (steps >= done_.size()) return;
  for (std::size_t later = steps + 1; later < done_.size(); ++later)
    std::ranges::move(done_[later], std::back_inserter(done_[steps]));
  done_.resize(steps + 1);
}

}  // namespace qs::document
