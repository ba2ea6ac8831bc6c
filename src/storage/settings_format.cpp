#include <utility>

#include "quarterstitch/base/text.hpp"
#include "save_formats.hpp"
#include "setting_keys.hpp"

namespace qs::storage {

using formats::Field;
using formats::Json;

namespace {

BindingNames read_bindings(const Field& field, const BindingNames& last_good) {
  const formats::Object actions = field.object();
  if (field && !actions) return last_good;
  BindingNames bindings;
  for (const Field& action : actions.members()) {
    const std::string& name = action.json().key;
    std::vector<std::string> controls;
    for (const Field& control : action.items()) {
      if (std::optional<std::string> text = control.text()) controls.push_back(std::move(*text));
    }
    if (action.is(Json::Kind::list)) {
      bindings[name] = std::move(controls);
    } else if (last_good.contains(name)) {
      bindings[name] = last_good.at(name);
    }
  }
  return bindings;
}

}  // namespace

void read(formats::Object& file, Settings& settings) {
  const Settings last_good = std::exchange(settings, {});
  for (const auto& [key, member, least, most] : number_keys) {
    if (const Field field = file.get(key)) {
      settings.*member = field.integer({1.0 * least, 1.0 * most}).value_or(last_good.*member);
    }
  }
  for (const auto& [key, member] : switch_keys) {
    if (const Field field = file.get(key)) settings.*member = field.boolean().value_or(last_good.*member);
  }
  for (const auto& [key, member] : name_keys) {
    if (const Field field = file.get(key)) {
      settings.*member = lower_case(trimmed(field.text().value_or(last_good.*member)));
    }
  }
  settings.bindings = read_bindings(file.get("bindings"), last_good.bindings);
}

void write(Json& file, const Settings& settings) {
  for (const NumberKey& setting : number_keys) set(file, setting.key, Json::of_number(settings.*setting.member));
  for (const auto& [key, member] : switch_keys) set(file, key, Json::of_bool(settings.*member));
  for (const auto& [key, member] : name_keys) set(file, key, Json::of_string(settings.*member));
  Json bindings = Json::object();
  for (const auto& [action, controls] : settings.bindings) {
    Json names = Json::list();
    for (const std::string& control : controls) names.add(Json::of_string(control));
    bindings.add(action, std::move(names));
  }
  set(file, "bindings", std::move(bindings));
}

}  // namespace qs::storage
