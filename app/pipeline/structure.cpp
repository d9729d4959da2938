#include "app/pipeline/structure.h"

#include "app/pipeline/document_json.h"

#include <fmt/core.h>

namespace understory {
namespace {

using Kind = Section::Kind;

std::string freeId(const std::string& wanted, std::span<const std::string> taken) {
    std::string id = wanted;
    for (int number = 2; !checkId(id, taken); ++number) {
        id = fmt::format("{}-{}", wanted.substr(0, 44), number);
    }
    return id;
}

template <class Item>
void append(std::vector<Item>& items, Item item) {
    item.id = freeId(item.id, takenIds(items));
    items.push_back(std::move(item));
}

Status checkRoom(const Document& document, std::size_t organs, std::size_t materials) {
    if (document.isScan) {
        return Error{"a mesh has no organs, and keeps its own materials"};
    }
    if (document.plant.organs.size() + organs > maxOrgans || document.materials.size() + materials > maxMaterials) {
        return Error{fmt::format("a plant may have {} organs and {} materials", maxOrgans, maxMaterials)};
    }
    return {};
}

/// The organ and all that grows on it, in order.
std::vector<std::size_t> branchOf(const Plant& plant, std::size_t organ) {
    std::vector<std::size_t> branch{organ};
    for (std::size_t index = organ + 1; index < plant.organs.size(); ++index) {
        if (const auto parent = plant.organs[index].parent; parent && std::ranges::binary_search(branch, *parent)) {
            branch.push_back(index);
        }
    }
    return branch;
}

bool wears(const Organ& organ, std::size_t material) {
    return organ.material == material ||
           (organ.youngMaterial == material && std::holds_alternative<Crown>(organ.shape));
}

void eraseMaterial(Document& document, std::size_t material) {
    document.materials.erase(document.materials.begin() + static_cast<std::ptrdiff_t>(material));
    for (Organ& organ : document.plant.organs) {
        organ.youngMaterial = organ.youngMaterial == material ? organ.material : organ.youngMaterial;
        organ.material -= organ.material > material ? 1 : 0;
        organ.youngMaterial -= organ.youngMaterial > material ? 1 : 0;
    }
}

Status removeOrgan(Document& document, std::size_t index) {
    std::vector<Organ>& organs = document.plant.organs;
    const std::vector<std::size_t> branch = branchOf(document.plant, index);
    if (branch.size() == organs.size()) {
        return Error{"a plant needs one organ"};
    }
    if (mainSupportOf(document.plant) == index) {
        document.mesh = {};
    }
    std::vector<Organ> kept;
    std::vector<Organ> removed;
    for (std::size_t next = 0; Organ & organ : organs) {
        if (organ.parent) {
            *organ.parent -= std::ranges::lower_bound(branch, *organ.parent) - branch.begin();
        }
        (std::ranges::binary_search(branch, next++) ? removed : kept).push_back(std::move(organ));
    }
    organs = std::move(kept);
    for (std::size_t material = document.materials.size(); material-- > 0;) {
        const auto wearsIt = [&](const Organ& organ) { return wears(organ, material); };
        if (std::ranges::any_of(removed, wearsIt) && std::ranges::none_of(organs, wearsIt)) {
            eraseMaterial(document, material);
        }
    }

    return {};
}

template <class Item>
Status renameItem(std::vector<Item>& items, std::size_t index, const std::string& id) {
    std::vector<std::string> taken = takenIds(items);
    std::erase(taken, items[index].id);
    RETURN_IF_FAILED(checkId(id, taken));
    items[index].id = id;
    return {};
}

} // namespace

Status graft(Document& document, const Document& part, std::optional<std::size_t> parent) {
    RETURN_IF_FAILED(checkRoom(document, part.plant.organs.size(), part.materials.size()));
    const std::size_t firstOrgan = document.plant.organs.size();
    for (Organ organ : part.plant.organs) {
        organ.parent = organ.parent ? *organ.parent + firstOrgan : parent;
        organ.material += document.materials.size();
        organ.youngMaterial += document.materials.size();
        append(document.plant.organs, std::move(organ));
    }
    for (const Material& material : part.materials) {
        append(document.materials, material);
    }
    return {};
}

Status duplicate(Document& document, Section owner) {
    if (owner.kind == Kind::Material) {
        RETURN_IF_FAILED(checkRoom(document, 0, 1));
        append(document.materials, document.materials[owner.index]);
        return {};
    }
    std::vector<Organ>& organs = document.plant.organs;
    const std::vector<std::size_t> branch = branchOf(document.plant, owner.index);
    RETURN_IF_FAILED(checkRoom(document, branch.size(), 0));
    const std::size_t first = organs.size();
    for (const std::size_t index : branch) {
        Organ organ = organs[index];
        if (organ.parent && index != owner.index) {
            organ.parent = first + (std::ranges::lower_bound(branch, *organ.parent) - branch.begin());
        }
        append(organs, std::move(organ));
    }
    return {};
}

Status remove(Document& document, Section owner) {
    RETURN_IF_FAILED(checkRoom(document, 0, 0));
    if (owner.kind == Kind::Organ) {
        return removeOrgan(document, owner.index);
    }
    for (const Organ& organ : document.plant.organs) {
        if (wears(organ, owner.index)) {
            return Error{fmt::format("\"{}\" is made of it", organ.id)};
        }
    }
    eraseMaterial(document, owner.index);
    return {};
}

Status rename(Document& document, Section owner, const std::string& name) {
    if (owner.kind == Kind::Plant) {
        document.title = name;
        return {};
    }
    RETURN_IF_FAILED(checkRoom(document, 0, 0));
    return owner.kind == Kind::Organ ? renameItem(document.plant.organs, owner.index, name)
                                     : renameItem(document.materials, owner.index, name);
}

} // namespace understory
