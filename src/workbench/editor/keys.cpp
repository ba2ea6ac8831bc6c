#include <algorithm>
#include <filesystem>
#include <iterator>
#include <optional>
#include <set>
#include <sstream>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "editor/editor_screens.hpp"
#include "quarterstitch/base/numbers.hpp"
#include "quarterstitch/base/text.hpp"
#include "quarterstitch/document/values.hpp"
#include "quarterstitch/formats/campaign.hpp"
#include "quarterstitch/game/dialogs.hpp"

// The panels of keys. Which there are, what each is for and what it may be all come from the readers.

namespace qs::workbench {
namespace {

namespace keys {

namespace fs = std::filesystem;
using formats::Json;
using formats::KeyFacts;
using formats::ValueKind;

constexpr double width = 760;  // In design units.

/// A value as it is typed: a list has no brackets.
std::string typed_form(const Json& value) {
  if (value.kind == Json::Kind::string) return value.string;
  if (value.kind != Json::Kind::list) return value.kind == Json::Kind::null ? "" : json_line(value);
  std::vector<std::string> items;
  for (const Json& item : value.children) items.push_back(typed_form(item));
  return joined(items, !items.empty() && value.children.front().kind == Json::Kind::list ? ";  " : ", ");
}

/// What is no number stays text, for the reader to refuse in its own words.
Json number_from(const std::string& word) {
  const std::optional<double> number = parse_number(word);
  return number ? Json::of_number(*number) : Json::of_string(word);
}

Json value_from(std::string text, ValueKind kind) {
  if (text.empty()) return {};
  if (kind == ValueKind::text) return Json::of_string(text);
  if (kind == ValueKind::number) return number_from(text);
  std::ranges::replace_if(
      text, [](char letter) { return std::string_view("[](),;").find(letter) != std::string_view::npos; }, ' ');
  std::istringstream words(text);
  Json list = Json::list();
  for (std::string word; words >> word;) {
    if (kind == ValueKind::cells && (list.children.empty() || list.children.back().children.size() == 2))
      list.add(Json::list());
    (kind == ValueKind::cells ? list.children.back() : list).add(number_from(word));
  }
  return list;
}

/// The room, or one of its parts.
struct Owner {
  Desk& desk;
  std::optional<std::size_t> part;
  const formats::PartFacts* facts = part ? document::facts_of(desk.file.room().parts()[*part]) : nullptr;

  /// Null if a save from outside has taken the part away.
  const Json* object() const {
    const document::Document& room = desk.file.room();
    if (!part) return &room.root();
    return *part < room.parts().size() && document::facts_of(room.parts()[*part]) == facts ? &room.parts()[*part]
                                                                                           : nullptr;
  }

  /// Says why the reader will not have it, or nothing.
  std::string set(const KeyFacts& key, const Json& value) const {
    if (object() == nullptr || !desk.may_edit()) return "The file has just been changed from outside.";
    document::Document& room = desk.file.room();
    const auto errors = [&] {
      return errors_of(formats::sketch_room({desk.file.path(), room.bytes()}, desk.context.data).diagnostics);
    };
    const Diagnostics before = errors();
    const std::size_t steps = room.steps();
    room.set_member(*object(), key.name, value);
    for (const Diagnostic& error : errors()) {
      if (std::ranges::count(before, error.message, &Diagnostic::message) > 0) continue;
      room.drop_since(steps);
      return error.message;
    }
    return "";
  }

  game::ScreenPtr asking_for(const KeyFacts& key) const {
    return game::text_entry_screen(desk.context, {.title = label_for(key.name),
                                                  .note = std::string(key.description),
                                                  .text = typed_form(document::value_in(*object(), key)),
                                                  .has_lines = part && key.kind == ValueKind::text,
                                                  .refusal = [*this, &key](const std::string& text) {
                                                    return set(key, value_from(text, key.kind));
                                                  }});
  }

  /// The author's own files of a kind, beside the room and at the top of its pack.
  std::vector<std::string> own_files(bool (*is_wanted)(const fs::path&)) const {
    std::set<std::string> names;
    std::error_code unknown;
    for (const fs::path& beside :
         {fs::absolute(desk.file.path(), unknown), formats::campaign_above(desk.file.path())}) {
      for (const fs::directory_entry& entry : fs::directory_iterator(beside.parent_path(), unknown)) {
        if (is_wanted(entry.path())) names.insert(entry.path().filename().string());
      }
    }
    return {names.begin(), names.end()};
  }

  /// Empty for a key that is typed.
  std::vector<std::string> options_for(const KeyFacts& key) const {
    if (key.kind == ValueKind::direction) return {physics::direction_names.begin(), physics::direction_names.end()};
    const bool is_theme = key.name == "theme";
    if (part || !(is_theme || key.name == "feel")) return {};
    std::vector<std::string> names = is_theme ? desk.context.data.theme_names() : desk.context.data.feel_names();
    std::ranges::copy(own_files(is_theme ? formats::is_theme_file : formats::is_feel_file), std::back_inserter(names));
    for (const std::string& face : is_theme ? names : std::vector<std::string>{})
      names.push_back(face + std::string(formats::reverse_suffix));
    return names;
  }

  game::Choice row_for(const KeyFacts& key) const {
    const Json& value = document::value_in(*object(), key);
    std::vector<std::string> options = options_for(key);
    if (options.empty() || value.kind != Json::Kind::string) {
      const bool is_inline = value.kind == Json::Kind::object;
      game::Choice row = game::choice_of(
          label_for(key.name), [*this, &key] { return game::push(object() != nullptr ? asking_for(key) : nullptr); },
          std::string(key.description), !is_inline);
      row.item.detail = is_inline                        ? "written in the file"
                        : value.kind == Json::Kind::null ? "none"
                                                         : printable(typed_form(value));
      return row;
    }
    const auto chosen =
        std::ranges::find_if(options, [&](const std::string& option) { return is_same_word(option, value.string); }) -
        options.begin();
    if (chosen == std::ssize(options)) options.push_back(value.string);
    const auto choose = [*this, &key, options](int index) {
      if (const std::string refusal = set(key, Json::of_string(options[index])); !refusal.empty())
        desk.context.toast(refusal);
    };
    return {ui::choice(label_for(key.name), options, static_cast<int>(chosen), choose, std::string(key.description))};
  }

  game::Card card() const {
    game::Card card{part ? label_for(facts->type) : "The room", "", {}, width};
    if (object() == nullptr)
      return {
          card.title, "A save from outside has taken it away.", {game::choice_of("Close", [] { return game::pop(); })}};
    for (const KeyFacts& key : part ? facts->keys : formats::room_key_facts()) {
      if (key.kind != ValueKind::tiles && key.kind != ValueKind::parts) card.choices.push_back(row_for(key));
    }
    const auto remove = [*this] {
      if (object() != nullptr) desk.reshape([&](document::Document& room) { room.remove_part(*part); });
      return game::pop();
    };
    if (part) card.choices.push_back(game::choice_of("Take it out", remove, std::string(facts->description)));
    return card;
  }
};

}  // namespace keys

}  // namespace

game::ScreenPtr keys_screen(Desk& desk, std::optional<std::size_t> part) {
  return game::card_screen(desk.context, [owner = keys::Owner{desk, part}] { return owner.card(); });
}

game::ScreenPtr text_screen(Desk& desk, std::size_t part) {
  const keys::Owner owner{desk, part};
  return owner.asking_for(*std::ranges::find(owner.facts->keys, formats::ValueKind::text, &formats::KeyFacts::kind));
}

}  // namespace qs::workbench
