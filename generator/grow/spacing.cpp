#include "generator/grow/spacing.h"

#include "generator/grow/room.h"

#include <fmt/core.h>

namespace understory {
namespace {

/// Grows one copy with its cap, to see what room it would take.
Body bodyAt(const Organ& organ, const Socket& socket, const Hosts& hosts, std::span<const Body> others) {
    const Plant& plant = *hosts.plant;
    Body body(others);
    const Result<Growth> own = growAt(organ, {socket}, hosts, {});
    if (!own) {
        return body;
    }
    const auto viewOf = [](const Growth& growth) {
        return PartView{growth.parts.front().who, growth.spineOf(growth.parts.front())};
    };
    const auto childOf = [&](const Organ& parent, const auto& isWanted) {
        return std::ranges::find_if(plant.organs, [&](const Organ& child) {
            return child.parent && &plant.organs[*child.parent] == &parent && isWanted(child);
        });
    };
    const auto addHead = [&](const Organ& head, const Growth& growth) {
        const auto gills = childOf(head, [](const Organ& child) { return std::holds_alternative<Fin>(child.shape); });
        const PartView view = viewOf(growth);
        body.addHead(std::get<Lathe>(head.shape), view,
                     gills == plant.organs.end()
                         ? 0.0f
                         : 0.3f * std::get<Fin>(gills->shape).depth.drawMetres(view.who, "depth"));
    };
    if (std::holds_alternative<Lathe>(organ.shape)) {
        addHead(organ, *own);
        return body;
    }
    body.addStem(viewOf(*own).spine);
    const auto cap = childOf(organ, [](const Organ& child) {
        return std::holds_alternative<Tip>(child.placement) && std::holds_alternative<Lathe>(child.shape);
    });
    if (cap != plant.organs.end() && !body.meetsAnother()) {
        const Hosts stem{&plant, &organ.shape, &*own, hashText(cap->id)};
        if (const Result<Growth> head = growAt(*cap, *findSockets(*cap, stem, {}), stem, {});
            head && !head->parts.empty()) {
            addHead(*cap, *head);
        }
    }
    return body;
}

} // namespace

Status spaceOut(const Organ& organ, const Hosts& hosts, Buffer<Socket>& sockets) {
    constexpr int attempts = 24;
    if (sockets.size() > maxSpacedParts) {
        return Error{fmt::format("keeps {} copies apart; the limit is {}", sockets.size(), maxSpacedParts)};
    }
    std::vector<Buffer<Socket>> tried{sockets};
    std::vector<Body> bodies;
    for (std::size_t index = 0; index < sockets.size(); ++index) {
        const bool isWanted = !isEmpty(sockets[index]);
        sockets[index].who.scale = 0.0f;
        for (int attempt = 0; isWanted && isEmpty(sockets[index]) && attempt < attempts; ++attempt) {
            if (attempt == std::ssize(tried)) {
                tried.push_back(*findSockets(organ, hosts, {}, attempt));
            }
            if (const Socket& socket = tried[attempt][index]; !isEmpty(socket)) {
                if (Body body = bodyAt(organ, socket, hosts, bodies); !body.meetsAnother()) {
                    bodies.push_back(std::move(body));
                    sockets[index] = socket;
                }
            }
        }
    }
    return {};
}

} // namespace understory
