#include "virtual_screen.hpp"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/Xdamage.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <stdexcept>

namespace qs::bench {
namespace {

constexpr int width = 1280;
constexpr int height = 720;
constexpr int glimpse_step = 7;  // px: out of step with tiles and weaves

/// Up to the end of the line, or of the input.
std::string read_line(int file) {
  std::string line;
  for (char letter = 0; read(file, &letter, 1) == 1 && letter != '\n';) line += letter;
  return line;
}

}  // namespace

struct VirtualScreen::Connection {
  std::unique_ptr<Display, decltype(&XCloseDisplay)> display{nullptr, XCloseDisplay};
  int first_damage_event = 0;
};

VirtualScreen::VirtualScreen() : connection_(std::make_unique<Connection>()) {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) throw std::runtime_error("cannot make a pipe");
  const std::string size = std::to_string(width) + "x" + std::to_string(height) + "x24";
  server_.emplace(Words{"Xvfb", "-displayfd", std::to_string(ends[1]), "-screen", "0", size, "-br", "-nocursor",
                        "-noreset", "-nolisten", "tcp"},
                  Words{});
  close(ends[1]);
  const std::string number = read_line(ends[0]);
  close(ends[0]);
  if (number.empty()) throw std::runtime_error("Xvfb did not start");

  setting_ = "DISPLAY=:" + number;
  Display* const display = XOpenDisplay((":" + number).c_str());
  connection_->display.reset(display);
  int first_error = 0;
  if (display == nullptr || XDamageQueryExtension(display, &connection_->first_damage_event, &first_error) == 0) {
    throw std::runtime_error("cannot watch Xvfb's screen");
  }
  XDamageCreate(display, DefaultRootWindow(display), XDamageReportRawRectangles);
}

VirtualScreen::~VirtualScreen() = default;

bool VirtualScreen::await_frame(Clock::time_point deadline) {
  Display* const display = connection_->display.get();
  while (Clock::now() < deadline) {
    if (XPending(display) == 0) {
      pollfd socket{ConnectionNumber(display), POLLIN, 0};
      const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
      poll(&socket, 1, std::max(static_cast<int>(left.count()), 0));
      continue;
    }
    XEvent event;
    XNextEvent(display, &event);
    if (event.type != connection_->first_damage_event + XDamageNotify) continue;
    // A frame may arrive in strips, of which only the last reaches the bottom.
    const XRectangle area = reinterpret_cast<const XDamageNotifyEvent*>(&event)->area;
    if (area.y + area.height == height) return true;
  }
  return false;
}

void VirtualScreen::skip_frames() { XSync(connection_->display.get(), /*discard=*/True); }

Glimpse VirtualScreen::glimpse() const {
  Display* const display = connection_->display.get();
  XImage* const image = XGetImage(display, DefaultRootWindow(display), 0, 0, width, height, AllPlanes, ZPixmap);
  if (image == nullptr) throw std::runtime_error("cannot read Xvfb's screen");
  Glimpse colours;
  for (int y = 0; y < height; y += glimpse_step) {
    for (int x = 0; x < width; x += glimpse_step) colours.push_back(static_cast<std::uint32_t>(XGetPixel(image, x, y)));
  }
  XDestroyImage(image);
  return colours;
}

void VirtualScreen::tap(const std::string& key) const {
  Process({"xdotool", "keydown", key, "sleep", "0.1", "keyup", key}, {setting_}).finish();
}

}  // namespace qs::bench
