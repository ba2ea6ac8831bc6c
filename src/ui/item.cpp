#include "quarterstitch/ui/item.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace qs::ui {

Item heading(std::string label) { return {.kind = Item::Kind::heading, .label = std::move(label)}; }

Item button(std::string label, std::function<void()> on_press, std::string note) {
  return {.label = std::move(label), .note = std::move(note), .on_press = std::move(on_press)};
}

Item choice(std::string label, std::vector<std::string> options, int chosen, std::function<void(int)> on_change,
            std::string note) {
  if (options.empty()) options.emplace_back();
  const int value = std::clamp(chosen, 0, static_cast<int>(options.size()) - 1);
  return {.kind = Item::Kind::choice,
          .label = std::move(label),
          .note = std::move(note),
          .options = std::move(options),
          .value = value,
          .on_change = std::move(on_change)};
}

Item toggle(std::string label, bool on, std::function<void(bool)> on_change, std::string note) {
  const auto report = [listener = std::move(on_change)](int value) { listener(value != 0); };
  Item item = choice(std::move(label), {"Off", "On"}, on ? 1 : 0, report, std::move(note));
  item.kind = Item::Kind::toggle;
  return item;
}

Item slider(std::string label, int percent, Percentages range, std::function<void(int)> on_change, std::string note) {
  std::vector<std::string> options;
  for (int each = range.least; each <= range.most; each += range.step) options.push_back(fmt::format("{}%", each));
  const int nearest = (percent - range.least + range.step / 2) / range.step;
  const auto report = [range, listener = std::move(on_change)](int value) {
    listener(range.least + value * range.step);
  };
  Item item = choice(std::move(label), std::move(options), nearest, report, std::move(note));
  item.kind = Item::Kind::slider;
  return item;
}

}  // namespace qs::ui
