#include "renderer/landscape.h"

#include "renderer/gl/program.h"

namespace understory {

void Landscape::scatter(float subjectRadius) {
    copies_.clear();
    reach_ = 0.0f;
    for (const Prop& prop : props_) {
        std::vector<Placed>& placed = copies_.emplace_back();
        for (const Copy& copy : strew(prop.strewing, land_, subjectRadius)) {
            placed.push_back({copy, copy.boundsOf(prop.details->front().mesh->bounds)});
        }
        reach_ = std::max(reach_, prop.strewing.edges(subjectRadius).y);
    }
}

void Landscape::fit(const Scene& scene, const Shot& shot) {
    const Landform land(shot.stage.terrain, scene.heightmap, shot.subject.radius());
    if (const Heightmap* map = land.heightmap(); map != nullptr && map != land_.heightmap()) {
        heightmap_ = gl::Texture(map->size, {GL_R32F});
        heightmap_.upload(GL_RED, GL_FLOAT, map->heights.data());
    }
    if (land != land_ || scene.props != props_) {
        landRevision_ += land != land_ ? 1 : 0;
        ++revision_;
        land_ = land;
        props_ = scene.props;
        scatter(shot.subject.radius());
    }
    block_.bindUniforms(5, land_.numbers());
}

std::vector<std::string> Landscape::bindHeights() const {
    heightmap_.bind(0);
    return gl::definesOf({{"HEIGHTMAP", land_.heightmap() != nullptr}});
}

} // namespace understory
