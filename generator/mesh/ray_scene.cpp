#include "generator/mesh/ray_scene.h"

#include <embree3/rtcore.h>

namespace understory {
namespace {

using Device = std::unique_ptr<RTCDeviceTy, decltype(&rtcReleaseDevice)>;

std::shared_ptr<RTCSceneTy> sceneOf(const Device& device, const Mesh& mesh, std::span<const Substance> substances,
                                    Substance least) {
    const std::shared_ptr<RTCSceneTy> scene(rtcNewScene(device.get()), rtcReleaseScene);
    rtcSetSceneFlags(scene.get(), RTC_SCENE_FLAG_ROBUST);
    for (unsigned index = 0; index < mesh.submeshes.size(); ++index) {
        const Submesh& submesh = mesh.submeshes[index];
        if (substances[submesh.material] < least) {
            continue;
        }
        const std::unique_ptr<RTCGeometryTy, decltype(&rtcReleaseGeometry)> geometry(
            rtcNewGeometry(device.get(), RTC_GEOMETRY_TYPE_TRIANGLE), rtcReleaseGeometry);
        rtcSetSharedGeometryBuffer(geometry.get(), RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, mesh.vertices.data(),
                                   0, sizeof(Vertex), mesh.vertices.size());
        rtcSetSharedGeometryBuffer(geometry.get(), RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3,
                                   mesh.indicesOf(submesh).data(), 0, 3 * sizeof(std::uint32_t),
                                   submesh.indexCount / 3);
        rtcCommitGeometry(geometry.get());
        rtcAttachGeometryByID(scene.get(), geometry.get(), index);
    }
    rtcCommitScene(scene.get());
    return scene;
}

RTCRay rayOf(const vec3& origin, const vec3& direction, float from, float to) {
    return {origin.x, origin.y, origin.z, from, direction.x, direction.y, direction.z, 0.0f, to, ~0U, 0, 0};
}

/// Its `tfar` is the distance of the hit.
std::optional<RTCRayHit> firstHit(RTCSceneTy* scene, const RTCRay& ray) {
    RTCIntersectContext context{};
    rtcInitIntersectContext(&context);
    RTCRayHit query{ray, {.geomID = RTC_INVALID_GEOMETRY_ID}};
    rtcIntersect1(scene, &context, &query);
    return query.hit.geomID == RTC_INVALID_GEOMETRY_ID ? std::nullopt : std::optional(query);
}

vec3 faceOf(const RTCHit& hit) { return {hit.Ng_x, hit.Ng_y, hit.Ng_z}; }

std::optional<RayHit> nextHit(RTCSceneTy* scene, const Mesh& mesh, const RTCRay& ray) {
    const auto found = firstHit(scene, ray);
    if (!found) {
        return std::nullopt;
    }
    const RTCHit& hit = found->hit;
    return RayHit{found->ray.tfar,
                  hit.geomID,
                  glm::dot(faceOf(hit), vec3(ray.dir_x, ray.dir_y, ray.dir_z)) < 0.0f,
                  mesh.submeshes[hit.geomID].firstIndex / 3 + hit.primID,
                  {1.0f - hit.u - hit.v, hit.u, hit.v}};
}

struct Search {
    const Mesh* mesh;
    vec3 point;
    vec3 position;
    vec3 face; ///< The sum of the normals of all the triangles that meet there.
    float distance;
};

vec3 nearestOn(const glm::mat3& corners, const vec3& face, const vec3& point) {
    vec3 nearest = point - face * glm::dot(point - corners[0], face);
    float least = std::numeric_limits<float>::max();
    for (int edge = 0; edge < 3; ++edge) {
        const vec3 from = corners[edge];
        const vec3 to = corners[(edge + 1) % 3];
        if (glm::dot(glm::cross(to - from, point - from), face) <= 0.0f) {
            const vec3 onEdge = glm::mix(from, to, nearestAlong(point, from, to));
            if (const float distance = glm::distance(point, onEdge); distance < least) {
                least = distance;
                nearest = onEdge;
            }
        }
    }
    return nearest;
}

bool tryTriangle(RTCPointQueryFunctionArguments* arguments) {
    constexpr float tie = 1e-6f;
    Search& search = *static_cast<Search*>(arguments->userPtr);
    const glm::mat3 corners =
        search.mesh->cornersOf(search.mesh->submeshes[arguments->geomID].firstIndex / 3 + arguments->primID);
    const vec3 face = normalizeOr(understory::faceOf(corners), vec3(0.0f));
    const vec3 nearest = nearestOn(corners, face, search.point);
    const float distance = glm::distance(nearest, search.point);
    if (distance > search.distance + tie) {
        return false;
    }
    if (distance > search.distance - tie) {
        search.face += face;
        return false;
    }
    search = {search.mesh, search.point, nearest, face, distance};
    arguments->query->radius = distance + 2.0f * tie;
    return true;
}

} // namespace

Result<RayScene> RayScene::build(const Mesh& mesh, std::span<const Substance> substances) {
    // Every x86-64 has SSE2. Keeping to it gives the same hits, to the bit, on every machine of a farm.
    const Device device(rtcNewDevice("isa=sse2"), rtcReleaseDevice);
    RayScene scene;
    scene.mesh_ = &mesh;
    if (device) {
        scene.everything_ = sceneOf(device, mesh, substances, Substance::Surface);
        scene.flesh_ = sceneOf(device, mesh, substances, Substance::Flesh);
    }
    if (const RTCError error = rtcGetDeviceError(device.get()); error != RTC_ERROR_NONE) {
        return Error{error == RTC_ERROR_OUT_OF_MEMORY ? "out of memory for ray tracing"
                                                      : "Embree failed with error " + std::to_string(error)};
    }
    return scene;
}

bool RayScene::isBlocked(const vec3& origin, const vec3& direction, float reach) const {
    RTCIntersectContext context{};
    rtcInitIntersectContext(&context);
    RTCRay ray = rayOf(origin, direction, 0.0f, reach);
    rtcOccluded1(everything_.get(), &context, &ray);
    return ray.tfar < 0.0f;
}

std::optional<RayHit> RayScene::nextFlesh(const vec3& origin, const vec3& direction, float from, float to) const {
    return nextHit(flesh_.get(), *mesh_, rayOf(origin, direction, from, to));
}

std::optional<RayHit> RayScene::nextSurface(const vec3& origin, const vec3& direction, float from, float to) const {
    return nextHit(everything_.get(), *mesh_, rayOf(origin, direction, from, to));
}

std::optional<Contact> RayScene::entryBetween(const vec3& from, const vec3& to) const {
    const auto found = firstHit(everything_.get(), rayOf(from, to - from, 0.0f, 1.0f));
    if (!found || glm::dot(faceOf(found->hit), to - from) >= 0.0f) {
        return std::nullopt;
    }
    const vec3 position = glm::mix(from, to, found->ray.tfar);
    const vec3 outward = glm::normalize(faceOf(found->hit));
    return Contact{position, outward, glm::dot(to - position, outward)};
}

bool RayScene::startsInside(const vec3& origin, const vec3& direction) const {
    const auto found =
        firstHit(everything_.get(), rayOf(origin, direction, 0.0f, std::numeric_limits<float>::infinity()));
    return found && glm::dot(faceOf(found->hit), direction) > 0.0f;
}

Contact RayScene::nearest(const vec3& point) const {
    constexpr float anywhere = 1e9f;
    RTCPointQueryContext context{};
    rtcInitPointQueryContext(&context);
    RTCPointQuery query{point.x, point.y, point.z, 0.0f, anywhere};
    Search search{mesh_, point, point, axisY, anywhere};
    rtcPointQuery(everything_.get(), &query, &context, tryTriangle, &search);
    const vec3 away = point - search.position;
    const float height = std::copysign(search.distance, glm::dot(away, search.face));
    return {search.position, search.distance > 1e-4f ? away / height : normalizeOr(search.face, axisY), height};
}

} // namespace understory
