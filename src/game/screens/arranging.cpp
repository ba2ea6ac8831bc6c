#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "quarterstitch/base/text.hpp"
#include "quarterstitch/game/dialogs.hpp"
#include "quarterstitch/game/posting.hpp"
#include "quarterstitch/game/room_loading.hpp"
#include "quarterstitch/game/screens.hpp"
#include "quarterstitch/sharing/pack_file.hpp"
#include "quarterstitch/sharing/shelf.hpp"
#include "screens/shelf_choices.hpp"
#include "screens/story.hpp"

namespace qs::game {
namespace {

namespace arranging {

namespace fs = std::filesystem;
using sharing::PackFile;

constexpr double width = 720;  // In design units.

/// Each change reads the file afresh and saves it at once, so a text editor may have it open too.
struct Arranger {
  Context& context;
  fs::path file;

  void change(const std::function<void(PackFile&)>& edit) const {
    Loaded<PackFile> pack = PackFile::open(file);
    try {
      if (pack.value) edit(*pack.value);
    } catch (const std::out_of_range&) {
      return context.toast("The pack has just been changed by another program.");
    }
    const Diagnostics faults = pack.value ? pack.value->save() : pack.diagnostics;
    if (!faults.empty()) context.toast(brief_text(faults.front()));
  }

  /// A deed that makes a change, and closes its card.
  Deed changing(std::function<void(PackFile&)> edit) const {
    return [*this, edit = std::move(edit)] {
      change(edit);
      return pop();
    };
  }

  Choice naming(std::string label, const std::string& name,
                std::function<void(PackFile&, const std::string&)> set) const {
    Question question{.title = label, .text = name, .then = [*this, set = std::move(set)](const std::string& answer) {
                        return changing([&](PackFile& pack) { set(pack, answer); })();
                      }};
    Choice choice =
        choice_of(std::move(label), [*this, question] { return push(text_entry_screen(context, question)); });
    choice.item.detail = name;
    return choice;
  }

  Choice music(std::size_t chapter, const std::string& playing) const {
    std::vector<std::string> tunes(formats::music_names.begin(), formats::music_names.end());
    const auto name_of = [&](const fs::path& tune) {
      return tune.is_absolute() ? tune.lexically_relative(file.parent_path()).generic_string() : tune.string();
    };
    for (const fs::path& own : formats::scan_files(file.parent_path()).value.value_or(std::vector<fs::path>{})) {
      if (formats::is_music_file(own)) tunes.push_back(name_of(own));
    }
    const auto chosen = static_cast<int>(std::ranges::find(tunes, name_of(playing)) - tunes.begin());
    return {ui::choice("Music", tunes, chosen, [*this, chapter, tunes](int index) {
      change([&](PackFile& pack) { pack.set_chapter_key(chapter, "music", tunes[index]); });
      context.sounds.play_music(formats::is_music_file(tunes[index]) ? (file.parent_path() / tunes[index]).string()
                                                                     : tunes[index]);
    })};
  }

  Card room_card(const formats::Campaign& pack, PackFile::Slot slot) const {
    const std::vector<fs::path>& rooms = pack.chapters[slot.chapter].rooms;
    const fs::path& room = rooms[slot.room];
    const bool is_first = slot.chapter == 0 && slot.room == 0;
    const bool is_last = slot.chapter + 1 == pack.chapters.size() && slot.room + 1 == rooms.size();
    return {
        title_of_room(room, context.data),
        "",
        {choice_of("Edit", [*this, room] { return replace(context.open_editor(context, room)); }),
         choice_of("Move up", changing([slot](PackFile& text) { text.move(slot, false); }), "", !is_first),
         choice_of("Move down", changing([slot](PackFile& text) { text.move(slot, true); }), "", !is_last),
         choice_of("Start a chapter here", changing([slot](PackFile& text) { text.split(slot); }), "", slot.room > 0),
         choice_of("Take out of the pack", changing([slot](PackFile& text) { text.remove(slot); }), "",
                   !(is_first && is_last))}};
  }

  Transition add(const fs::path& room) const {
    const Loaded<fs::path> moved = formats::is_inside(room, file.parent_path())
                                       ? Loaded<fs::path>{room}
                                       : sharing::move_room(room, file.parent_path(), context.data);
    if (!moved.value) return replace(errors_screen(context, "Not added", moved.diagnostics));
    return changing([&](PackFile& pack) { pack.add(*moved.value); })();
  }

  Card card() const {
    const Loaded<formats::Campaign> loaded = formats::load_pack(file, Severity::warning);
    if (!loaded.value)
      return {"This pack has a mistake",
              brief_text(errors_of(loaded.diagnostics).front()),
              {choice_of("Close", [] { return pop(); })},
              width};
    const Pack whole = std::make_shared<const formats::Campaign>(*loaded.value);
    const formats::Campaign& pack = *whole;
    const auto pick = [*this] {
      return push(picking_screen({context, sharing::shelf_in(context.profile.save_folder())},
                                 [*this](const fs::path& room) { return add(room); }));
    };
    std::vector<Choice> choices{choice_of("Add a room", pick)};
    int number = 0;
    for (std::size_t index = 0; index < pack.chapters.size(); ++index) {
      const formats::Chapter& chapter = pack.chapters[index];
      if (pack.chapters.size() > 1) choices.push_back({ui::heading(chapter_name(pack, index))});
      for (std::size_t room = 0; room < chapter.rooms.size(); ++room) {
        choices.push_back(choice_of(fmt::format("{}.  {}", ++number, title_of_room(chapter.rooms[room], context.data)),
                                    [*this, whole, index, room] {
                                      return push(card_screen(context, room_card(*whole, {index, room})));
                                    }));
      }
      choices.push_back(music(index, chapter.music));
      if (pack.chapters.size() > 1)
        choices.push_back(naming("Chapter's title", chapter.title, [index](PackFile& text, const std::string& name) {
          text.set_chapter_key(index, "title", name);
        }));
    }
    choices.push_back(
        naming("Pack's title", pack.title, [](PackFile& text, const std::string& name) { text.set_title(name); }));
    choices.push_back(choice_of("Share as a zip", [*this] { return write_zip(context, file.parent_path()); }));
    return {pack.title, "", std::move(choices), width};
  }
};

}  // namespace arranging

}  // namespace

ScreenPtr arranging_screen(Context& context, const std::filesystem::path& file) {
  return card_screen(context, [arranger = arranging::Arranger{context, file}] { return arranger.card(); });
}

}  // namespace qs::game
