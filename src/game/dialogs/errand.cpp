#include <chrono>
#include <functional>
#include <memory>
#include <stop_token>
#include <string>
#include <string_view>
#include <utility>

#include "quarterstitch/game/dialogs.hpp"
#include "quarterstitch/jobs/job.hpp"

namespace qs::game {
namespace {

class ErrandScreen final : public Screen {
 public:
  ErrandScreen(Context& context, std::string doing, std::function<Deed(const std::stop_token&)> work)
      : context_(context),
        doing_(std::move(doing)),
        menu_(ScreenMenu::on_page(context)),
        job_(jobs::Job<Deed>::start(context.adviser,
                                    [work = std::move(work)](const std::stop_token& stop) { return work(stop); })) {
    menu_.offer({choice_of("Stop", [] { return pop(); })});
  }

  std::string_view name() const override { return "errand"; }
  bool is_overlay() const override { return true; }
  ScreenMenu* menu() override { return &menu_; }
  std::chrono::milliseconds longest_sleep() const override { return std::chrono::milliseconds{20}; }
  Transition update(Time /*now*/) override { return job_.is_done() ? job_.wait()() : Transition{}; }

  void draw() override {
    ui::draw_message_card(context_.graphics, menu_.widget(), "One moment", doing_, menu_.hints("stop"), Card{}.width);
  }

 private:
  Context& context_;
  std::string doing_;
  ScreenMenu menu_;
  jobs::Job<Deed> job_;
};

}  // namespace

ScreenPtr errand_screen(Context& context, std::string doing, std::function<Deed(const std::stop_token&)> work) {
  return std::make_unique<ErrandScreen>(context, std::move(doing), std::move(work));
}

}  // namespace qs::game
