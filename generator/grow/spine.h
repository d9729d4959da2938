#pragma once

#include "generator/grow/socket.h"

// The centre lines of the shapes that have a fixed number of nodes.
namespace understory {

inline int nodeCount(const Tube& tube) { return tube.spine.segments + 1; }
inline int nodeCount(const Blade& blade) { return blade.spine.segments + 1; }
inline int nodeCount(const Lathe& /*lathe*/) { return 2; }
inline int nodeCount(const Fin& fin) { return fin.segments + 1; }
inline int nodeCount(const Sheath& sheath) { return sheath.segments + 1; }

void growSpine(const Tube& tube, const Socket& socket, const Host& host, std::span<Node> nodes);
void growSpine(const Blade& blade, const Socket& socket, const Host& host, std::span<Node> nodes);
void growSpine(const Lathe& lathe, const Socket& socket, const Host& host, std::span<Node> nodes);
void growSpine(const Fin& fin, const Socket& socket, const Host& host, std::span<Node> nodes);
void growSpine(const Sheath& sheath, const Socket& socket, const Host& host, std::span<Node> nodes);

} // namespace understory
