#include "quarterstitch/formats/text.hpp"
#include "save_formats.hpp"
#include "setting_keys.hpp"

namespace qs::storage {

using formats::Field;
using formats::Json;

void read(formats::Object& file, Settings& settings) {
  for (const auto& [key, member, least, most] : percent_keys) {
    settings.*member = file.get(key).integer({1.0 * least, 1.0 * most}).value_or(settings.*member);
  }
  for (const auto& [key, member] : switch_keys) settings.*member = file.get(key).boolean().value_or(settings.*member);
  for (const auto& [key, member] : name_keys) {
    settings.*member = formats::lower_case(formats::trimmed(file.get(key).text().value_or(settings.*member)));
  }
  for (const Field& action : file.get("bindings").object().members()) {
    std::vector<std::string>& controls = settings.bindings[action.json().key];
    for (const Field& control : action.items()) controls.push_back(control.text().value_or(""));
  }
}

void write(Json& file, const Settings& settings) {
  for (const PercentKey& setting : percent_keys) set(file, setting.key, Json::of_number(settings.*setting.member));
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
