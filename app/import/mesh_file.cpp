#include "app/import/mesh_file.h"

#include "app/import/mesh_geometry.h"
#include "app/pipeline/files.h"
#include "renderer/scene.h"
#include "textures/photo/image_reader.h"

#include <QUrl>
#include <assimp/DefaultIOSystem.h>
#include <assimp/Importer.hpp>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <mutex>

namespace understory {
namespace {

/// Notes every file that the importer asks for, such as an OBJ's materials or a glTF's buffers.
class NotingFiles final : public Assimp::DefaultIOSystem {
public:
    explicit NotingFiles(std::vector<FilePath>& noted) : noted_(&noted) {}

    Assimp::IOStream* Open(const char* name, const char* mode) override {
        noted_->emplace_back(name);
        return DefaultIOSystem::Open(name, mode);
    }

private:
    std::vector<FilePath>* noted_;
};

/// Files often name their maps by a path on the machine that made them, so the mesh's own folder is tried too.
Result<FilePath> findMap(const aiScene& scene, const aiString& name, const FilePath& folder, MeshFile& file) {
    if (const auto [texture, index] = scene.GetEmbeddedTextureAndIndex(name.C_Str());
        texture != nullptr && texture->mHeight == 0) {
        const FilePath copy = toPath(file.embeddedMaps.filePath(
            QString("map%1.%2").arg(index).arg(texture->CheckFormat("jpg") ? "jpg" : "png")));
        RETURN_IF_FAILED(writeFile(copy, {reinterpret_cast<const char*>(texture->pcData), texture->mWidth}));
        return copy;
    }
    const QString text = QString::fromUtf8(name.C_Str()).replace('\\', '/');
    const FilePath given = toPath(text);
    for (const FilePath& candidate :
         {folder / given, folder / toPath(QUrl::fromPercentEncoding(text.toUtf8())), folder / given.filename()}) {
        if (std::error_code unreadable; std::filesystem::is_regular_file(candidate, unreadable)) {
            file.namedMaps.push_back(candidate);
            return candidate;
        }
        file.sources.push_back(candidate);
    }
    return FilePath();
}

/// OBJ has one slot for bumps, and exporters put normal maps there too.
Map kindOfBumpMap(const FilePath& file) {
    const Result<LoadedImage> image = readImage(file, ImageContent::Data);
    const vec3 mean = image ? meanColour(image->colour) : vec3(0.0f);
    return mean.z > std::max(mean.x, mean.y) + 0.15f ? Map::Normal : Map::Height;
}

Status addMaterial(const aiScene& scene, const aiMaterial& source, const FilePath& folder, MeshFile& file) {
    aiColor3D colour(0.8f);
    source.Get(AI_MATKEY_COLOR_DIFFUSE, colour);
    ImportedMaterial material{source.GetName().C_Str(), glm::clamp(vec3(colour.r, colour.g, colour.b), 0.0f, 1.0f)};
    material.uvs = uvKindOf(file.mesh, file.materials.size());
    for (int type = aiTextureType_DIFFUSE; type <= AI_TEXTURE_TYPE_MAX; ++type) {
        aiString name;
        if (source.GetTexture(static_cast<aiTextureType>(type), 0, &name) != aiReturn_SUCCESS) {
            continue;
        }
        const Result<FilePath> found = findMap(scene, name, folder, file);
        RETURN_IF_FAILED(found);
        const bool isUsed =
            type == aiTextureType_DIFFUSE || type == aiTextureType_NORMALS || type == aiTextureType_HEIGHT;
        if (!isUsed || material.uvs == UvKind::None) {
            continue;
        }
        if (found->empty()) {
            file.missingMaps.emplace_back(name.C_Str());
        } else if (type == aiTextureType_HEIGHT) {
            material.maps[kindOfBumpMap(*found)] = *found;
        } else {
            material.maps[type == aiTextureType_DIFFUSE ? Map::Albedo : Map::Normal] = *found;
        }
    }
    file.materials.push_back(material);
    return {};
}

Status read(const FilePath& path, MeshFile& file) {
    std::error_code problem;
    if (const std::uintmax_t bytes = std::filesystem::file_size(path, problem); problem || bytes > maxMeshFileBytes) {
        return Error{problem ? "cannot read: " + problem.message() : "is larger than 1 GB"};
    }
    Assimp::Importer importer;
    importer.SetIOHandler(std::make_unique<NotingFiles>(file.sources).release());
    importer.SetPropertyFloat(AI_CONFIG_PP_GSN_MAX_SMOOTHING_ANGLE, 60.0f);
    const aiScene* scene = importer.ReadFile(path.string(), aiProcess_ValidateDataStructure | aiProcess_Triangulate |
                                                                aiProcess_SortByPType | aiProcess_GlobalScale);
    if (scene != nullptr) {
        file.hasNormals = std::ranges::any_of(std::span(scene->mMeshes, scene->mNumMeshes), &aiMesh::HasNormals);
        scene = importer.ApplyPostProcessing(aiProcess_GenSmoothNormals | aiProcess_CalcTangentSpace |
                                             aiProcess_JoinIdenticalVertices);
    }
    if (scene == nullptr) {
        return Error{std::string("cannot be read as a mesh: ") + importer.GetErrorString()};
    }
    const Result<std::vector<unsigned>> materials = readGeometry(*scene, file);
    RETURN_IF_FAILED(materials);
    for (const unsigned material : *materials) {
        RETURN_IF_FAILED(addMaterial(*scene, *scene->mMaterials[material], path.parent_path(), file));
    }
    return {};
}

} // namespace

bool isMeshFile(const FilePath& file) {
    return QStringList{".fbx", ".obj", ".gltf", ".glb"}.contains(toQString(file.extension()), Qt::CaseInsensitive);
}

Result<std::shared_ptr<const MeshFile>> readMeshFile(const FilePath& file) {
    static std::mutex mutex;
    static std::shared_ptr<const MeshFile> last;
    const auto keyOf = [&](const MeshFile& known) { return mixHash(hashText(file.string()), stampOf(known.sources)); };
    const std::scoped_lock lock(mutex);
    if (!last || last->key != keyOf(*last)) {
        const auto fresh = std::make_shared<MeshFile>();
        const std::uint64_t before = stampOf(std::span(&file, 1));
        if (const Status status = read(file, *fresh); !status) {
            return status.error().in(file.string());
        }
        // A file that changed while it was being read must be read again.
        fresh->key = keyOf(*fresh) + (stampOf(std::span(&file, 1)) - before);
        last = fresh;
    }
    return last;
}

} // namespace understory
