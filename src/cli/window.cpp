#include "window.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <functional>
#include <string>
#include <utility>

#include "outcome.hpp"
#include "quarterstitch/base/text.hpp"
#include "quarterstitch/game/app.hpp"
#include "quarterstitch/game/icon.hpp"
#include "quarterstitch/game/loop.hpp"
#include "quarterstitch/platform/process.hpp"
#include "quarterstitch/workbench/editor.hpp"

namespace qs::cli {

Exit open_window(const Context& context, const std::function<game::ScreenPtr(game::Context&)>& first_screen) {
  auto campaign = formats::load_campaign(context.data.levels(), Severity::warning);
  if (!first_screen) {
    print(context.err, campaign.diagnostics);
    if (!campaign.value) return Exit::failure;
  }
  const auto report = [&](const game::Session& session) {
    context.out << printable(session.room().plan().name) << ": " << outcome_text(session.room(), session.current())
                << std::endl;
  };
  platform::return_freed_memory_promptly();
  try {
    game::Window window;
    const std::filesystem::path saves = context.save_folder();
    game::set_icon(window, context.data.assets(), context.err);
    game::App app(window, {context.data, std::move(campaign.value).value_or(formats::Campaign{}), saves, report,
                           context.err, workbench::editor_screen, first_screen});
    if (const std::string trouble = storage::why_unsavable(saves); !trouble.empty()) {
      context.err << fmt::format("quarterstitch: {}\n", trouble);
      app.context().toast(trouble);
    }
    game::run_loop(app, game::display_of(window));
    return Exit::success;
  } catch (const game::NoDisplay& failure) {
    context.err << fmt::format(
        "quarterstitch: cannot play: {}.\nThese commands need no display: new, generate, check, replay, solve, "
        "render, arc, review, reshape, share, import. See 'quarterstitch --help'.\n",
        failure.what());
    return Exit::failure;
  }
}

}  // namespace qs::cli
