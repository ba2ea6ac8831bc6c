#include "quarterstitch/storage/settings.hpp"

#include "setting_keys.hpp"

namespace qs::storage {

Settings merge(const Settings& base, const Settings& mine, Settings theirs) {
  const auto take_if_changed = [&](auto member) {
    if (mine.*member != base.*member) theirs.*member = mine.*member;
  };
  for (const auto& setting : number_keys) take_if_changed(setting.member);
  for (const auto& setting : switch_keys) take_if_changed(setting.member);
  for (const auto& setting : name_keys) take_if_changed(setting.member);

  // Bindings go as one set: a mixture of two sets could give one key two jobs.
  take_if_changed(&Settings::bindings);
  return theirs;
}

}  // namespace qs::storage
