#include "renderer/landscape.h"

#include "renderer/gl/program.h"

namespace understory {

void Landscape::scatter(const Box& subject) {
    const float subjectRadius = subject.radius();
    copies_.clear();
    reach_ = 0.0f;
    for (const Prop& prop : props_) {
        std::vector<Placed>& placed = copies_.emplace_back();
        const Box& plant = prop.details->front().mesh->bounds;
        for (const Copy& strewn : strew(prop.strewing, land_, subjectRadius)) {
            const Copy copy = trodden(strewn, plant, subject);
            placed.push_back({copy, copy.boundsOf(plant)});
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
        scatter(shot.subject);
    }
    block_.bindUniforms(5, land_.numbers());
}

Shot Landscape::keptAboveGround(Shot shot) const {
    constexpr float steeply = -20.0f;
    for (int step = 0; step < 8 && shot.camera.elevation > steeply; ++step) {
        const CameraPose pose = shot.pose();
        float rise = 0.0f;
        // The land must not come between the two either.
        for (const float share : {0.3f, 0.45f, 0.6f, 0.75f, 0.9f, 1.0f}) {
            const vec3 place = pose.eye - pose.axes[2] * (pose.distance * (1.0f - share));
            const float floor = std::max(land_.heightAt({place.x, place.z}), land_.numbers().waterLevel);
            const float clearance = 0.05f * shot.subject.size().y;
            rise = share == 1.0f || floor > clearance
                       ? std::max(rise, (floor + clearance - place.y) / (share * pose.distance))
                       : rise;
        }
        if (rise == 0.0f) {
            break;
        }
        shot.camera.elevation = glm::degrees(std::asin(std::min(pose.axes[2].y + rise, 1.0f)));
    }
    return shot;
}

std::vector<std::string> Landscape::bindHeights() const {
    heightmap_.bind(0);
    return gl::definesOf({{"HEIGHTMAP", land_.heightmap() != nullptr}});
}

} // namespace understory
