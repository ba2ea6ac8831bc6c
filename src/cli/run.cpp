// The only file that includes CLI11, which is slow to compile.
#include <fmt/core.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <sstream>

#include "quarterstitch/base/numbers.hpp"
#include "quarterstitch/base/text.hpp"
#include "quarterstitch/cli/command.hpp"

namespace qs::cli {
namespace {

constexpr const char* program_name = "quarterstitch";
constexpr const char* save_dir_option = "--save-dir";

std::vector<Command> all_commands() {
  return {play_command(),  new_command(),    generate_command(), edit_command(),   reshape_command(),
          check_command(), replay_command(), solve_command(),    review_command(), render_command(),
          arc_command(),   share_command(),  import_command()};
}

CLI::Option* add_target(CLI::App& app, const Option& option, bool* flag) {
  return app.add_flag_callback(
      option.name, [flag] { *flag = true; }, option.help);
}

template <class Number>
CLI::Option* add_target(CLI::App& app, const Option& option, std::optional<Number>* target) {
  const auto store = [&option, target](const std::string& text) {
    const std::optional<double> number = parse_number(text);
    if (number && *number >= option.min && *number <= option.max) *target = static_cast<Number>(*number);
    if (*target && *target == number) return;
    throw CLI::ValidationError(fmt::format(
        std::is_integral_v<Number> ? "{} takes a whole number from {} to {}, not {}{}"
                                   : "{} takes a number from {} to {}, not {}{}",
        option.name, number_text(option.min), number_text(option.max), in_quotes(text), comma_advice(text)));
  };
  return app.add_option_function<std::string>(option.name, store, option.help);
}

template <class Text>
CLI::Option* add_target(CLI::App& app, const Option& option, Text* text) {
  return app.add_option(option.name, *text, option.help);
}

void declare(CLI::App& app, const Command& command) {
  CLI::App& sub = *app.add_subcommand(command.name, command.summary);
  for (const Option& option : command.options) {
    CLI::Option* added = std::visit([&](auto* target) { return add_target(sub, option, target); }, option.target);
    added->type_name(option.value_name)->required(option.required);
    if (!option.excludes.empty()) added->excludes(option.excludes);
  }
}

/// Puts `play` first when no command is named. Throws for a word that is neither a command nor like a path.
void supply_command(std::vector<std::string>& words, const std::vector<Command>& commands) {
  std::vector<std::string_view> names(commands.size());
  std::ranges::transform(commands, names.begin(), [](const Command& each) { return std::string_view{each.name}; });

  std::size_t first = 0;
  while (first < words.size() && words[first].starts_with(save_dir_option)) {
    first += words[first] == save_dir_option ? 2 : 1;
  }
  if (first < words.size()) {
    const std::string& word = words[first];
    if (word == "-h" || word == "--help" || word == "--version" || std::ranges::count(names, word) > 0) return;
    std::error_code error;
    const bool is_path = word.find_first_of("./\\") != std::string::npos || std::filesystem::exists(word, error);
    if (!word.starts_with('-') && !is_path) {
      throw CLI::ValidationError(
          fmt::format("there is no command, file or folder {}{}", in_quotes(word), suggestion_or_list(word, names)));
    }
  }
  words.insert(words.begin(), "play");
}

Exit dispatch(const std::vector<std::string>& arguments, std::ostream& out, std::ostream& err) {
  const std::vector<Command> commands = all_commands();
  std::string save_dir;
  CLI::App app("A platformer in which one button turns gravity.", program_name);
  app.set_version_flag("--version", std::string(program_name) + " " QUARTERSTITCH_VERSION);
  app.add_option(save_dir_option, save_dir, "Keep progress and settings in this folder")->type_name("DIR");
  app.fallthrough()->require_subcommand(0, 1);
  for (const Command& command : commands) declare(app, command);
  app.footer(
      "With no command it plays the campaign, and with just a PATH that room or folder.\n"
      "Exit status: 0 success; 1 a faulty file, a room not cleared or no route found; 2 a wrong command line.");

  try {
    std::vector<std::string> words(arguments.begin() + (arguments.empty() ? 0 : 1), arguments.end());
    supply_command(words, commands);
    std::ranges::reverse(words);  // CLI11 takes them from the back.
    app.parse(words);
  } catch (const CLI::Success& request) {
    app.exit(request, out, err);
    return Exit::success;
  } catch (const CLI::ParseError& error) {
    err << fmt::format("{}: {}\nTry '{} --help'.\n", program_name, printable(error.what()), program_name);
    return Exit::usage;
  }

  const auto data = formats::find_data_folder(arguments.empty() ? "" : arguments.front());
  print(err, data.diagnostics);
  if (!data.value) return Exit::failure;
  const auto chosen = std::ranges::find(commands, app.get_subcommands().at(0)->get_name(), &Command::name);
  return chosen->run({out, err, *data.value, save_dir});
}

}  // namespace

Exit run(const std::vector<std::string>& arguments, std::ostream& out, std::ostream& err) {
  try {
    const Exit status = dispatch(arguments, out, err);
    if (out.flush()) return status;
    err << fmt::format("{}: the output could not be written\n", program_name);
  } catch (const std::exception& error) {
    err << program_name << ": ";
    std::istringstream report(error.what());  // A faulty theme's has several lines.
    for (std::string line; std::getline(report, line);) err << printable(line) << '\n';
  }
  return Exit::failure;
}

}  // namespace qs::cli
