#pragma once

#include <cstdint>
#include <initializer_list>

namespace qs::world {

/// A set of the values of a small enum.
template <class Enum>
class Flags {
 public:
  constexpr Flags() = default;
  constexpr Flags(std::initializer_list<Enum> members) {
    for (const Enum member : members) add(member);
  }

  constexpr bool has(Enum member) const { return (bits_ & bit(member)) != 0; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr std::uint32_t bits() const { return bits_; }

  constexpr void add(Enum member) { bits_ |= bit(member); }
  constexpr void remove(Enum member) { bits_ &= ~bit(member); }
  constexpr void set(Enum member, bool present) { present ? add(member) : remove(member); }

  constexpr Flags without(Flags others) const { return from_bits(bits_ & ~others.bits_); }
  friend constexpr Flags operator|(Flags a, Flags b) { return from_bits(a.bits_ | b.bits_); }
  friend constexpr Flags operator&(Flags a, Flags b) { return from_bits(a.bits_ & b.bits_); }
  friend constexpr bool operator==(Flags, Flags) = default;

 private:
  static constexpr std::uint32_t bit(Enum member) { return std::uint32_t{1} << static_cast<unsigned>(member); }
  static constexpr Flags from_bits(std::uint32_t bits) {
    Flags flags;
    flags.bits_ = bits;
    return flags;
  }

  std::uint32_t bits_ = 0;
};

}  // namespace qs::world
