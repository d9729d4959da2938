#pragma once

#include "generator/core/math.h"

#include <cstdint>
#include <string_view>

namespace understory {

/// The largest seed that users can give. Sliders hold floats, which are exact this far.
inline constexpr int maxSeed = 10'000'000;

/// The SplitMix64 finaliser (Steele, Lea and Flood 2014) over two words.
constexpr std::uint64_t mixHash(std::uint64_t first, std::uint64_t second) {
    std::uint64_t bits = first + 0x9e3779b97f4a7c15ULL * (second + 1);
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9ULL;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebULL;
    return bits ^ (bits >> 31U);
}

constexpr std::uint64_t hashText(std::string_view text) {
    std::uint64_t hash = text.size();
    for (const char letter : text) {
        hash = mixHash(hash, static_cast<unsigned char>(letter));
    }
    return hash;
}

/// Names what a random number is for. Hashed at compile time.
struct Salt {
    std::uint64_t hash;
    consteval Salt(const char* name) : hash(hashText(name)) {}
};

/// Addressed randomness: a number depends on its address alone, never on the order of the draws.
class Dice {
public:
    Dice() = default;
    explicit Dice(std::uint64_t address) : address_(address) {}

    [[nodiscard]] Dice at(std::uint64_t index) const { return Dice(mixHash(address_, index)); }
    [[nodiscard]] Dice of(Salt salt) const { return at(salt.hash); }

    /// Uniform in [0, 1).
    [[nodiscard]] float unit(Salt salt) const { return toUnit(mixHash(address_, salt.hash)); }
    /// Uniform in [-1, 1).
    [[nodiscard]] float centred(Salt salt) const { return 2.0f * unit(salt) - 1.0f; }
    /// Uniform in the cube from -1 to 1.
    [[nodiscard]] vec3 inCube(Salt salt) const {
        const std::uint64_t bits = mixHash(address_, salt.hash);
        return 2.0f * vec3(toUnit(bits), toUnit(bits << 21U), toUnit(bits << 42U)) - 1.0f;
    }
    /// A seed for the noise functions.
    [[nodiscard]] std::uint32_t seed(Salt salt) const {
        return static_cast<std::uint32_t>(mixHash(address_, salt.hash));
    }

private:
    static float toUnit(std::uint64_t bits) { return static_cast<float>(bits >> 43U) * 0x1p-21f; }

    std::uint64_t address_ = 0;
};

} // namespace understory
